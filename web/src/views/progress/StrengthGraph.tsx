import type { JSX } from "preact";
import type { RatingView } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { faceNamed } from "../../parts/faces";
import { animalOf } from "../../parts/opponents/opponents";
import { Art } from "../../ui/icons";

/** The graph shows so much more strength above the line and below it, which keeps a small wobble small. */
const MARGIN = 40;

/** The strength from round to round, with the faces of the animals that it passes. Only the line is stretched to fit. */
export function StrengthGraph({ history: { points, levels } }: { history: RatingView }): JSX.Element {
  const ratings = points.map(({ rating }) => rating);
  const lowest = Math.min(...ratings);
  const highest = Math.max(...ratings);
  const bottom = lowest - MARGIN;
  const top = highest + MARGIN;
  const { round: firstRound = 0, rating: first = 0 } = points[0] ?? {};
  const { round: lastRound = 0, rating: last = 0 } = points.at(-1) ?? {};
  const across = (round: number): number => (100 * (round - firstRound)) / (lastRound - firstRound);
  const down = (rating: number): number => (100 * (top - rating)) / (top - bottom);
  const line = points.map(({ round, rating }) => `${across(round)},${down(rating)}`).join(" ");
  const label = t("progress.graph", { first, last, lowest, highest, rounds: lastRound - firstRound });
  return (
    <div class="strength-graph" role="img" aria-label={label}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${line} 100,100`} fill="var(--accent-wash)" />
        <polyline
          points={line}
          fill="none"
          stroke="var(--accent)"
          stroke-width="3"
          vector-effect="non-scaling-stroke"
        />
      </svg>
      {levels.map(
        (rating, index) =>
          rating >= bottom &&
          rating <= top && (
            <span key={rating} style={{ top: `${down(rating)}%` }}>
              <Art src={faceNamed(animalOf(index + 1))} />
            </span>
          ),
      )}
    </div>
  );
}

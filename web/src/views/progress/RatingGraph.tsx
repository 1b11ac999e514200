import type { JSX } from "preact";
import type { RatingView } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { animalOf } from "../../parts/opponents/opponents";
import { Face } from "../../parts/players/Face";

const STEPS = [25, 50, 100, 200, 500];
const MOST_LINES = 5;

/** Round figures from below the lowest rating to above the highest. */
function gridOf(lowest: number, highest: number): number[] {
  const step = STEPS.find((size) => highest - lowest <= size * (MOST_LINES - 2)) ?? 1000;
  const from = Math.ceil(lowest / step) - 1;
  const to = Math.floor(highest / step) + 1;
  return Array.from({ length: to - from + 1 }, (_, index) => (from + index) * step);
}

/** The rating from round to round, with the faces of the levels that it passes. Only the line is stretched to fit. */
export function RatingGraph({ history: { points, levels } }: { history: RatingView }): JSX.Element {
  const ratings = points.map(({ rating }) => rating);
  const lowest = Math.min(...ratings);
  const highest = Math.max(...ratings);
  const grid = gridOf(lowest, highest);
  const bottom = Math.min(...grid);
  const top = Math.max(...grid);
  const { round: firstRound = 0, rating: first = 0 } = points[0] ?? {};
  const { round: lastRound = 0, rating: last = 0 } = points.at(-1) ?? {};
  const across = (round: number): number => (100 * (round - firstRound)) / (lastRound - firstRound);
  const down = (rating: number): number => (100 * (top - rating)) / (top - bottom);
  const line = points.map(({ round, rating }) => `${across(round)},${down(rating)}`).join(" ");
  return (
    <div
      class="rating-graph"
      role="img"
      aria-label={t("progress.graph", { first, last, lowest, highest, rounds: lastRound - firstRound })}
    >
      {grid.map((rating) => (
        <span key={rating} class="grid-line" style={{ top: `${down(rating)}%` }}>
          <span>{rating}</span>
        </span>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${line} 100,100`} />
        <polyline points={line} />
      </svg>
      {levels.map(
        (rating, index) =>
          rating >= bottom &&
          rating <= top && (
            <span key={rating} class="level-line" style={{ top: `${down(rating)}%` }}>
              <Face name={animalOf(index + 1)} />
            </span>
          ),
      )}
      <span class="graph-ends">
        <span>{t("progress.round", { round: firstRound })}</span>
        <span>{t("progress.round", { round: lastRound })}</span>
      </span>
    </div>
  );
}

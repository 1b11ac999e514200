import type { JSX } from "preact";
import type { Review, Side } from "../../core/bridge/go.gen";
import { message, t } from "../../core/messages/say";
import { bothChances, isMarked, moveLabel } from "./marks";
import "./review.css";

interface Props {
  /** It may have only the first of the game's moves. */
  review: Review | undefined;
  /** The names say whose share of the graph is whose. */
  names?: Readonly<Record<Side, string>>;
  plies: number;
  at: number;
  onGo(ply: number): void;
}

/** How far down the graph Blue's chances lie, in percent. The margins keep a dot clear of the edges. */
function down(blue: number): number {
  return 90 - 0.8 * blue;
}

/** Blue's chances through the game. It is a slider too, so a finger or a screen reader can move along it. */
export function ChancesGraph({ review, names, plies, at, onGo }: Props): JSX.Element {
  const chances = review ? [review.chances, ...review.moves.map((move) => move.chances)] : [];
  const across = (ply: number): number => (100 * ply) / Math.max(plies, 1);
  const curve = chances.map((blue, ply) => `${across(ply)},${down(blue)}`).join(" ");
  const end = across(Math.max(chances.length - 1, 0));
  const move = review?.moves[at - 1];
  const known = chances[at];
  const unreviewed = at ? message("review.ply", { ply: at }) : message("review.start");
  const place = move ? moveLabel(move) : unreviewed;
  return (
    <div class="review-graph">
      <svg aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon class="red" points={`0,0 ${curve} ${end},0`} />
          <polygon points={`0,100 ${curve} ${end},100`} />
          <path class="even" d="M0 50H100" />
          <polyline points={curve} />
          <path class="cursor" d={`M${across(at)} 0V100`} />
        </svg>
        {review?.moves.filter(isMarked).map(({ ply, chances: blue, mistake }) => (
          <circle key={ply} data-mark={mistake.mark} cx={`${across(ply)}%`} cy={`${down(blue)}%`} />
        ))}
      </svg>
      {names && (
        <p class="own-text" aria-hidden="true">
          <bdi>{names.red}</bdi>
          <bdi>{names.blue}</bdi>
        </p>
      )}
      <input
        type="range"
        aria-label={t("review.graph.name")}
        aria-valuetext={
          known === undefined
            ? t("review.graph.unknown-at", { place })
            : t("review.graph.at", { place, ...bothChances(known) })
        }
        min={0}
        max={plies}
        value={at}
        onInput={(event): void => onGo(Number(event.currentTarget.value))}
      />
    </div>
  );
}

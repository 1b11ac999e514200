import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { say, t } from "../../core/messages/say";
import { type Arrow, Arrows } from "../../parts/board/Arrows";
import { cellOf } from "../../parts/board/geometry";
import type { RankedMove } from "./ranking";
import type { Study } from "./study";
import { gradeOf, worthOf } from "./words";

/** So many of the best moves have a score on the board, or as many as there are lines. */
const FEWEST_SCORES = 4;
const TONES = { good: "good", fair: "warning", poor: "bad" } as const;

/** A square has room for one score, so it shows the best move that lands there. A lost move is not among the best. */
function bestBySquare(ranked: readonly RankedMove[], count: number): RankedMove[] {
  const isFirstThere = ({ move }: RankedMove, rank: number): boolean =>
    ranked.findIndex((other) => other.move.to === move.to) === rank;
  const allLose = ranked[0]?.chances === 0;
  return ranked
    .filter(isFirstThere)
    .filter(({ chances }) => allLose || chances > 0)
    .slice(0, count);
}

function labelOf({ chances }: RankedMove): string {
  if (chances === 100) return t("analysis.score.win");
  return chances === 0 ? t("analysis.score.loss") : t("common.number", { count: chances });
}

/** The chances of the best moves, or of all the chosen piece's. It follows the search alone, so the board is not drawn again. */
export function ScoresOnBoard({ study }: { study: Study }): JSX.Element {
  const ranked = study.ranked.value;
  const chosen = study.chosenPiece.value;
  const orientation = study.bottom.value;
  const threat = study.engine.threat.value?.line[0];
  const shown = chosen
    ? ranked.filter(({ move }) => move.from === chosen)
    : bestBySquare(ranked, Math.max(study.engine.lines.value, FEWEST_SCORES));
  // Up to three pieces can reach a square, so an arrow tells which is meant.
  const arrows = (chosen ? [] : shown).map(
    (each, rank): Arrow => ({ ...each.move, tone: TONES[gradeOf(each, ranked)], weight: rank === 0 ? 0.7 : 0.2 }),
  );
  if (threat) arrows.push({ ...threat, tone: "bad" });
  return (
    <>
      <Arrows arrows={arrows} orientation={orientation} />
      <div class="scores" aria-hidden="true">
        {shown.map((each) => {
          const { column, row } = cellOf(each.move.to, orientation);
          const classes = ["score", gradeOf(each, ranked), each.move.capture && "on-piece"];
          return (
            <b
              key={each.move.to}
              class={classes.filter(Boolean).join(" ")}
              data-move={each.move.text}
              style={{ gridArea: `${row + 1} / ${column + 1}` }}
            >
              {labelOf(each)}
            </b>
          );
        })}
      </div>
      <SpokenScores moves={chosen ? shown : []} />
    </>
  );
}

/** A screen reader hears a chosen piece's scores as they stood then, and not each time they change. */
function SpokenScores({ moves }: { moves: readonly RankedMove[] }): JSX.Element {
  const text = useMemo(
    () =>
      moves.map((each) => t("analysis.score.spoken", { move: each.move.text, worth: say(worthOf(each)) })).join(" "),
    [
      moves
        .map(({ move }) => move.text)
        .sort()
        .join(),
    ],
  );
  return (
    <p class="visually-hidden" aria-live="polite">
      {text}
    </p>
  );
}

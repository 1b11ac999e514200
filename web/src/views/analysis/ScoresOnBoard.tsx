import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Side } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { Arrows } from "../../parts/board/Arrows";
import { cellOf } from "../../parts/board/geometry";
import type { RankedMove } from "./ranking";
import type { Study } from "./study";
import { gradeOf, worthOf } from "./words";

/** So many of the best moves have a score on the board, or as many as there are lines. */
const FEWEST_SCORES = 4;
/** A stalk starts at the edge of its piece and ends under its score. Both are measured in squares from the middle. */
const PIECE_RADIUS = 0.42;
const SCORE_RADIUS = 0.2;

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

interface MarkProps {
  of: RankedMove;
  orientation: Side;
}

/** Up to three pieces can reach a square, so a stalk tells which is meant. */
function Stalk({ of, orientation }: MarkProps): JSX.Element {
  const from = cellOf(of.move.from, orientation);
  const to = cellOf(of.move.to, orientation);
  const dx = to.column - from.column;
  const dy = to.row - from.row;
  const end = Math.hypot(dx, dy) - (of.move.capture ? PIECE_RADIUS : SCORE_RADIUS);
  return (
    <path
      class={gradeOf(of)}
      transform={`translate(${from.column + 0.5} ${from.row + 0.5}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
      d={`M${PIECE_RADIUS} 0H${end}`}
    />
  );
}

/** A capture's score stands in the corner that faces the capturing piece, and leaves the other in sight. */
function Score({ of, orientation }: MarkProps): JSX.Element {
  const from = cellOf(of.move.from, orientation);
  const { column, row } = cellOf(of.move.to, orientation);
  const corner = `${from.row < row ? "start" : "end"} ${from.column < column ? "start" : "end"}`;
  return (
    <b
      class={`score ${gradeOf(of)} ${of.move.capture ? "on-piece" : ""}`}
      data-move={of.move.text}
      data-wins={of.chances === 100 || undefined}
      style={{ gridArea: `${row + 1} / ${column + 1}`, placeSelf: of.move.capture ? corner : "center" }}
    >
      {labelOf(of)}
    </b>
  );
}

/** The chances of the best moves, or of all the chosen piece's. It follows the search alone, so the board is not drawn again. */
export function ScoresOnBoard({ study }: { study: Study }): JSX.Element {
  const ranked = study.ranked.value;
  const chosen = study.chosenPiece.value;
  const orientation = study.bottom.value;
  const threat = study.engine.threat.value?.line[0];
  const { rows, fresh } = study.explorer.leading.value;
  if (study.subject.value === "openings" && rows.length > 0 && !chosen) {
    const arrows = rows.map(({ move: { from, to } }) => ({ from, to, tone: "good" as const }));
    return <Arrows arrows={fresh ? arrows : []} orientation={orientation} />;
  }
  const shown = chosen
    ? ranked.filter(({ move }) => move.from === chosen)
    : bestBySquare(ranked, Math.max(study.engine.lines.value, FEWEST_SCORES));
  return (
    <>
      {threat && <Arrows arrows={[{ ...threat, tone: "bad" }]} orientation={orientation} />}
      <div class="scores" aria-hidden="true">
        <svg viewBox="0 0 8 8" aria-hidden="true">
          {!chosen && shown.map((each) => <Stalk key={each.move.to} of={each} orientation={orientation} />)}
        </svg>
        {shown.map((each) => (
          <Score key={each.move.to} of={each} orientation={orientation} />
        ))}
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

import type { ComponentChildren, JSX } from "preact";
import type { Move, Pieces, Side } from "../../core/bridge/types";
import { message, t } from "../../core/messages/say";
import { type Arrow, Board, type Mark } from "../board/Board";
import { type Pointers, pointersOf } from "../stage/Said";
import type { Attempt } from "./attempt";
import { type AttemptState, canMove } from "./state";

interface Props {
  name: string;
  attempt: Attempt;
  /** The move that led to the start. */
  lastMove?: Move | undefined;
  /** Shown at the start only. */
  marks?: readonly Mark[];
  arrows?: readonly Arrow[];
  /** Shown whatever has been played. */
  lasting?: readonly Mark[];
  /** Drawn over the board. */
  children?: ComponentChildren;
  /** The side at the bottom, if not the solver. */
  orientation?: Side;
}

/** What the coach points at: a hint, the verdict on a try, or the answer that refutes it. */
function pointers({ phase, line, kept, shown, hint, remark }: AttemptState): Pointers {
  const named = pointersOf(remark?.says ?? []).marks;
  const last = line[shown - 1]?.move;
  if (hint && shown === kept) {
    const { from, to } = hint;
    return {
      marks: [{ square: from, tone: "good", label: message("exercise.mark.hint") }],
      arrows: to ? [{ from, to, tone: "good" }] : [],
    };
  }
  if (last && phase === "solved" && shown === kept) {
    return { marks: [{ square: last.to, tone: "good", label: message("exercise.mark.right") }, ...named], arrows: [] };
  }
  if (last && phase === "wrong" && shown === kept + 1) {
    const answer = line[shown]?.move;
    return {
      marks: [{ square: last.to, tone: "bad", label: message("exercise.mark.mistake") }, ...named],
      arrows: answer ? [{ from: answer.from, to: answer.to, tone: "bad" }] : [],
    };
  }
  if (last && phase === "wrong" && shown > kept) {
    // The arrow stays on the last move of the refutation, which is what the words lead up to.
    const { from, to } = line[shown]?.move ?? last;
    const isAnswer = (Math.min(shown, line.length - 1) - kept) % 2 === 1;
    return { marks: [], arrows: isAnswer ? [{ from, to, tone: "bad" }] : [] };
  }
  return { marks: [], arrows: [] };
}

/** A square shows only its first mark, and one that a screen reader can name says more. */
function labelledFirst(marks: readonly Mark[]): Mark[] {
  return [...marks.filter(({ label }) => label), ...marks.filter(({ label }) => !label)];
}

export function AttemptBoard(props: Props): JSX.Element {
  const { name, attempt, lastMove, marks = [], arrows = [], lasting = [], orientation } = props;
  const state = attempt.state.value;
  const pointed = pointers(state);
  return (
    <Board
      name={name}
      pieces={attempt.position.pieces}
      destinations={canMove(state) ? attempt.position.destinations : undefined}
      orientation={orientation ?? attempt.start.turn}
      lastMove={state.line[state.shown - 1]?.move ?? lastMove}
      marks={labelledFirst([...pointed.marks, ...lasting, ...(state.shown === 0 ? marks : [])])}
      arrows={state.shown === 0 ? [...arrows, ...pointed.arrows] : pointed.arrows}
      onMove={(move: Move): void => void attempt.play(move)}
      onPick={(): void => attempt.dropNote()}
      onSquareTap={(square: string): void => attempt.touch(square)}
    >
      {props.children}
    </Board>
  );
}

function listPieces(pieces: Pieces, side: Side): string {
  const squares = Object.keys(pieces).filter((square) => pieces[square] === side);
  return squares.length > 0
    ? t("exercise.pieces", { side, squares: squares.join(", ") })
    : t("exercise.no-pieces", { side });
}

/** Tells a screen reader where the pieces stand, which spares it a walk over 64 squares. */
export function PieceList({ pieces }: { pieces: Pieces }): JSX.Element {
  return (
    <p class="visually-hidden">
      {listPieces(pieces, "blue")} {listPieces(pieces, "red")}
    </p>
  );
}

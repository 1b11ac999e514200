// What the course draws on a board, so that it can be followed without reading.
import hand from "art:backhand-index-pointing-up";
import target from "art:bullseye";
import flag from "art:chequered-flag";
import star from "art:star";
import type { JSX } from "preact";
import type { CourseSign } from "../../core/bridge/go.gen";
import type { Move, Pieces, Square } from "../../core/bridge/types";
import { message, type PlainId } from "../../core/messages/say";
import type { Arrow, Mark, Tone } from "../../parts/board/Board";
import { cellOf } from "../../parts/board/geometry";

/** The other signs cover many squares at once, so they are only a ring or a tint. */
const PICTURES: Readonly<Partial<Record<CourseSign, string>>> = { star, target, flag };

export function marking(squares: readonly Square[], tone: Tone, label: PlainId): Mark[] {
  return squares.map((square) => ({ square, tone, label: message(label) }));
}

/** Red's moves are drawn as dangers, and the learner's as chances. */
export function pointing(moves: readonly Move[], pieces: Pieces): Arrow[] {
  return moves.map((move) => ({ ...move, tone: pieces[move.from] === "red" ? "bad" : "good" }));
}

function placeOn(square: Square): Record<string, number> {
  const { column, row } = cellOf(square, "blue");
  return { "--column": column, "--row": row };
}

interface GoalProps {
  sign: CourseSign;
  squares: readonly Square[];
  pieces: Pieces;
}

/** Shows an exercise's goal. On a square that has a piece, the sign moves into a corner. */
export function Goal({ sign, squares, pieces }: GoalProps): JSX.Element {
  const picture = PICTURES[sign];
  if (!picture)
    return (
      <>
        {squares.map((square) => (
          <i key={square} class={`goal-sign ${sign}`} style={placeOn(square)} />
        ))}
      </>
    );
  return (
    <>
      {squares.map((square) => (
        <img
          key={square}
          class={`goal-sign ${sign} ${pieces[square] ? "cornered" : ""}`}
          src={picture}
          alt=""
          style={placeOn(square)}
        />
      ))}
    </>
  );
}

/** A hand that taps a piece, and then the square that it should go to. */
export function Hand({ from, to }: Move): JSX.Element {
  const start = cellOf(from, "blue");
  const end = cellOf(to, "blue");
  const style = { ...placeOn(from), "--across": end.column - start.column, "--down": end.row - start.row };
  return <img class="goal-sign showing-hand" src={hand} alt="" style={style} />;
}

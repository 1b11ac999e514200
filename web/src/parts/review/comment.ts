import type { Move, Review } from "../../core/bridge/go.gen";
import { type Message, message } from "../../core/messages/say";
import type { Arrow, Mark } from "../board/Board";

/** What the coach says of one move of a game, and shows on the board after it. */
export interface Comment {
  says: Message[];
  marks: Mark[];
  arrows: Arrow[];
  /** Both lines start in the position before the move. */
  lines?: { played: readonly string[]; better: readonly string[] };
}

/** The first move of a review's line. */
export function firstMove([text = ""]: readonly string[]): Move {
  return { from: text.slice(0, 2), to: text.slice(2) };
}

/** Returns nothing for a move on which the coach has no remark. */
export function commentOn(review: Review, ply: number): Comment | undefined {
  const move = review.moves[ply - 1];
  const closing = (ply === review.moves.length && review.closing?.messages) || [];
  const verdict = move?.verdict ? [move.verdict] : [];
  const fault = move?.mistake ?? move?.slip;
  if (!fault) {
    const says = [...verdict, ...closing];
    return says.length > 0 ? { says, marks: [], arrows: [] } : undefined;
  }
  return {
    says: [...verdict, ...fault.cause.messages, message("review.better-was", { move: fault.better }), ...closing],
    marks: fault.cause.squares.map((square) => ({ square, tone: "bad", label: message("review.trouble") })),
    arrows: [{ ...firstMove(fault.betterLine), tone: "good" }],
    lines: { played: fault.line, better: fault.betterLine },
  };
}

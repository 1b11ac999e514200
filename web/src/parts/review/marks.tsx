import type { JSX } from "preact";
import type { ReviewMark, ReviewMistake, ReviewMove } from "../../core/bridge/go.gen";
import { type Message, message, t } from "../../core/messages/say";
import "./review.css";

export type MarkedMove = ReviewMove & { mistake: ReviewMistake & { mark: ReviewMark } };

export const SIGNS: Readonly<Record<ReviewMark, string>> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export function isMarked(move: ReviewMove): move is MarkedMove {
  return move.mistake !== undefined;
}

/** "12. a2-b3" or "12… h7-g6". */
export function moveLabel({ number, side, text }: ReviewMove): Message {
  return message("review.move", { number, side, move: text });
}

/** Both sides' chances, from Blue's. */
export function bothChances(blue: number): { blue: number; red: number } {
  return { blue, red: 100 - blue };
}

/** "?!", "?" or "??". Screen readers get the word, unless it stands beside the sign anyway. */
export function MarkSign({ mark, named }: { mark: ReviewMark; named?: boolean }): JSX.Element {
  return (
    <>
      <span class="mark-sign" data-mark={mark} aria-hidden="true">
        {SIGNS[mark]}
      </span>
      {!named && <span class="visually-hidden">, {t("review.mark-after-move", { mark })}</span>}
    </>
  );
}

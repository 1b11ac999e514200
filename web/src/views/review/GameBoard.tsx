import type { JSX } from "preact";
import { message, t } from "../../core/messages/say";
import { type Arrow, Board, type Mark } from "../../parts/board/Board";
import { firstMove } from "./practice";
import type { ReviewSession } from "./session";

/** At a marked move: the squares of its cause, and the better move. In a line: the next move. */
function pointers(session: ReviewSession): { marks: Mark[]; arrows: Arrow[] } {
  const shown = session.shown.value;
  const detour = session.detour.value;
  if (detour) {
    const next = detour.steps[shown]?.move;
    return { marks: [], arrows: next ? [{ from: next.from, to: next.to }] : [] };
  }
  const mistake = session.explained.value?.mistake;
  if (!mistake) return { marks: [], arrows: [] };
  return {
    marks: mistake.cause.squares.map((square) => ({ square, tone: "bad", label: message("review.trouble") })),
    arrows: [{ ...firstMove(mistake.betterLine), tone: "good" }],
  };
}

export function GameBoard({ session }: { session: ReviewSession }): JSX.Element {
  const step = session.steps.value[session.shown.value - 1];
  return (
    <Board
      name={t("review.title")}
      pieces={(step?.position ?? session.game.start).pieces}
      lastMove={step?.move}
      orientation={session.bottom.value}
      {...pointers(session)}
    />
  );
}

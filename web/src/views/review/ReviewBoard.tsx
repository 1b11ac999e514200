import type { JSX } from "preact";
import type { DebriefPoint } from "../../core/bridge/go.gen";
import { message, t, type ValuesFor } from "../../core/messages/say";
import { type Arrow, Board, type Mark, type Tone } from "../../parts/board/Board";
import { AttemptBoard } from "../../parts/exercise/AttemptBoard";
import { commentOn, firstMove } from "../../parts/review/comment";
import { type Pointers, pointersOf } from "../../parts/stage/Said";
import type { ReviewSession } from "./session";

const NONE: Pointers = { marks: [], arrows: [] };

/** Arrows from the pieces that attack a square and from those that defend it, if a move's cause counts them. */
function exchangeAt(session: ReviewSession, { ply, says }: DebriefPoint): Arrow[] {
  const move = session.review.value?.moves[ply - 1];
  const cause = (move?.mistake ?? move?.slip)?.cause.messages[0];
  if (says.id !== "coach.turn.lost-exchange" || !cause) return [];
  const { square: to, attackers, defenders } = cause.values as ValuesFor<"coach.cause.lost-exchange">[0];
  const arrowsFrom = (squares: readonly string[], tone: Tone): Arrow[] =>
    squares.map((from) => ({ from, to: `${to}`, tone }));
  return [...arrowsFrom(attackers, "bad"), ...arrowsFrom(defenders, "good")];
}

/**
 * Marks only the squares that a sentence names, so that "this piece" can mean one thing only.
 * A sentence that names none gets an arrow for its move.
 */
function pointAt(session: ReviewSession, point: DebriefPoint | undefined, tone: "good" | "bad"): Pointers {
  if (!point) return NONE;
  const move = session.game.steps[point.ply - 1]?.move;
  const label = tone === "good" ? message("review.summary.good") : message("review.trouble");
  const mark = (square: string): Mark => ({ square, tone, label });
  const named = pointersOf([point.says]).marks.map(({ square }) => square);
  if (named.length > 0) return { marks: named.map(mark), arrows: exchangeAt(session, point) };
  return {
    marks: point.squares.map(mark),
    arrows: move && point.ofMove ? [{ from: move.from, to: move.to, tone }] : [],
  };
}

function pointers(session: ReviewSession): Pointers {
  const review = session.review.value;
  const debrief = session.debrief.value;
  const page = session.page.value;
  if (review && session.browsed.value !== undefined) return commentOn(review, session.ply.value) ?? NONE;
  if (page?.kind === "story") return pointAt(session, debrief?.turn, "bad");
  if (page?.kind === "sequel") return pointAt(session, page.point, "bad");
  const win = session.missedWin.value;
  const winning: Arrow[] = win ? [{ ...firstMove([win]), tone: "good" }] : [];
  if (page?.kind === "end") return win ? { marks: [], arrows: winning } : pointAt(session, debrief?.idea, "bad");
  if (page?.kind === "praise") return pointAt(session, page.point, "good");
  if (page?.kind !== "proof") return NONE;
  const { marks, arrows } = pointAt(session, debrief?.proved[0], "bad");
  return { marks, arrows: [...arrows, ...winning] };
}

export function ReviewBoard({ session }: { session: ReviewSession }): JSX.Element {
  const page = session.page.value;
  const attempt = session.attempt.value;
  const shown = session.shown.value;
  const { steps } = session.game;
  const isBrowsing = session.browsed.value !== undefined;
  if (page?.kind === "moment" && attempt && !isBrowsing) {
    return (
      <AttemptBoard
        name={t("review.title")}
        attempt={attempt}
        lastMove={steps[shown - 1]?.move}
        orientation={session.source.bottom}
        arrows={[{ ...firstMove([page.move.move]), tone: "bad" }]}
      />
    );
  }
  const { marks, arrows } = pointers(session);
  return (
    <Board
      name={t("review.title")}
      pieces={session.positionAt(shown).pieces}
      lastMove={steps[shown - 1]?.move}
      orientation={session.source.bottom}
      marks={marks}
      arrows={arrows}
    />
  );
}

// What the coach says on each page of a review.
import type { JSX } from "preact";
import type { DebriefView, Review, Side } from "../../core/bridge/go.gen";
import { type Message, message, say, sentence, t } from "../../core/messages/say";
import type { Attempt } from "../../parts/exercise/attempt";
import { Coach } from "../../parts/exercise/Coach";
import { info, type Remark } from "../../parts/exercise/state";
import { namesOf } from "../../parts/games/words";
import { commentOn } from "../../parts/review/comment";
import { bothChances, type MarkedMove, moveLabel } from "../../parts/review/marks";
import { Said } from "../../parts/stage/Said";
import type { Page } from "./pages";
import type { ReviewSession, Work } from "./session";

/** The bold opening is optional. */
interface Speech {
  lead?: Message | undefined;
  says: readonly Message[];
}

function aboutWork(work: Work): string {
  if (work.state === "failed") return sentence(work.problem);
  if (work.state === "deepening") return t("review.deep.running");
  return t(work.state === "stopped" ? "review.progress.stopped" : "review.progress.running");
}

function aboutMove(review: Review, ply: number): Speech {
  const move = review.moves[ply - 1];
  const comment = commentOn(review, ply);
  if (comment) return comment;
  if (ply > 0 && !move) return { says: [message("review.not-reviewed")] };
  return {
    lead: move ? moveLabel(move) : message("review.start"),
    says: [message("review.chances", bothChances((move ?? review).chances))],
  };
}

function question(session: ReviewSession, { side, number, text, ply }: MarkedMove): Speech {
  const who = side === session.source.player ? "you" : side;
  const wasWinning = session.debrief.value?.wonAt.includes(ply);
  return {
    lead: wasWinning ? message("review.practice.winning", { who }) : undefined,
    says: [message("review.practice.task", { who, number, move: text })],
  };
}

function aboutPage(session: ReviewSession, page: Page, debrief: DebriefView): Speech {
  switch (page.kind) {
    case "story":
      return { lead: debrief.headline, says: [debrief.turn.says] };
    case "sequel":
      return { says: [page.point.says] };
    case "proof":
      return { says: debrief.proved.map(({ says }) => says) };
    case "praise":
      return { lead: message("review.summary.good"), says: [page.point.says] };
    case "moment":
      return question(session, page.move);
    case "end":
      return { lead: message("review.summary.idea"), says: [debrief.idea.says] };
  }
}

/** Has a sentence about Blue or Red speak of the player, if they have a name. */
function byName(said: Message, names: Readonly<Record<Side, string>>): Message {
  const { who } = (said.values ?? {}) as { who?: Side | "you" };
  if (!who || who === "you") return said;
  // The coach would take some names for a choice of words, and the page's own "You" is no name.
  const noNames = ["you", "blue", "red", t("play.you"), t("common.side", { side: who })];
  return noNames.includes(names[who]) ? said : { ...said, values: { ...said.values, who: names[who] } };
}

function withNames({ lead, says }: Speech, session: ReviewSession): Speech {
  const names = namesOf(session.game.summary);
  return { lead: lead && byName(lead, names), says: says.map((said) => byName(said, names)) };
}

function remarkOn(session: ReviewSession, attempt: Attempt, { mistake, side }: MarkedMove): Remark | undefined {
  const { phase, line, shown } = attempt.state.value;
  const { remark } = attempt;
  if (phase === "revealed") {
    return info(message("review.practice.better", { move: mistake.better }), ...mistake.reason.messages);
  }
  // The words about a missed win do not tell that the board goes on to show a loss.
  const missedWin = remark?.says[0]?.id.startsWith("coach.cause.missed-win");
  const winner = line[shown - 1]?.position.outcome?.winner;
  if (!remark || !missedWin || !winner || winner === side) return remark;
  const ending = byName(message("review.practice.lost", { who: winner }), namesOf(session.game.summary));
  return { ...remark, says: [...remark.says, ending] };
}

function Spoken({ lead, says }: Speech): JSX.Element {
  return (
    <p>
      {lead && <b>{say(lead)}</b>} <Said of={says} />
    </p>
  );
}

export function Words({ session }: { session: ReviewSession }): JSX.Element {
  const review = session.review.value;
  const browsed = session.browsed.value;
  const page = session.page.value;
  const debrief = session.debrief.value;
  const attempt = session.attempt.value;
  if (review && browsed !== undefined) {
    return (
      <Coach remark={undefined}>
        <Spoken {...aboutMove(review, browsed)} />
      </Coach>
    );
  }
  return (
    <Coach remark={page?.kind === "moment" && attempt ? remarkOn(session, attempt, page.move) : undefined}>
      {page && debrief ? (
        <Spoken {...withNames(aboutPage(session, page, debrief), session)} />
      ) : (
        aboutWork(session.work.value)
      )}
    </Coach>
  );
}

// The buttons under a review's board. The main one keeps its key from page to page, and so the keyboard's focus.
import { ChevronLeft, ChevronRight, Lightbulb } from "lucide-static";
import type { JSX } from "preact";
import { t } from "../../core/messages/say";
import type { Attempt } from "../../parts/exercise/attempt";
import { isOver } from "../../parts/exercise/state";
import type { MarkedMove } from "../../parts/review/marks";
import { Button } from "../../ui/controls";
import { showWhy } from "./moment";
import { PlayAgain } from "./PlayAgain";
import type { ReviewSession } from "./session";

function main(label: string, onClick: () => void, disabled = false): JSX.Element {
  return (
    <Button key="main" kind="primary" disabled={disabled} onClick={onClick}>
      {label}
    </Button>
  );
}

function other(key: string, label: string, onClick: () => void, disabled = false): JSX.Element {
  return (
    <Button key={key} disabled={disabled} onClick={onClick}>
      {label}
    </Button>
  );
}

function back(session: ReviewSession): JSX.Element {
  return <Button key="back" icon={ChevronLeft} label={t("review.back")} onClick={(): void => session.turn(-1)} />;
}

function allMoves(session: ReviewSession, kind?: "primary"): JSX.Element {
  return (
    <Button key="all" kind={kind} href={session.allMovesLink()}>
      {t("review.all-moves")}
    </Button>
  );
}

function atMoment(session: ReviewSession, attempt: Attempt, move: MarkedMove): JSX.Element[] {
  const { busy } = attempt;
  const next = (): void => session.turn(1);
  const skip = <Button key="skip" icon={ChevronRight} label={t("review.practice.next")} onClick={next} />;
  if (isOver(attempt.state.value)) {
    const why = other("why", t("review.practice.why"), () => showWhy(attempt, move), busy);
    return [back(session), why, main(t("review.practice.next"), next, busy)];
  }
  if (attempt.state.value.phase === "wrong") {
    return [back(session), main(t("common.try-again"), () => attempt.takeBack(), busy), skip];
  }
  const hint = (): void => void attempt.hint();
  return [
    back(session),
    <Button key="hint" icon={Lightbulb} label={t("exercise.hint")} disabled={busy} onClick={hint} />,
    main(t("review.practice.show"), () => void attempt.reveal(), busy),
    skip,
  ];
}

/** A round leads to the next one. A game from elsewhere has no next round here, and leads to its moves. */
function atEnd(session: ReviewSession): JSX.Element[] {
  const stage = session.debrief.value?.stage;
  const lesson = stage && (
    <Button key="lesson" href={`#/learn/${stage.id}`}>
      {t("review.summary.learn")}
    </Button>
  );
  const { record } = session.source;
  if (record.kind !== "played") return [back(session), ...(lesson ? [lesson] : []), allMoves(session, "primary")];
  return [back(session), <PlayAgain key="again" game={record} beside={lesson ?? allMoves(session)} />];
}

function buttonsOf(session: ReviewSession): JSX.Element[] {
  const { state } = session.work.value;
  const page = session.page.value;
  const attempt = session.attempt.value;
  if (state === "running" || state === "deepening") {
    return [other("main", t("review.progress.stop"), () => session.stop())];
  }
  if (!page) return [allMoves(session), main(t("review.progress.start-again"), () => void session.run())];
  if (session.browsed.value !== undefined) {
    return [allMoves(session), main(t("review.back-to-review"), () => session.browse(undefined))];
  }
  if (page.kind === "moment" && attempt) return atMoment(session, attempt, page.move);
  if (page.kind === "end") return atEnd(session);
  const next = main(t("review.practice.next"), () => session.turn(1));
  return page.kind === "story" ? [allMoves(session), next] : [back(session), allMoves(session), next];
}

export function Actions({ session }: { session: ReviewSession }): JSX.Element {
  return <>{buttonsOf(session)}</>;
}

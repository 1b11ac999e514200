import type { JSX } from "preact";
import type { CoachNote } from "../../core/bridge/go.gen";
import { type PlainId, paragraph, say, t } from "../../core/messages/say";
import { bothChances, type MarkedMove, MarkSign, moveLabel } from "../../parts/review/marks";
import { Button } from "../../ui/controls";
import type { ReviewSession } from "./session";

function words(note: CoachNote): string {
  return paragraph(note.messages.map(say));
}

function TurnedHere({ session }: { session: ReviewSession }): JSX.Element | null {
  const ply = session.ply.value;
  return ply > 0 && ply === session.review.value?.turningPoint ? (
    <span class="soft"> · {t("review.turned-here")}</span>
  ) : null;
}

function MistakeText({ session, move }: { session: ReviewSession; move: MarkedMove }): JSX.Element {
  const { mark, cause, better, reason, exercise } = move.mistake;
  return (
    <>
      <p class="review-move">
        <strong>{say(moveLabel(move))}</strong> <MarkSign mark={mark} named /> {t("review.mark", { mark })}
        <TurnedHere session={session} />
      </p>
      <p>{words(cause)}</p>
      <p>
        <strong class="better">{t("review.better-was", { move: better })}</strong> {words(reason)}
        {!exercise && <span class="soft"> {t("review.no-exercise")}</span>}
      </p>
    </>
  );
}

function PlainText({ session }: { session: ReviewSession }): JSX.Element {
  const review = session.review.value;
  const shown = session.shown.value;
  const move = review?.moves[shown - 1];
  const chances = shown === 0 ? review?.chances : move?.chances;
  return (
    <>
      <p class="review-move">
        <strong>{move ? say(moveLabel(move)) : (session.game.steps[shown - 1]?.move.text ?? t("review.start"))}</strong>
        <TurnedHere session={session} />
      </p>
      <p class="soft">{chances === undefined ? t("review.not-reviewed") : t("review.chances", bothChances(chances))}</p>
      {move?.slip && (
        <p>
          {words(move.slip.cause)} <strong class="better">{t("review.better-was", { move: move.slip.better })}</strong>
        </p>
      )}
    </>
  );
}

/** What the coach says of the move on the board, and the ways to look into it. */
export function Explanation({ session }: { session: ReviewSession }): JSX.Element {
  const marked = session.marked.value;
  const at = session.ply.value;
  const move = session.explained.value;
  const next = marked.find(({ ply }) => ply > at) ?? marked[0];
  const closing = at === session.game.steps.length && session.review.value?.closing;

  function lineButton(from: MarkedMove, kind: "line" | "betterLine", label: PlainId): JSX.Element {
    const playing = session.detour.value?.kind === kind;
    return (
      <Button onClick={(): void => (playing ? session.goTo(from.ply) : session.playLine(from, kind))}>
        {t(playing ? "review.back-to-game" : label)}
      </Button>
    );
  }

  return (
    <section class="review-explanation" aria-label={t("review.explanation")} data-mark={move?.mistake.mark}>
      <div class="card" aria-live="polite" aria-atomic="true">
        {move && <MistakeText session={session} move={move} />}
        {!move && !session.atClosing.value && <PlainText session={session} />}
        {closing && (
          <p>
            <strong>{words(closing)}</strong>
          </p>
        )}
      </div>
      <div class="review-actions">
        {move &&
          lineButton(
            move,
            "line",
            move.mistake.cause.code === "chances-fell" ? "review.show-what-follows" : "review.show-why",
          )}
        {move && lineButton(move, "betterLine", "review.show-better")}
        {move?.mistake.exercise && (
          <Button
            kind="primary"
            disabled={!session.exercises().includes(move)}
            onClick={(): void => session.practice.open(move)}
          >
            {t("common.try-again")}
          </Button>
        )}
        {next && (
          <Button key="next" disabled={next === move} onClick={(): void => session.goTo(next.ply)}>
            {t(next.ply > at || next === move ? "review.next-mistake" : "review.first-mistake")}
          </Button>
        )}
      </div>
    </section>
  );
}

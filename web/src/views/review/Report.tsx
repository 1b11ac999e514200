import type { JSX } from "preact";
import type { Review, Side } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { describeEnding } from "../../parts/games/words";
import { MarkSign, moveLabel } from "../../parts/review/marks";
import { Button } from "../../ui/controls";
import { ChancesTable } from "./Graph";
import type { ReviewSession } from "./session";

const SIDES: readonly Side[] = ["blue", "red"];
const COUNTS = [
  ["inaccuracy", "inaccuracies"],
  ["mistake", "mistakes"],
  ["blunder", "blunders"],
] as const;

/** The figures keep their places while the review runs. */
function Figures({ review }: { review: Review | undefined }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side} scope="col" class={side}>
              {t("common.side", { side })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{t("review.accuracy")}</th>
          {SIDES.map((side) => (
            <td key={side}>
              {typeof review?.[side].accuracy === "number"
                ? t("review.percent", { percent: review[side].accuracy })
                : "–"}
            </td>
          ))}
        </tr>
        {COUNTS.map(([mark, field]) => (
          <tr key={mark}>
            <th scope="row">
              <MarkSign mark={mark} named /> {t("review.marks", { mark })}
            </th>
            {SIDES.map((side) => (
              <td key={side}>{review?.[side][field] ?? "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The whole game at a glance. */
export function Report({ session }: { session: ReviewSession }): JSX.Element {
  const { summary } = session.game;
  const { player, storedId } = session.source;
  const review = session.work.value.state === "done" ? session.review.value : undefined;
  const turning = review?.moves[review.turningPoint - 1];

  function show(ply: number): void {
    session.goTo(ply);
    scrollTo(0, 0);
  }

  function practise(side: Side): JSX.Element | null {
    const first = session.exercises().find((move) => move.side === side);
    if (!review || !first || (player && side !== player)) return null;
    return (
      <Button key={side} onClick={(): void => session.practice.open(first)}>
        {player ? t("review.practise-own") : t("review.practise-side", { side })}
      </Button>
    );
  }

  return (
    <div class="side-panel">
      <section class="card review-report" aria-labelledby="review-title">
        <h2 id="review-title">{t("review.title")}</h2>
        <p class="soft">{say(describeEnding(summary))}</p>
        <Figures review={review} />
        {turning && (
          <Button onClick={(): void => show(turning.ply)}>{t("review.turned-at", { move: moveLabel(turning) })}</Button>
        )}
        {review && session.marked.value.length === 0 && <p>{t("review.no-mistakes")}</p>}
        {SIDES.map(practise)}
        <div class="button-row">
          <Button kind="quiet" onClick={(): void => session.flip()}>
            {t("common.flip-board")}
          </Button>
          <a class="button quiet" href={`#/analysis/${storedId ?? "round"}?at=${session.ply.value}`}>
            {t("review.analyse")}
          </a>
        </div>
      </section>
      <ChancesTable session={session} />
    </div>
  );
}

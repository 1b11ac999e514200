import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { type ProgressPoint, progressRating, type RatingView } from "../../core/bridge/go.gen";
import { locale } from "../../core/messages/catalogue";
import { say, t } from "../../core/messages/say";
import { type Answer, Model, useModel } from "../../core/model";
import { askProgress } from "../../data/log";
import { playAgainst } from "../../data/round/actions";
import { snapshot } from "../../data/round/store";
import { MATCHED, opponentName } from "../../parts/opponents/opponents";
import { Button } from "../../ui/controls";
import { RatingGraph } from "./RatingGraph";

const LISTED_ROUNDS = 200;

class RatingHistory extends Model {
  readonly answer: ReadonlySignal<Answer<RatingView>> = this.ask((signal) =>
    askProgress(() => progressRating(undefined, { signal })),
  );
}

function RoundTable({ points }: { points: readonly ProgressPoint[] }): JSX.Element {
  return (
    <details>
      <summary>{t("progress.table")}</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("progress.table.date")}</th>
            <th scope="col">{t("progress.table.result")}</th>
            <th scope="col">{t("progress.rating")}</th>
          </tr>
        </thead>
        <tbody>
          {points
            .slice(-LISTED_ROUNDS)
            .reverse()
            .map(({ round, time, level, won, rating }) => (
              <tr key={round}>
                <td>{new Date(time).toLocaleDateString(locale())}</td>
                <td>{t(won ? "progress.table.won" : "progress.table.lost", { name: opponentName(level) })}</td>
                <td>{rating}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </details>
  );
}

function History({ history }: { history: RatingView }): JSX.Element | null {
  const { points, rounds, nearest } = history;
  const latest = points.at(-1);
  if (!latest) return null;
  return (
    <>
      <p>{t("progress.nearest", { name: opponentName(nearest), level: nearest, rounds, margin: latest.margin })}</p>
      {points.length > 1 && <RatingGraph history={history} />}
      <RoundTable points={points} />
    </>
  );
}

export function RatingCard(): JSX.Element {
  const { rating, sureness = 0 } = snapshot.value.standing;
  const { value: history, problem } = useModel(() => new RatingHistory()).answer.value;
  return (
    <section class="card rating-card">
      <h3>{t("progress.rating")}</h3>
      {rating ? (
        <>
          <p class="rating-figure">{rating}</p>
          {history && <History history={history} />}
          {problem && <p role="alert">{say(problem)}</p>}
        </>
      ) : (
        <>
          <p>{t("progress.not-yet")}</p>
          <progress max={100} value={sureness} aria-label={t("progress.towards")} />
        </>
      )}
      <Button kind="primary" onClick={(): void => playAgainst(MATCHED)}>
        {t("progress.play-matched")}
      </Button>
      <p class="soft">{t("progress.scale")}</p>
    </section>
  );
}

import { TrendingUp } from "lucide-static";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type ProgressPoint, progressRating, type RatingView } from "../../core/bridge/go.gen";
import { locale } from "../../core/messages/catalogue";
import { t } from "../../core/messages/say";
import { Model, useModel } from "../../core/model";
import { askProgress } from "../../data/log";
import { playAgainst } from "../../data/round/actions";
import { snapshot } from "../../data/round/store";
import { faceNamed } from "../../parts/faces";
import { animalOf, MATCHED, opponentName } from "../../parts/opponents/opponents";
import { Button, Meter } from "../../ui/controls";
import { Art, Icon } from "../../ui/icons";
import { Sheet } from "../../ui/Sheet";
import { Card } from "./Card";
import { StrengthGraph } from "./StrengthGraph";

const LISTED_ROUNDS = 200;

class History extends Model {
  readonly answer = this.ask((signal) => askProgress(() => progressRating(undefined, { signal })));
}

function RoundTable({ points }: { points: readonly ProgressPoint[] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the sheet scrolls, so the keyboard must reach into it.
    <table class="me-table small" tabIndex={0}>
      <thead>
        <tr>
          <th scope="col">{t("progress.table.date")}</th>
          <th scope="col">{t("progress.table.result")}</th>
          <th scope="col">{t("progress.strength")}</th>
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
  );
}

function Details({ history: { points, rounds, nearest } }: { history: RatingView }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="button-row">
      <Button kind="primary" onClick={(): void => playAgainst(nearest)}>
        <Art src={faceNamed(animalOf(nearest))} />
        {t("next.play", { name: opponentName(nearest) })}
      </Button>
      <Button onClick={(): void => setOpen(true)}>{t("progress.table")}</Button>
      {isOpen && (
        <Sheet title={t("progress.table")} closeLabel={t("common.close")} onClose={(): void => setOpen(false)}>
          <p>{t("progress.margin", { margin: points.at(-1)?.margin ?? 0, rounds })}</p>
          <p class="soft">{t("progress.scale")}</p>
          <RoundTable points={points} />
        </Sheet>
      )}
    </div>
  );
}

function KnownStrength({ strength, gain }: { strength: number; gain: number }): JSX.Element {
  const history = useModel(() => new History()).answer.value.value;
  const rise = gain > 0 && (
    <span class="pill toned-green">
      <Icon svg={TrendingUp} />
      {t("progress.gain", { gain })}
    </span>
  );
  return (
    <Card title={t("progress.figure", { strength: String(strength) })} aside={rise}>
      {history && history.points.length > 1 && <StrengthGraph history={history} />}
      {history && history.points.length > 0 && (
        <>
          <p class="small soft">{t("progress.nearest", { name: opponentName(history.nearest) })}</p>
          <Details history={history} />
        </>
      )}
    </Card>
  );
}

/** The figure for rounds or, once one has counted, the way to it. */
export function Strength({ gain }: { gain: number }): JSX.Element | null {
  const { rating, sureness } = snapshot.value.standing;
  if (rating) return <KnownStrength strength={rating} gain={gain} />;
  if (!sureness) return null;
  return (
    <Card title={t("progress.towards")}>
      <Meter label={t("progress.towards")} value={sureness} max={100} />
      <p class="small soft">{t("progress.not-yet")}</p>
      <Button kind="primary" onClick={(): void => playAgainst(MATCHED)}>
        <Art src={faceNamed(animalOf(MATCHED))} />
        {t("progress.play-matched")}
      </Button>
    </Card>
  );
}

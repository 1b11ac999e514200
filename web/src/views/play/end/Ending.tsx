import handshake from "art:handshake";
import popper from "art:party-popper";
import medal from "art:sports-medal";
import type { JSX } from "preact";
import type { Snapshot } from "../../../core/bridge/go.gen";
import { t } from "../../../core/messages/say";
import { dayPlan } from "../../../parts/today/day";
import { PlanLine } from "../../../parts/today/PlanLine";
import { StepButton } from "../../../parts/today/StepButton";
import { Art } from "../../../ui/icons";
import type { RoundProps } from "../model";
import { personWon } from "../words";
import "./end.css";

export { Celebration } from "./Celebration";

export function Medal({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const forWin = snapshot.standing.change?.reached ? medal : popper;
  return <Art class="medal pop" src={personWon(snapshot.round) ? forWin : handshake} />;
}

/** The player's strength after a rated round, and how far that moved it. */
function StrengthChange({ snapshot: { standing } }: { snapshot: Snapshot }): JSX.Element | null {
  const { rating, change } = standing;
  if (!rating || !change?.rated) return null;
  const from = change.from ?? rating;
  const way = rating < from ? "down" : "up";
  const points = Math.abs(rating - from);
  const spoken = change.from
    ? t("play.end.strength", { rating, way, points })
    : t("play.end.first-strength", { rating });
  return (
    <p class={way === "up" ? "pill strength toned-green" : "pill strength"} title={spoken}>
      <span aria-hidden="true">
        {t("common.number", { count: rating })}
        {points > 0 && ` ${way === "up" ? "▲" : "▼"} ${points}`}
      </span>
      <span class="visually-hidden">{spoken}</span>
    </p>
  );
}

/** The one thing that has room beside the result. A second choice of next step comes before the strength. */
export function BesideResult({ play, snapshot }: RoundProps): JSX.Element {
  const other = play.next.value?.other;
  return other ? <StepButton step={other} /> : <StrengthChange snapshot={snapshot} />;
}

/** What else there is to say of a finished round. */
export function Footnotes({ play, snapshot }: RoundProps): JSX.Element {
  const { round, standing } = snapshot;
  const isUnrated = round.players.computer && standing.rating !== undefined && !standing.change?.rated;
  const plan = dayPlan();
  return (
    <>
      {play.next.value?.other && <StrengthChange snapshot={snapshot} />}
      {plan?.returning && plan.done && <PlanLine plan={plan} />}
      {isUnrated && <p class="small soft">{t(round.helped ? "play.end.unrated-helped" : "play.end.unrated")}</p>}
    </>
  );
}

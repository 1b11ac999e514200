import handshake from "art:handshake";
import popper from "art:party-popper";
import medal from "art:sports-medal";
import { Undo2 } from "lucide-static";
import type { JSX } from "preact";
import type { Snapshot } from "../../../core/bridge/go.gen";
import { t } from "../../../core/messages/say";
import { PlanLine } from "../../../parts/today/PlanLine";
import { StepButton } from "../../../parts/today/StepButton";
import { Tool } from "../../../ui/controls";
import { Art } from "../../../ui/icons";
import { MoreMenu } from "../MoreMenu";
import type { RoundProps } from "../model";
import { personWon } from "../words";
import "./end.css";

export { Celebration } from "./Celebration";

export function Medal({ snapshot }: { snapshot: Snapshot }): JSX.Element {
  const forWin = snapshot.standing.change?.reached ? medal : popper;
  return <Art class="medal pop" src={personWon(snapshot.round) ? forWin : handshake} />;
}

/** The player's strength after a rated round, and how far that moved it. */
export function StrengthChange({ snapshot: { standing } }: { snapshot: Snapshot }): JSX.Element | null {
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

/** What else can be done with a finished round: the second choice of a next step, and the tools that the main buttons displace. */
export function Afterwards(props: RoundProps): JSX.Element {
  const { play, snapshot } = props;
  const { round, standing } = snapshot;
  const other = play.next.value?.other;
  const isUnrated = round.players.computer && standing.rating !== undefined && !standing.change?.rated;
  const plan = play.day.plan.value.value;
  return (
    <div class="afterwards row wrap">
      {plan?.returning && plan.done && <PlanLine plan={plan} />}
      {other && <StepButton step={other} />}
      {!other && isUnrated && (
        <p class="small soft">{t(round.helped ? "play.end.unrated-helped" : "play.end.unrated")}</p>
      )}
      <Tool icon={Undo2} disabled={!snapshot.canUndo} onClick={play.undo}>
        {t("common.undo")}
      </Tool>
      <MoreMenu {...props} />
    </div>
  );
}

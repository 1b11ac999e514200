// The line under the board: the status, and beside it the one thing that is worth offering just now.
import { Plus, Redo2 } from "lucide-static";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Snapshot } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { playerOf } from "../../data/players";
import { snapshot as latest } from "../../data/round/store";
import { focusBoard } from "../../parts/board/keyboard";
import { Piece } from "../../parts/board/Piece";
import { faceNamed } from "../../parts/faces";
import { lazy } from "../../parts/loading";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";
import { Clock, PauseButton } from "./clock/Clock";
import { computer } from "./computer";
import { Medal, StrengthChange } from "./end/parts";
import { ModeChoice } from "./ModeChoice";
import type { RoundProps } from "./model";
import { Status } from "./Status";

const PlanLine = lazy(async () => (await import("../../parts/today/PlanLine")).PlanLine);

/** Runs what a button offers. The button is about to go, so the board takes the focus. */
function accepting(action: () => void): () => void {
  return (): void => {
    focusBoard();
    action();
  };
}

/** Offers another try at the computer's move, the round that was dropped, or the moves that were taken back. */
export function Offer({ play, snapshot }: RoundProps): JSX.Element | null {
  function redo(): void {
    play.redo();
    if (!latest.peek().canRedo) focusBoard();
  }
  if (computer.failure.value) return <Button onClick={accepting(computer.retry)}>{t("common.try-again")}</Button>;
  if (snapshot.canBringBack) {
    return (
      <Button kind="quiet" onClick={accepting(play.bringBack)}>
        {t("play.offer.bring-back")}
      </Button>
    );
  }
  if (!snapshot.canRedo) return null;
  return (
    <Button kind="quiet" icon={Redo2} onClick={redo}>
      {t("play.redo")}
    </Button>
  );
}

function Portrait({ snapshot: { round, player, turn, settings } }: RoundProps): JSX.Element {
  return (
    <span class={`portrait ${settings.bottom}-below`}>
      {round.players.computer ? <Art src={faceNamed(playerOf(player).face)} /> : <Piece side={turn} />}
    </span>
  );
}

function placeOf({ round }: Snapshot): string {
  return `${round.id} ${round.moves.length}`;
}

export function StatusLine(props: RoundProps): JSX.Element {
  const { play, snapshot } = props;
  const { round, settings, clocks, canBringBack, canRedo } = snapshot;
  // Someone who has just changed tables can change back, whatever they find at the other one.
  const [switchedTo, setSwitchedTo] = useState("");
  const hasSwitched = switchedTo === placeOf(snapshot);
  const plan = hasSwitched ? undefined : play.plan.value;
  const hasOffer = canBringBack || canRedo || computer.failure.value !== undefined;
  // The sheet has the same choice, and a screen reader should meet only one.
  const hasRoom = !plan && !hasOffer && !clocks && !round.outcome && !play.sheet.value;
  const offersMode = hasRoom && (hasSwitched || round.moves.length === 0);
  function chooseMode(isComputer: boolean): void {
    play.configure({ computer: isComputer });
    setSwitchedTo(placeOf(latest.peek()));
  }
  return (
    <>
      {round.outcome && <Medal snapshot={snapshot} />}
      {!round.outcome && round.moves.length > 0 && !plan && !offersMode && <Portrait {...props} />}
      <div class={plan ? "visually-hidden" : "grow"}>
        <Status {...props} />
      </div>
      {plan ? <PlanLine plan={plan} /> : <Offer {...props} />}
      {offersMode && <ModeChoice computer={settings.computer} onChange={chooseMode} />}
      {round.outcome && <StrengthChange snapshot={snapshot} />}
      <PauseButton />
      {!plan && <Clock side={settings.bottom} />}
      {round.outcome && <Button icon={Plus} label={t("play.new-round")} onClick={accepting(play.newRound)} />}
    </>
  );
}

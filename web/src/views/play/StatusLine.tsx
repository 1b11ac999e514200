// The line under the board: the status, and beside it the one thing that is worth offering just now.
import { Redo2 } from "lucide-static";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Side, Snapshot } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { snapshot as latest } from "../../data/round/store";
import { focusBoard } from "../../parts/board/keyboard";
import { lazy } from "../../parts/loading";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";
import { Wins } from "./Byline";
import { Clock, PauseButton } from "./clock/Clock";
import { computer } from "./computer";
import { BesideResult, Medal } from "./end/parts";
import { ModeChoice } from "./ModeChoice";
import type { RoundProps } from "./model";
import { Status, Turn } from "./Status";
import { faceOnSide } from "./words";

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
  if (computer.failure.value)
    return (
      <Button kind="primary" onClick={accepting(computer.thinkAgain)}>
        {t("common.try-again")}
      </Button>
    );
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

/** The face that the line is about: the near player's, or that of a computer which cannot move. */
function Portrait({ snapshot }: RoundProps): JSX.Element {
  const { round, turn, settings } = snapshot;
  const own = round.players.computer ? round.players.human : settings.bottom;
  const side = computer.failure.value ? turn : own;
  return <Art class={`portrait toned-${side}`} src={faceOnSide(snapshot, side)} />;
}

/** Of two players, the near one has this row whoever is to move, as the far one has the bubble. */
function NearPlayer({ play, snapshot }: RoundProps): JSX.Element {
  const side = snapshot.settings.bottom;
  return (
    <div class={`near-player grow toned-${side}`}>
      <p class="status-detail wins-line" aria-hidden={play.hasNews.value}>
        {play.hasNews.value ? say(play.detail.value) : <Wins snapshot={snapshot} side={side} />}
      </p>
      <Turn snapshot={snapshot} side={side} />
    </div>
  );
}

/** Takes the line while someone is asked whether they mean to resign, and shows who that is. */
function Resigner({ snapshot, side }: { snapshot: Snapshot; side: Side }): JSX.Element {
  return (
    <>
      <Art class={`portrait toned-${side}`} src={faceOnSide(snapshot, side)} />
      <p class="status-headline grow">{t("play.resign.give-up")}</p>
    </>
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
  const resigning = play.resigning.value;
  const plan = resigning || hasSwitched || play.awaitsMoves.value ? undefined : play.plan.value;
  const isOneOfTwo = !round.players.computer && !round.outcome && !resigning;
  const hasOffer = canBringBack || canRedo || computer.failure.value !== undefined;
  // The sheet has the same choice, and a screen reader should meet only one.
  const hasRoom = !resigning && !plan && !hasOffer && !clocks && !round.outcome && !play.sheet.value;
  const offersMode = hasRoom && (hasSwitched || round.moves.length === 0);
  const hasPortrait = !round.outcome && (round.moves.length > 0 || isOneOfTwo) && !plan && !offersMode;
  function chooseMode(isComputer: boolean): void {
    play.configure({ computer: isComputer });
    setSwitchedTo(placeOf(latest.peek()));
  }
  return (
    <>
      {round.outcome && <Medal snapshot={snapshot} />}
      {resigning ? <Resigner snapshot={snapshot} side={resigning} /> : hasPortrait && <Portrait {...props} />}
      {isOneOfTwo && <NearPlayer {...props} />}
      <div class={plan || isOneOfTwo || resigning ? "visually-hidden" : "grow"}>
        <Status {...props} />
      </div>
      {plan ? <PlanLine plan={plan} /> : !resigning && <Offer {...props} />}
      {offersMode && <ModeChoice computer={settings.computer} onChange={chooseMode} />}
      {round.outcome && <BesideResult {...props} />}
      <PauseButton />
      {!plan && (resigning ?? settings.bottom) === settings.bottom && <Clock side={settings.bottom} />}
    </>
  );
}

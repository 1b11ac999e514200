import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Side, Snapshot } from "../../core/bridge/go.gen";
import { sentence, t } from "../../core/messages/say";
import { BoardNote } from "../../parts/board/BoardNote";
import { AdviceLines } from "./advice/AdviceLines";
import { computer } from "./computer";
import { Ending } from "./end/parts";
import type { Play } from "./model";
import { OfferButton, suggestion } from "./Offer";
import { PlayerBar } from "./PlayerBar";
import { RedoButton, RoundButtons } from "./RoundButtons";
import { Status } from "./Status";

export interface DeskProps {
  play: Play;
  snapshot: Snapshot;
  /** Face to face, whose desk it is. Otherwise there is one for all. */
  seat?: Side | undefined;
}

/** Whether a desk is the one across the board. It repeats the near one, so it announces nothing. */
function isFar({ snapshot, seat }: DeskProps): boolean {
  return seat !== undefined && seat !== snapshot.settings.bottom;
}

/** The one place where the page speaks of the round, over the buttons that answer it. */
export function Desk(props: DeskProps): JSX.Element {
  const { play, snapshot, seat } = props;
  const { outcome, moves } = snapshot.round;
  const offer = suggestion(play, snapshot);
  const underWay = moves.length > 2;
  useEffect(() => {
    if (underWay) void Ending.preload();
  }, [underWay]);

  const addressed = seat === undefined || seat === snapshot.turn;
  const coaching = (play.note.shown.value && "note") || (play.advice.speaking.value && "advice");
  const live = isFar(props) ? undefined : "polite";
  return (
    <div
      class={seat ? `desk seat ${isFar(props) ? "far" : "near"} ${seat}` : "desk"}
      data-winner={outcome?.winner}
      data-to-move={(!outcome && seat === snapshot.turn) || undefined}
      {...(seat && { role: "group", "aria-label": t("play.seat", { side: seat }) })}
    >
      <div class="talk" data-saying={(addressed && coaching) || (computer.failure.value && "failure")}>
        {seat && <PlayerBar snapshot={snapshot} side={seat} />}
        <div class="talk-lines">
          <Status {...props} live={!isFar(props)} />
          {addressed && <BoardNote note={play.note} />}
          {addressed && <AdviceLines advice={play.advice} />}
          <div class="ending" aria-live={live}>
            {outcome && <Ending snapshot={snapshot} />}
          </div>
          <p class="offer" aria-live={live}>
            {offer && sentence(offer.text)}
          </p>
        </div>
        {offer && <OfferButton offer={offer} />}
        {snapshot.canRedo && <RedoButton play={play} />}
      </div>
      <RoundButtons {...props} far={isFar(props)} />
    </div>
  );
}

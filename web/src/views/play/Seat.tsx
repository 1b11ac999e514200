import type { JSX } from "preact";
import type { Side } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { Clock, PauseButton } from "./clock/Clock";
import type { RoundProps } from "./model";
import { OpponentButton } from "./OpponentButton";
import { RoundButtons } from "./RoundButtons";
import { RoundSpeaker } from "./RoundSpeaker";
import { Status } from "./Status";
import { Offer } from "./StatusLine";

/** Face to face, one player's words, clock and buttons. The far seat is turned round. */
export function Seat(props: RoundProps & { seat: Side }): JSX.Element {
  const { snapshot, seat } = props;
  const isNear = seat === snapshot.settings.bottom;
  const aside = (
    <>
      {isNear && <Offer {...props} />}
      <PauseButton />
      <Clock side={seat} />
    </>
  );
  return (
    // biome-ignore lint/a11y/useSemanticElements: a seat is no part of a form.
    <div class={isNear ? "seat" : "seat far"} role="group" aria-label={t("play.seat", { side: seat })}>
      <div class="seat-talk">
        <RoundSpeaker {...props} aside={aside} />
        {isNear && <OpponentButton {...props} />}
      </div>
      {isNear && (
        <div class="visually-hidden">
          <Status {...props} />
        </div>
      )}
      <RoundButtons {...props} />
    </div>
  );
}

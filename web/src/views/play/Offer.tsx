import type { JSX } from "preact";
import type { Snapshot } from "../../core/bridge/go.gen";
import { type Message, message, say } from "../../core/messages/say";
import { focusBoard } from "../../parts/board/keyboard";
import { Button } from "../../ui/controls";
import { computer } from "./computer";
import type { Play } from "./model";

interface Suggestion {
  text: Message;
  label: Message;
  accept(): void;
}

/** The one thing worth offering just now, if there is any. */
export function suggestion(play: Play, { canBringBack }: Snapshot): Suggestion | undefined {
  const failure = computer.failure.value;
  if (failure) return { text: failure, label: message("common.try-again"), accept: computer.retry };
  if (canBringBack) {
    return {
      text: message("play.offer.last-round"),
      label: message("play.offer.bring-back"),
      accept: play.bringBack,
    };
  }
  return undefined;
}

export function OfferButton({ offer }: { offer: Suggestion }): JSX.Element {
  function accept(): void {
    // The button is about to go.
    focusBoard();
    offer.accept();
  }
  return (
    <Button kind="quiet" onClick={accept}>
      {say(offer.label)}
    </Button>
  );
}

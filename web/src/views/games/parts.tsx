// What the list of games and the bin both draw.
import type { JSX } from "preact";
import { sentence, t } from "../../core/messages/say";
import type { Answer } from "../../core/model";
import { conversion } from "../../data/conversion";
import { Button } from "../../ui/controls";
import type { Listing } from "./listing";

/** Gives the keyboard somewhere to be when the button that has it is about to go. */
export function focusList(): void {
  document.querySelector<HTMLElement>(".games-main")?.focus({ preventScroll: true });
}

/** Stands in for rows that have not come. */
export function Waiting({ listing, answer }: { listing: Listing; answer: Answer<unknown> }): JSX.Element | null {
  if (answer.problem) {
    return (
      <p class="games-notice card row wrap toned-red" role="alert">
        <span>{sentence(answer.problem)}</span>{" "}
        <Button onClick={(): void => listing.retry()}>{t("common.try-again")}</Button>
      </p>
    );
  }
  if (answer.value) return null;
  return <p class="card centred soft">{t(conversion.value ? "games.converting" : "common.loading")}</p>;
}

// What the list of games and the bin both draw.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say, sentence, t } from "../../core/messages/say";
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
      <p class="games-notice problem" role="alert">
        {sentence(answer.problem)} <Button onClick={listing.retry}>{t("common.try-again")}</Button>
      </p>
    );
  }
  if (answer.value) return null;
  return <p class="games-empty soft">{t(conversion.value ? "games.converting" : "common.loading")}</p>;
}

/** The line above the rows, and beneath it the question that its last button asks. */
export function Toolbar({ listing, children }: { listing: Listing; children: ComponentChildren }): JSX.Element {
  const question = listing.question.value;
  const bar = useRef<HTMLDivElement>(null);
  const focusLastButton = (within: string): void =>
    bar.current?.querySelector<HTMLElement>(`${within} button:last-of-type`)?.focus();
  useLayoutEffect(() => focusLastButton(".games-question"), [question]);

  function decline(): void {
    listing.decline();
    focusLastButton(".games-count");
  }
  function declineByEscape({ key }: KeyboardEvent): void {
    if (key === "Escape") decline();
  }
  function accept(): void {
    focusList();
    listing.accept();
  }
  return (
    <div class="games-toolbar" ref={bar}>
      <div class="games-count">{children}</div>
      {question && (
        <div
          class="games-notice problem games-question"
          role="alertdialog"
          aria-labelledby="games-question"
          onKeyDown={declineByEscape}
        >
          <p id="games-question">{say(question.text)}</p>
          <div>
            <Button kind="danger" onClick={accept}>
              {say(question.yes)}
            </Button>
            <Button onClick={decline}>{t("common.cancel")}</Button>
          </div>
        </div>
      )}
    </div>
  );
}

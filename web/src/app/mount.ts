import { hydrate, render } from "preact";
import { language } from "../core/messages/catalogue";
import { languageOfHtml } from "../core/messages/language";
import { route } from "../core/route";
import firstSnapshot from "../data/round/first-snapshot.golden.json";
import { earlyMove, snapshot } from "../data/round/store";
import { regions } from "./regions";

async function replayEarlyTaps(): Promise<void> {
  for (const element of headStart.taps.splice(0)) {
    // The board may have been drawn anew.
    (document.querySelector<HTMLElement>(`#app [data-square="${element.dataset.square}"]`) ?? element).click();
    // Each tap must meet the page that the last one left.
    await new Promise<void>((resolve) => queueMicrotask(resolve));
  }
}

/** Takes the page over from boot.ts, keeping what the build drew if that is still right. */
export function mount(): void {
  const prerendered =
    route.peek().view === "" &&
    Object.is(snapshot.peek(), firstSnapshot) &&
    !earlyMove.peek() &&
    language.peek() === languageOfHtml();
  delete document.documentElement.dataset.boot;
  delete document.documentElement.dataset.wordless;
  for (const [id, content] of Object.entries(regions)) {
    const parent = document.getElementById(id);
    if (!parent) throw new Error(`index.html has no #${id}`);
    if (prerendered) {
      hydrate(content, parent);
    } else {
      parent.replaceChildren();
      render(content, parent);
    }
  }
  void replayEarlyTaps();
  // A drag that began before now ends later.
  addEventListener("earlytaps", replayEarlyTaps);
}

import type { Page } from "@playwright/test";

interface StandIn {
  name: string;
  lang: string;
  localService: boolean;
}

/** Replaces the browser's voices. As in Chrome, they arrive a moment after they are first asked for. */
export async function installVoices(page: Page, voices: readonly StandIn[]): Promise<void> {
  await page.addInitScript((all) => {
    const spoken: string[] = [];
    let known: readonly StandIn[] = [];
    const synthesis = Object.assign(new EventTarget(), {
      getVoices() {
        if (known !== all) {
          setTimeout(() => {
            known = all;
            synthesis.dispatchEvent(new Event("voiceschanged"));
          });
        }
        return known;
      },
      speak: (utterance: SpeechSynthesisUtterance) => {
        spoken.push(`${utterance.voice?.name}: ${utterance.text}`);
        Object.assign(window, { utterance });
      },
      cancel: () => spoken.push("cancelled"),
    });
    class Utterance {
      constructor(readonly text: string) {}
    }
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });
    Object.assign(window, { SpeechSynthesisUtterance: Utterance, spoken });
  }, voices);
}

/** A stand-in voice goes on speaking until this is called. */
export function finishSpeaking(page: Page): Promise<void> {
  return page.evaluate(() => Reflect.get(window, "utterance").onend());
}

/** Gives each thing that was spoken as "VOICE: words", and "cancelled" for each that was cut off. */
export function spoken(page: Page): Promise<string[]> {
  return page.evaluate(() => Reflect.get(window, "spoken"));
}

/** The words that can be seen in the speaker's bubble. */
export function seen(page: Page): Promise<string> {
  return page.locator(".speaker-words").evaluate((words) => {
    const copy = words.cloneNode(true) as Element;
    for (const unseen of copy.querySelectorAll(".visually-hidden")) unseen.remove();
    return [...copy.querySelectorAll("p")].map((line) => line.textContent).join(" ");
  });
}

// Choosing a language, and what the player is told when one cannot be fetched.
import { signal } from "@preact/signals";
import { fetchWords, language, showWords } from "../../core/messages/catalogue";
import { languageFor, languageOfBrowser } from "../../core/messages/language";
import { message } from "../../core/messages/say";
import { updateWaits } from "../../core/offline";
import { dismissToast, showToast } from "../../core/toasts";
import { chooseLooks } from "../../data/round/actions";

const TOPIC = "language";

/** The language that the player has picked, while it is being fetched. */
export const arrivingLanguage = signal<string | undefined>(undefined);

/** Says why a language is missing, and offers what will bring it: an update if one waits, or else another try. */
export function reportMissingLanguage(remedies: { update(): void; retry(): void }): void {
  if (updateWaits.peek()) {
    const action = { label: message("app.update"), run: remedies.update };
    showToast({ topic: TOPIC, problem: true, text: message("language.needs-update"), action });
  } else {
    const action = { label: message("common.try-again"), run: remedies.retry };
    showToast({ topic: TOPIC, problem: true, text: message("language.not-loaded"), action });
  }
}

export function dismissMissingLanguage(): void {
  dismissToast(TOPIC);
}

/** Choosing the browser's own language goes back to following the browser, unless the address would overrule that. */
function saveLanguage(tag: string): void {
  const followsBrowser = tag === languageOfBrowser() && tag === languageFor();
  chooseLooks({ language: followsBrowser ? "" : tag });
}

/** A choice whose words cannot be fetched is taken back, so that the setting, the menu and the page agree. */
export async function chooseLanguage(tag: string): Promise<void> {
  dismissMissingLanguage();
  arrivingLanguage.value = tag;
  saveLanguage(tag);
  const words = await fetchWords(tag).catch(() => undefined);
  // The player may have picked another language meanwhile.
  if (arrivingLanguage.peek() !== tag) return;
  arrivingLanguage.value = undefined;
  if (words) {
    showWords(words);
    return;
  }
  saveLanguage(language.peek());
  reportMissingLanguage({
    update(): void {
      saveLanguage(tag);
      location.reload();
    },
    retry: (): void => void chooseLanguage(tag),
  });
}

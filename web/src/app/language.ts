// Keeps the page in the language that the player has chosen, or that their address or browser asks for.
import { computed, effect, signal } from "@preact/signals";
import { fetchWords, importPart, language, showWords } from "../core/messages/catalogue";
import { languageFor, languageOfHtml } from "../core/messages/language";
import { t } from "../core/messages/say";
import { updateWaits } from "../core/offline";
import { ready, snapshot } from "../data/round/store";
import { dismissMissingLanguage, reportMissingLanguage } from "../parts/looks/language";
import { watchGuide } from "../views/guide/wake";

const root = document.documentElement;
/** Raising this count has the language worked out and fetched again. */
const tries = signal(0);
let guideLanguage = "";

function tryAgain(): void {
  tries.value++;
}

function showGuide(tag: string, html: string): void {
  const place = document.getElementById("below-round");
  if (!place) return;
  place.innerHTML = html;
  guideLanguage = tag;
  void watchGuide();
}

/** Fetches the words of a language, or else its guide if the page has the words already. */
async function show(tag: string, overtaken: AbortSignal): Promise<void> {
  try {
    if (tag !== language.peek()) {
      const words = await fetchWords(tag);
      if (overtaken.aborted) return;
      dismissMissingLanguage();
      // This runs the effect below again, which then comes for the guide.
      showWords(words);
    } else if (tag !== guideLanguage) {
      const guide = await importPart<string>(tag, "guide");
      if (overtaken.aborted) return;
      dismissMissingLanguage();
      showGuide(tag, guide);
    }
  } catch {
    if (!overtaken.aborted) reportMissingLanguage({ update: (): void => location.reload(), retry: tryAgain });
  } finally {
    if (!overtaken.aborted) delete root.dataset.guideWordless;
  }
}

/** Call it once the page is mounted. */
export function followLanguage(): void {
  guideLanguage = languageOfHtml();
  const chosen = computed(() => snapshot.value.settings.looks?.language);
  effect(() => {
    // An update that arrives changes what the player can do about a missing language.
    updateWaits.value;
    tries.value;
    const shown = language.value;
    // Until Go has read the save, the language that boot.ts found stands.
    const wanted = ready.value ? languageFor(chosen.value) : shown;
    const showing = new AbortController();
    void show(wanted, showing.signal);
    return (): void => showing.abort();
  });
  effect(() => {
    root.lang = language.value;
    document.querySelector("meta[name=description]")?.setAttribute("content", t("app.description"));
    document.getElementById("nav")?.setAttribute("aria-label", t("app.views"));
  });
  addEventListener("languagechange", tryAgain);
  addEventListener("online", tryAgain);
}

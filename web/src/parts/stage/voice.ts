// Speaks with the browser's own voices. Only a local one will do, since the others send the text away.
import { computed, signal } from "@preact/signals";
import { locale } from "../../core/messages/catalogue";

const installed = signal<readonly SpeechSynthesisVoice[]>([]);
let searched = false;

/** Asks the browser for its voices, once. That may start a system service, so it should wait for the first paint. */
export function findVoices(): void {
  if (searched || !globalThis.speechSynthesis) return;
  searched = true;
  function list(): void {
    installed.value = speechSynthesis.getVoices();
  }
  speechSynthesis.addEventListener("voiceschanged", list);
  list();
}

/** Cantonese voices are tagged as Chinese too, and would not be understood by those who read the simplified script. */
const CANTONESE = /^zh-(hk|mo)/;

/** Android writes "pt_BR". */
function tagOf({ lang }: SpeechSynthesisVoice): string {
  return lang.toLowerCase().replaceAll("_", "-");
}

/** The best local voice for the page's language: in the player's own accent, else in the catalogue's, else in any. */
export const voice = computed((): SpeechSynthesisVoice | undefined => {
  const page = locale()?.toLowerCase() ?? "";
  const language = page.split("-")[0];
  const fitting = installed.value
    .filter((each) => each.localService && tagOf(each).split("-")[0] === language && !CANTONESE.test(tagOf(each)))
    .sort((a, b) => Number(b.default) - Number(a.default));
  if (fitting.length === 0) return undefined;
  const accents = [...navigator.languages.map((tag) => tag.toLowerCase()), page];
  return accents.flatMap((accent) => fitting.filter((each) => tagOf(each) === accent))[0] ?? fitting[0];
});

/** What is being spoken. */
export const utterance = signal<SpeechSynthesisUtterance | undefined>(undefined);

export function hush(): void {
  if (!utterance.peek()) return;
  utterance.value = undefined;
  speechSynthesis.cancel();
}

/** Speaks some words, in place of any that are being spoken. */
export function speak(text: string): void {
  const chosen = voice.peek();
  hush();
  if (!chosen || !text) return;
  const spoken = new SpeechSynthesisUtterance(text);
  spoken.voice = chosen;
  spoken.lang = chosen.lang;
  function finish(): void {
    if (utterance.peek() === spoken) utterance.value = undefined;
  }
  spoken.onend = finish;
  spoken.onerror = finish;
  utterance.value = spoken;
  speechSynthesis.speak(spoken);
}

import { computed, signal } from "@preact/signals";
import { Square, Volume2 } from "lucide-static";
import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages/say";
import { ready, snapshot } from "../../data/round/store";
import { Pressable } from "../../ui/controls";
import { findVoices, hush, speak, utterance, voice } from "./voice";

const SETTLING_MS = 700;

/** The player who asked to be read to in this visit. Someone who cannot read would never find the setting. */
const listener = signal<string | undefined>(undefined);

const readsOn = computed((): boolean => {
  const { settings, player } = snapshot.value;
  return settings.readAloud === true || listener.value === player;
});

function stopReading(): void {
  listener.value = undefined;
  hush();
}

/** The words that can be seen in an element, without those that are for screen readers alone. */
function visibleWords(element: HTMLElement): string {
  const copy = element.cloneNode(true) as HTMLElement;
  for (const unseen of copy.querySelectorAll(".visually-hidden, .unspoken, [hidden]")) unseen.remove();
  for (const block of copy.querySelectorAll("p, div, li, h2, h3")) block.append(" ");
  return copy.textContent.replace(/\s+/g, " ").trim();
}

/** Follows an element's words while they are `wanted`. Its parts may be drawn again without their speaker. */
function useWords(source: RefObject<HTMLElement | null>, wanted: boolean): string {
  const [words, setWords] = useState("");
  useEffect(() => {
    const element = source.current;
    if (!wanted || !element) return undefined;
    const observer = new MutationObserver(() => setWords(visibleWords(element)));
    observer.observe(element, { childList: true, characterData: true, subtree: true });
    setWords(visibleWords(element));
    return (): void => observer.disconnect();
  }, [wanted]);
  return wanted ? words : "";
}

/** Reads new words at once. Words that keep changing, such as the engine's opinion, are read when they have settled. */
function useReadingUnasked(words: string): void {
  const changedAt = useRef(Number.NEGATIVE_INFINITY);
  useEffect(() => {
    if (!words || document.hidden || utterance.peek()?.text === words) return undefined;
    const isRestless = performance.now() - changedAt.current < SETTLING_MS;
    changedAt.current = performance.now();
    if (!isRestless) {
      speak(words);
      return undefined;
    }
    const timer = setTimeout(speak, SETTLING_MS, words);
    return (): void => clearTimeout(timer);
  }, [words]);
}

interface Props {
  source: RefObject<HTMLElement | null>;
  news: string | undefined;
}

/** Reads a bubble aloud, and those that follow until it is stopped. Without a local voice for the language, there is no button. */
export function ReadAloud({ source, news }: Props): JSX.Element | null {
  const started = ready.value;
  const isOn = readsOn.value;
  const shown = useWords(source, voice.value !== undefined);
  const words = shown && news ? `${news}\n${shown}` : shown;
  useEffect(() => {
    if (started) findVoices();
  }, [started]);
  useReadingUnasked(isOn ? words : "");
  useEffect(() => hush, []);

  function read(): void {
    speak(words);
    listener.value = snapshot.peek().player;
  }

  if (!words) return null;
  if (utterance.value?.text === words) {
    return <Pressable class="read-aloud" icon={Square} label={t("aloud.stop")} onClick={stopReading} />;
  }
  return <Pressable class="read-aloud" icon={Volume2} label={t("aloud.read")} onClick={read} />;
}

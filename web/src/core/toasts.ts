// Short messages at the foot of the screen. app/Toasts.tsx draws them.
import { signal } from "@preact/signals";
import type { Message } from "./messages/say";

export interface Toast {
  /** One sentence, or several. */
  text: Message | readonly Message[];
  /** A problem stays until it is dismissed; other news leaves by itself. */
  problem?: boolean;
  action?: { label: Message; run(): void };
  /** A toast replaces an earlier one on the same topic. Without a topic, it replaces one that says the same. */
  topic?: string;
}

const LIFE_MS = 5000;
const LIFE_WITH_ACTION_MS = 20_000;

export interface ShownToast extends Toast {
  /** Tells a toast from the same one shown again. */
  serial: number;
  /** Keeps it from leaving by itself, as while it has the focus. */
  held?: boolean;
}

export const toasts = signal<readonly ShownToast[]>([]);
let lastSerial = 0;

export function topicOf(toast: Toast): string {
  return toast.topic ?? JSON.stringify(toast.text);
}

export function dismissToast(topic: string): void {
  if (toasts.peek().some((each) => topicOf(each) === topic)) {
    toasts.value = toasts.peek().filter((each) => topicOf(each) !== topic);
  }
}

/** Shows a toast, and reads it to screen readers. */
export function showToast(given: Toast): void {
  lastSerial++;
  const toast: ShownToast = { ...given, serial: lastSerial };
  dismissToast(topicOf(toast));
  toasts.value = [...toasts.peek(), toast];
  if (toast.problem) return;
  function leave(): void {
    if (!toasts.peek().includes(toast)) return;
    if (toast.held) setTimeout(leave, LIFE_MS);
    else dismissToast(topicOf(toast));
  }
  setTimeout(leave, toast.action ? LIFE_WITH_ACTION_MS : LIFE_MS);
}

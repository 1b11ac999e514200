import { signal } from "@preact/signals";
import type { Square } from "../../core/bridge/types";
import type { Message } from "../../core/messages/say";

const NOTE_MS = 3500;

/** Why the last thing tried did not work. It clears itself after a moment. */
export class PassingNote {
  /** `serial` tells a note from the same one said again, and `squares` are those to point at. */
  readonly shown = signal<{ text: Message; serial: number; squares: readonly Square[] } | undefined>(undefined);
  private timer: number | undefined;
  private serial = 0;

  show(text: Message | undefined, squares: readonly Square[] = []): void {
    clearTimeout(this.timer);
    this.serial++;
    this.shown.value = text ? { text, serial: this.serial, squares } : undefined;
    if (text) this.timer = setTimeout(() => this.show(undefined), NOTE_MS);
  }
}

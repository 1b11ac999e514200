import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Square } from "../../core/bridge/types";
import { type Message, sentence } from "../../core/messages/say";
import "./note.css";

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

/** Shows a note, as a child of a board. Each is a new element, or a screen reader would not repeat it. */
export function BoardNote({ note }: { note: PassingNote }): JSX.Element {
  const shown = note.shown.value;
  return (
    <div class="board-note" aria-live="assertive">
      {shown && <p key={shown.serial}>{sentence(shown.text)}</p>}
    </div>
  );
}

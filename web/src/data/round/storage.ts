// The session in localStorage, which is written before a move is drawn.
import type { Snapshot } from "../../core/bridge/go.gen";
import { download } from "../../core/download";
import { type Message, message } from "../../core/messages/say";
import { dismissToast, showToast } from "../../core/toasts";
import { followDate } from "../../core/today";
import { ASIDE_KEY, OLD_SAVE_KEY, PICTURE_KEY, SAVE_KEY } from "../keys";
import firstSnapshot from "./first-snapshot.golden.json";

const PICTURE_DELAY_MS = 250;

/** The stored text that this tab last read or wrote. */
let known: string | null = null;
/** Set while the stored save is one that this tab can neither read nor move. */
let readOnly = false;
let warned = false;

function warnUnsaved(): void {
  if (warned) return;
  warned = true;
  showToast({ topic: "unsaved", problem: true, text: message("store.cannot-save") });
}

/** Returns the stored save if it is not the one that this tab last saw. */
export function readChangedSave(): string | undefined {
  try {
    const stored = localStorage.getItem(SAVE_KEY);
    if (stored === known) return undefined;
    known = stored;
    readOnly = false;
    return stored ?? undefined;
  } catch {
    warnUnsaved();
    return undefined;
  }
}

/** Reports whether the save was stored. */
export function writeSave(save: string): boolean {
  if (readOnly) return false;
  try {
    localStorage.setItem(SAVE_KEY, save);
  } catch {
    warnUnsaved();
    return false;
  }
  known = save;
  warned = false;
  dismissToast("unsaved");
  return true;
}

/** Leaves the stored save alone until something else replaces it. */
export function stopSaving(): void {
  readOnly = true;
}

/** Moves what cannot be read, untouched, to a key of its own, and offers it. Without room for that it stays. */
export function setAside(key: string, text: string, why: Message): void {
  try {
    localStorage.setItem(`${ASIDE_KEY}.${Date.now()}.${key}`, text);
    localStorage.removeItem(key);
    if (key === SAVE_KEY) known = null;
  } catch {
    if (key === SAVE_KEY) stopSaving();
    warnUnsaved();
  }
  showToast({
    problem: true,
    text: message("store.set-aside", { why }),
    action: { label: message("store.download-it"), run: (): void => download(`${key.replace(".", "-")}.json`, text) },
  });
}

let picture: { program: string; save: string; snapshot: Snapshot } | undefined;

function writePicture(): void {
  try {
    if (picture) localStorage.setItem(PICTURE_KEY, JSON.stringify(picture));
  } catch {
    // Without a picture the pieces only appear a little later.
  }
  picture = undefined;
}

/** Keeps the snapshot of the stored save, so that the next visit can draw the round before Go has loaded. */
export function keepPicture(snapshot: Snapshot): void {
  if (known === null || warned || readOnly) return;
  picture = { program: PAGE_WASM, save: known, snapshot };
  // Unlike the save, it can wait until the move has been painted.
  setTimeout(writePicture, PICTURE_DELAY_MS);
  addEventListener("pagehide", writePicture);
}

/** Whether a round was last played before today. It follows the date. */
export function isFromEarlierDay({ day }: Snapshot["round"]): boolean {
  return day !== undefined && day < followDate().value.day;
}

/** Leaves out a result that a new day is about to clear. */
function withoutOldResult(kept: Snapshot): Snapshot {
  if (!kept.round.outcome || !isFromEarlierDay(kept.round)) return kept;
  const round = { ...kept.round, moves: [], outcome: undefined };
  return { ...kept, round, turn: "blue", shown: 0, board: { ...kept.board, pieces: {}, destinations: {} } };
}

/** What to draw until Go has loaded. With a save but no picture of it, the board is empty. */
export function readPicture(): Snapshot {
  const first = firstSnapshot as unknown as Snapshot;
  let save: string | null = null;
  try {
    save = localStorage.getItem(SAVE_KEY) ?? localStorage.getItem(OLD_SAVE_KEY);
    const kept = JSON.parse(localStorage.getItem(PICTURE_KEY) ?? "{}");
    if (kept.program === PAGE_WASM && kept.save === save) return withoutOldResult(kept.snapshot);
  } catch {
    // The picture is only a cache.
  }
  return save === null ? first : { ...first, board: { ...first.board, pieces: {}, destinations: {} } };
}

// Edits on their way to My games. Each is in localStorage before anything is awaited, so a closed tab loses none.
// Any tab stores any that it finds, and Go makes an edit that comes twice harmless.
import { signal } from "@preact/signals";
import { reasonOf, wasRefused } from "../../core/bridge/errors";
import {
  analysisChange,
  type Edit,
  type LibraryEntry,
  type LibraryStored,
  roundStudied,
} from "../../core/bridge/go.gen";
import { message } from "../../core/messages/say";
import { dismissToast, showToast } from "../../core/toasts";
import { EDIT_PREFIX } from "../keys";
import { apply } from "../round/store";
import { Slots } from "../slots";
import { turns } from "../turns";
import { changeGame, keepGame } from "./store";

const RETRY_MS = 4000;

export interface WaitingEdit {
  id: string;
  edit: Edit;
  /** The game before the edit, if My games does not have it yet. */
  entry?: LibraryEntry | undefined;
  /** Who gets that game. Another player may have taken over by the time it is stored. */
  owner?: string;
}

/** The IDs of the games with edits that could not be stored at the last try. */
export const unsavedGames = signal<ReadonlySet<string>>(new Set());

const waiting = new Slots<WaitingEdit>("localStorage", EDIT_PREFIX);
const inTurn = turns();
/** For a game that turned out to be a copy of a stored one, the ID of that one. */
const storedAs = new Map<string, string>();
let latest = 0;
let retry: number | undefined;

/** A game's edits that are not stored yet, in order, by name. */
export function editsWaitingFor(id: string): Map<string, WaitingEdit> {
  const edits = new Map<string, WaitingEdit>();
  for (const name of waiting.names()) {
    const found = waiting.read(name);
    if (found?.id === id) edits.set(name, found);
  }
  return edits;
}

/** Adds an edit, or replaces the one of this name, and returns its name. Names sort by time. */
export function queueEdit(edit: WaitingEdit, name?: string): string {
  latest = Math.max(latest + 1, Date.now());
  const named = name ?? `${latest}.${Math.random().toString(36).slice(2)}`;
  waiting.write(named, edit);
  return named;
}

async function storeEdit(name: string, found: WaitingEdit): Promise<void> {
  if (found.entry) storedAs.set(found.id, await keepGame(found.entry, found.owner));
  let made = found;
  await changeGame(storedAs.get(found.id) ?? found.id, async (game: LibraryStored) => {
    // Read after the game is, since another tab may have stored this edit and later ones.
    const current = waiting.read(name);
    if (!current) return undefined;
    made = current;
    try {
      return { entry: await analysisChange({ game, edit: current.edit }) };
    } catch (error) {
      // A damaged game can be repaired, but any other refusal would only come again.
      if (!wasRefused(error) || error.code === "library.damaged-game") throw error;
      showToast({ problem: true, text: error.reason });
      return undefined;
    }
  });
  if (JSON.stringify(waiting.read(name)) === JSON.stringify(made)) waiting.remove(name);
}

/** Stores the edits that wait. It resolves once they are stored, or the player has been told why not. */
export function storeEdits(): Promise<void> {
  const names = waiting.names();
  return inTurn(async () => {
    const failed = new Set<string>();
    for (const name of names) {
      const found = waiting.read(name);
      if (typeof found?.id !== "string" || failed.has(found.id)) continue;
      await storeEdit(name, found).catch((error: unknown) => {
        failed.add(found.id);
        if (unsavedGames.peek().has(found.id)) return;
        showToast({
          topic: "unsaved-edit",
          problem: true,
          text: message("analysis.unsaved", { why: reasonOf(error) }),
        });
      });
    }
    unsavedGames.value = failed;
    clearTimeout(retry);
    if (failed.size > 0) retry = setTimeout(storeEdits, RETRY_MS);
    else dismissToast("unsaved-edit");
  });
}

/** Marks as helped a stored round that could still go on, with the copies of it that the session has put aside. */
export function noteStudied({ id, kind, ending, round, seats }: LibraryStored): void {
  if (kind !== "played" || ending) return;
  if (round) apply(() => roundStudied(round));
  if (seats.some(({ help }) => help)) return;
  queueEdit({ id, edit: { path: [], helped: true } });
  void storeEdits();
}

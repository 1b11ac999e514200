// Adds and changes stored games. Go decides what a change or a merge makes of one.
import { Refusal } from "../../core/bridge/errors";
import {
  gamesArrange,
  gamesOwns,
  type LibraryEntry,
  type LibraryStored,
  libraryCheck,
  libraryEntry,
  libraryMerge,
  libraryPlace,
} from "../../core/bridge/go.gen";
import type { WorkerClient } from "../../core/bridge/worker";
import { message } from "../../core/messages/say";
import { announceChange } from "../database";
import { deviceName, introducePlayer, playerId, viewer } from "../players";
import { progressWasStored } from "../safekeeping/advice";
import type { Stores } from "../schema";
import { readGames, STEP_GAMES, type Values, valuesOf, writeGames } from "./convert";
import { refreshIndex } from "./gameIndex";
import { addGists, removeGists } from "./gists";

/** Go refuses one that is damaged. */
export function readGame(id: string): Promise<LibraryStored | undefined> {
  return readGames(({ games }) => games.get(id) as Promise<LibraryStored | undefined>);
}

/** Like `readGame`, for a game that is to be shown. It refuses one that is not the current player's. */
export async function readOwnGame(id: string): Promise<LibraryStored | undefined> {
  const game = await readGame(id);
  if (game && !(await gamesOwns({ game, viewer: viewer() }))) throw new Refusal(message("library.another-players"));
  return game;
}

/** A transaction cannot wait for Go, so what Go made of some games is stored only if they are still as it saw them. */
function replace(seen: Values, entries: readonly LibraryEntry[]): Promise<boolean> {
  return writeGames(async (stores) => {
    if (JSON.stringify(await valuesOf(stores, Object.keys(seen))) !== JSON.stringify(seen)) return false;
    const relisted = entries.filter(({ sameGist }) => !sameGist);
    await Promise.all(entries.map(({ game }) => stores.games.put(game, game.id)));
    await removeGists(stores, new Set(relisted.map(({ game }) => game.id)));
    await addGists(stores, relisted);
    return true;
  });
}

/** Returns the stored games that gained something. */
async function mergeCopies(copies: readonly LibraryEntry[]): Promise<readonly LibraryEntry[]> {
  const ids = copies.map(({ game }) => game.id);
  while (copies.length > 0) {
    const stored = await readGames((stores) => valuesOf(stores, ids));
    const changed = await libraryMerge({ stored, copies });
    if (changed.length === 0 || (await replace(stored, changed))) return changed;
  }
  return [];
}

/** How many games were new, and how many that were stored already have changed. */
export interface Additions {
  added: number;
  updated: number;
}

/**
 * Stores entries that Go has matched against the index. A game that is already
 * there gains what its copy has. `alongside` runs in the transaction of the new ones. The caller announces the change.
 */
export async function addGames(
  entries: readonly LibraryEntry[],
  alongside?: (stores: Stores) => Promise<unknown>,
): Promise<Additions> {
  const copies: LibraryEntry[] = [];
  const fresh = new Map<string, LibraryEntry>();
  await writeGames(async (stores) => {
    const known = await Promise.all(entries.map(({ game }) => stores.games.getKey(game.id)));
    entries.forEach((entry, index) => {
      if (known[index] !== undefined || fresh.has(entry.game.id)) copies.push(entry);
      else fresh.set(entry.game.id, entry);
    });
    await Promise.all([...fresh].map(async ([id, { game }]) => stores.games.put(game, id)));
    await addGists(stores, [...fresh.values()]);
    await alongside?.(stores);
  });
  if (fresh.size > 0) progressWasStored();
  const updated = (await mergeCopies(copies)).filter(({ game, sameGame }) => !sameGame && !fresh.has(game.id));
  return { added: fresh.size, updated: updated.length };
}

/** Takes the IDs of a file's games once they are stored, and puts those games in the file's order. */
export async function keepFileOrder(ids: readonly string[]): Promise<void> {
  await refreshIndex();
  const ranks = await gamesArrange(ids);
  const waiting = Object.keys(ranks);
  while (waiting.length > 0) {
    const step = waiting.slice(0, STEP_GAMES);
    const seen = await readGames((stores) => valuesOf(stores, step));
    const ranked = step.filter((id) => seen[id]).map((id) => [id, { ...(seen[id] as object), order: 0, ...ranks[id] }]);
    const { entries } = await libraryCheck({ stored: Object.fromEntries(ranked), device: deviceName() });
    if (await replace(seen, entries)) waiting.splice(0, STEP_GAMES);
  }
}

/** Returns an entry under the ID of the stored game that it is a copy of, if there is one. */
export async function placeGame(entry: LibraryEntry, owner = playerId.peek()): Promise<LibraryEntry> {
  await refreshIndex();
  const [placed = entry] = await libraryPlace({ entries: [entry], player: owner, device: deviceName() });
  return placed;
}

/** Like `keepGame`, for what `placeGame` has returned. */
export async function keepPlaced(placed: LibraryEntry): Promise<string> {
  introducePlayer();
  await addGames([placed]);
  announceChange();
  return placed.game.id;
}

/** Stores one game, or merges it with its stored self, and returns its ID in My games. */
export async function keepGame(entry: LibraryEntry, owner = playerId.peek()): Promise<string> {
  return keepPlaced(await placeGame(entry, owner));
}

/**
 * Changes a stored game, and returns what `change` made of it, or nothing if it is not stored or `change`
 * makes nothing. `change` runs again if another tab has saved meanwhile.
 */
export async function changeGame<Made extends { entry: LibraryEntry }>(
  id: string,
  change: (stored: LibraryStored) => Promise<Made | undefined>,
): Promise<Made | undefined> {
  for (let stored = await readGame(id); stored; stored = await readGame(id)) {
    const made = await change(stored);
    if (!made) break;
    if (!(await replace({ [id]: stored }, [made.entry]))) continue;
    announceChange();
    return made;
  }
  return undefined;
}

/** Keeps a review with its game, and so in backups and the insights. */
export async function saveReview(id: string, review: unknown, worker?: WorkerClient): Promise<void> {
  await changeGame(id, async (game) => ({ entry: await libraryEntry({ ...game, review }, { worker }) }));
}

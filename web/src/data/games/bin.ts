// Deleted games wait here, so that a deletion can be undone after a reload too.

import { Refusal } from "../../core/bridge/errors";
import {
  gamesCheck,
  gamesSummaries,
  type LibraryEntry,
  type LibrarySummary,
  libraryCheck,
  libraryPlace,
} from "../../core/bridge/go.gen";
import { type Message, message } from "../../core/messages/say";
import { announceChange } from "../database";
import { deviceName, playerId, viewer } from "../players";
import { snapshot } from "../round/store";
import type { Schema } from "../schema";
import { readGames, writeGames } from "./convert";
import { refreshIndex } from "./gameIndex";
import { removeGists, shelfOf } from "./gists";
import { addGames } from "./store";

export const BIN_DAYS = 30;
const DAY_MS = 24 * 60 * 60 * 1000;
const RESTORE_STEP = 200;
/** The key in `meta` of the latest dates on which the bin was looked at, and how many of them are kept. */
const DATES_KEY = "bin dates";
const DATES_KEPT = 7;

export type BinKey = Schema["bin"]["key"];

export interface Binned {
  key: BinKey;
  summary: LibrarySummary;
}

/** Moves games to the bin, and returns their keys there. */
export async function deleteGames(ids: readonly string[]): Promise<BinKey[]> {
  const deleted = Date.now();
  const keys = await writeGames(async (stores) => {
    const gists = await removeGists(stores, new Set(ids));
    return Promise.all(
      gists.map(async ({ game: { id }, gist }): Promise<BinKey> => {
        const entry = { game: await stores.games.get(id), gist } as LibraryEntry;
        const [key] = await Promise.all([stores.bin.put(entry, [deleted, id]), stores.games.delete(id)]);
        return key;
      }),
    );
  });
  announceChange();
  return keys;
}

/** Reads deleted games. Migrations pass the bin by, so an entry of an earlier release is made again from its game. */
async function readBin(keys: readonly BinKey[]): Promise<LibraryEntry[]> {
  const found = await readGames(({ bin }) => Promise.all(keys.map((key) => bin.get(key))));
  const entries = found.filter((entry): entry is LibraryEntry => entry?.game !== undefined);
  const outdated = new Set(await gamesCheck(undefined, { data: shelfOf(entries).lines }));
  const stale = entries.filter((_, index) => outdated.has(index));
  const stored = Object.fromEntries(stale.map(({ game }) => [game.id, game]));
  const remade = await libraryCheck({ stored, device: deviceName() });
  return [...entries.filter((_, index) => !outdated.has(index)), ...remade.entries];
}

async function restoreSome(keys: readonly BinKey[]): Promise<number> {
  const entries = await readBin(keys);
  // Games that stood beside it before its deletion are other games, however alike.
  const since = Math.min(...keys.map(([deleted]) => deleted));
  await addGames(await libraryPlace({ entries, since, player: playerId.peek(), device: deviceName() }));
  await writeGames(({ bin }) => Promise.all(keys.map((key) => bin.delete(key))));
  return entries.length;
}

/** Brings games back from the bin, and returns how many were in it. One that has been stored again gains its notes. */
export async function restoreGames(keys: readonly BinKey[]): Promise<number> {
  let restored = 0;
  try {
    await refreshIndex();
    for (let start = 0; start < keys.length; start += RESTORE_STEP) {
      restored += await restoreSome(keys.slice(start, start + RESTORE_STEP));
    }
    return restored;
  } finally {
    announceChange();
  }
}

export function daysLeft([deleted]: BinKey): number {
  return Math.ceil((deleted - Date.now()) / DAY_MS) + BIN_DAYS;
}

/**
 * Lets go of what has waited its time. A clock may be far ahead, so this goes by the earliest of
 * the last few dates on which it ran. Until then such games are only out of sight.
 */
async function deleteExpired(): Promise<void> {
  const today = Math.floor(Date.now() / DAY_MS);
  const noted = await readGames(({ meta }) => meta.get(DATES_KEY));
  const earlier: number[] = Array.isArray(noted) ? noted : [];
  if (earlier.includes(today)) return;
  const dates = [...earlier, today].slice(-DATES_KEPT);
  await writeGames(async ({ bin, meta }) => {
    await meta.put(dates, DATES_KEY);
    if (dates.length === DATES_KEPT)
      await bin.delete(IDBKeyRange.upperBound([(Math.min(...dates) - BIN_DAYS) * DAY_MS]));
  });
}

/** Returns the keys of the current player's games that are still in the bin, the latest deletion first. */
export async function binKeys(): Promise<BinKey[]> {
  // The bin can be read although storage is full.
  await deleteExpired().catch(() => undefined);
  const waiting = IDBKeyRange.lowerBound([Date.now() - BIN_DAYS * DAY_MS]);
  const keys = (await readGames(({ bin }) => bin.getAllKeys(waiting))).reverse();
  const isShared = snapshot.peek().players.length > 1;
  return isShared && keys.length > 0 ? (await describeBinned(keys)).map(({ key }) => key) : keys;
}

/** The refusal for a game that is not in My games: the given one, unless it is in the bin. */
export async function whyMissing(id: string, otherwise: Message): Promise<Refusal> {
  return new Refusal((await binKeys()).some(([, binned]) => binned === id) ? message("library.in-bin") : otherwise);
}

export async function describeBinned(keys: readonly BinKey[]): Promise<Binned[]> {
  const summaries = await gamesSummaries(viewer(), { data: shelfOf(await readBin(keys)).lines });
  const byId = new Map(summaries.map((summary) => [summary.id, summary]));
  return keys.flatMap((key) => {
    const summary = byId.get(key[1]);
    return summary ? [{ key, summary }] : [];
  });
}

/** Deletes for good those that the player was asked about. */
export async function emptyBin(keys: readonly BinKey[]): Promise<void> {
  await writeGames(({ bin }) => Promise.all(keys.map((key) => bin.delete(key))));
  announceChange();
}

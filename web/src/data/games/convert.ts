// Rewrites the games after a migration, a step at a time. A step is stored with how far it
// came, so a step that is cut off is simply made again, here or in another tab.
import { libraryCheck, logVersion1Games } from "../../core/bridge/go.gen";
import { conversion } from "../conversion";
import { announceChange, read, write } from "../database";
import { CONVERTING, type Converting } from "../migrations";
import { deviceName } from "../players";
import { apply } from "../round/store";
import type { ReadStores, Stores } from "../schema";
import { onceUntilDone } from "../turns";
import { addGists } from "./gists";

/** So many games can be rewritten without the page dropping a frame. */
export const STEP_GAMES = 100;

function cursorIn({ meta }: ReadStores): Promise<Converting | undefined> {
  return meta.get(CONVERTING) as Promise<Converting | undefined>;
}

/** Reports whether there is more to do. */
async function step(total: number): Promise<boolean> {
  const { cursor, ids, values } = await read(async (stores) => {
    const cursor = await cursorIn(stores);
    const rest = IDBKeyRange.lowerBound(cursor?.after ?? "", true);
    const count = cursor ? STEP_GAMES : 1;
    return {
      cursor,
      ids: await stores.games.getAllKeys(rest, count),
      values: await stores.games.getAll(rest, count),
    };
  });
  if (!cursor) return false;
  const after = ids.at(-1);
  if (after === undefined) {
    if (cursor.marks.length > 0) apply(() => logVersion1Games(cursor.marks));
    await write(({ meta }) => meta.delete(CONVERTING));
    return false;
  }
  if (total > STEP_GAMES) conversion.value = { done: cursor.done, total };
  // A game that cannot be read stays as it is.
  const stored = Object.fromEntries(ids.map((id, index) => [id, values[index]]));
  const { entries, marks } = await libraryCheck({ stored, device: deviceName(), marks: cursor.marks });
  await write(async (stores) => {
    if ((await cursorIn(stores))?.after !== cursor.after) return;
    await Promise.all(entries.map(({ game }) => stores.games.put(game, game.id)));
    await addGists(stores, entries);
    await stores.meta.put({ after, done: cursor.done + ids.length, marks } satisfies Converting, CONVERTING);
  });
  return true;
}

async function convert(): Promise<void> {
  const total = await read(async (stores) => (await cursorIn(stores)) && stores.games.count());
  if (total === undefined) return;
  try {
    let unfinished = true;
    while (unfinished) unfinished = await step(total);
  } finally {
    conversion.value = undefined;
  }
  if (total > 0) announceChange();
}

/** Resolves once every game is in today's form. After a failure the next call goes on from there. */
export const whenConverted = onceUntilDone(convert);

/** Like `read`, for what has to do with games. */
export async function readGames<T>(work: (stores: Stores<"readonly">) => Promise<T>): Promise<T> {
  await whenConverted();
  return read(work);
}

/** Like `write`, for what has to do with games. */
export async function writeGames<T>(work: (stores: Stores) => Promise<T>): Promise<T> {
  await whenConverted();
  return write(work);
}

/** Stored games by ID, as they were found. Only Go can tell whether one is sound. */
export type Values = Record<string, unknown>;

export async function valuesOf({ games }: ReadStores, ids: readonly string[]): Promise<Values> {
  return Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await games.get(id)])));
}

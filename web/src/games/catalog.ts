// Keeps the worker's catalog in step with storage, and asks it questions.
import { signal } from "@preact/signals";
import { BridgeError } from "../bridge/errors";
import { sharedWorker } from "../bridge/worker";
import { read, result, write } from "./database";
import {
  type GameList,
  listCards,
  listIds,
  listOpenings,
  loadCards,
  makeEntry,
  type Opening,
  type Query,
} from "./requests";
import { readGame } from "./store";

/** How many stored games cannot be read. They stay where they are. */
export const damagedGames = signal(0);

let loaded: string | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function sendCards(cards: readonly unknown[]): Promise<number[]> {
  const lines = cards.map((card) => (typeof card === "string" && !card.includes("\n") ? card : "") || "?");
  return loadCards(undefined, { data: new TextEncoder().encode(lines.join("\n")) });
}

/** A card is derived from its game, so a damaged one can be made again. */
async function remakeCard(id: string): Promise<string | undefined> {
  const record = await readGame(id);
  try {
    const entry = record && (await makeEntry(record));
    if (entry?.id !== id) return undefined;
    await write(async ({ cards }) => {
      if (await result(cards.count(id))) cards.put(entry.card, id);
    });
    return entry.card;
  } catch (error) {
    if (error instanceof BridgeError && error.code !== "worker-failed") return undefined;
    throw error;
  }
}

async function repair(): Promise<number[]> {
  const [ids, all] = await read(({ cards }) => Promise.all([result(cards.getAllKeys()), result(cards.getAll())]));
  for (const index of await sendCards(all)) all[index] = await remakeCard(String(ids[index]));
  return sendCards(all);
}

/** Returns when the last backup was made. */
async function synchronize(): Promise<number> {
  sharedWorker.start();
  const { state, all, lastBackup } = await read(async ({ cards, meta }) => {
    const [revision, backedUp] = await Promise.all([result(meta.get("revision")), result(meta.get("lastBackup"))]);
    const state = `${revision} ${sharedWorker.generation}`;
    const stale = state !== loaded || damagedGames.peek() > 0;
    return { state, all: stale ? await result(cards.getAll()) : undefined, lastBackup: Number(backedUp) || 0 };
  });
  if (all) {
    const damaged = await sendCards(all);
    damagedGames.value = damaged.length > 0 ? (await repair()).length : 0;
    loaded = state;
  }
  return lastBackup;
}

function current(): Promise<number> {
  const turn = queue.then(synchronize);
  queue = turn.catch(() => undefined);
  return turn;
}

export async function findGames(query: Query, limit: number): Promise<GameList & { persistent: boolean }> {
  const [lastBackup, persistent = false] = await Promise.all([
    current(),
    navigator.storage?.persisted?.().catch(() => false),
  ]);
  return { ...(await listCards({ ...query, limit, lastBackup, persistent })), persistent };
}

export async function findIds(query: Query): Promise<string[]> {
  await current();
  return listIds(query);
}

export async function findOpenings(fen: string): Promise<Opening[]> {
  await current();
  return listOpenings({ fen });
}

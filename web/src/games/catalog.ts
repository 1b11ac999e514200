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
    await write(async ({ games, cards }) => {
      if (await result(games.count(id))) cards.put(entry.card, id);
    });
    return entry.card;
  } catch (error) {
    if (error instanceof BridgeError && error.code !== "worker-failed") return undefined;
    throw error;
  }
}

/** Makes damaged and missing cards again, and returns how many games are past that. */
async function repair(): Promise<number> {
  const [gameIds, cardIds, all] = await read(({ games, cards }) =>
    Promise.all([result(games.getAllKeys()), result(cards.getAllKeys()), result(cards.getAll())]),
  );
  const ids = [...new Set([...cardIds, ...gameIds])];
  const cards = ids.map((_, index) => all[index]);
  for (const index of await sendCards(cards)) cards[index] = await remakeCard(String(ids[index]));
  return (await sendCards(cards)).length;
}

/** Returns when the last backup was made. */
async function synchronize(): Promise<number> {
  sharedWorker.start();
  const [revision, lastBackup] = await read(({ meta }) =>
    Promise.all([result(meta.get("revision")), result(meta.get("lastBackup"))]),
  );
  const state = `${revision} ${sharedWorker.generation}`;
  if (state !== loaded) {
    const [damaged, complete] = await read(async ({ games, cards }) => {
      const [all, stored] = [result(cards.getAll()), result(games.count())];
      // The worker reads the cards while the games are being counted.
      const damaged = sendCards(await all);
      damaged.catch(() => undefined);
      return [damaged, (await stored) <= (await all).length] as const;
    });
    damagedGames.value = (await damaged).length > 0 || !complete ? await repair() : 0;
    loaded = state;
  }
  return Number(lastBackup) || 0;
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

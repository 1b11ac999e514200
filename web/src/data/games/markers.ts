// An import leaves a marker in storage until it ends, so that other tabs, and the next visit, can tell of it.
import { announceChange, read, write } from "../database";
import { playerId } from "../players";
import type { ReadStores, Stores } from "../schema";

const PREFIX = "import ";
/** Without Web Locks, an import that has stored nothing for this long counts as dead. */
const SILENCE_MS = 20_000;

export interface Marker {
  key: string;
  /** The file's name, or "" for pasted text. */
  name: string;
  /** Whose import it is. A backup is everyone's. */
  player?: string | undefined;
  done: number;
  total: number;
  /** Unix milliseconds. */
  touched: number;
}

export type Advance = (stores: Stores, done: number, total: number) => Promise<unknown>;

/** The key of this tab's latest marker. */
let own: string | undefined;

export async function dismissMarker(key: string): Promise<void> {
  await write(({ meta }) => meta.delete(key));
  announceChange();
}

function allMarkers({ meta }: ReadStores): Promise<Marker[]> {
  return meta.getAll(IDBKeyRange.bound(PREFIX, `${PREFIX}\uffff`)) as Promise<Marker[]>;
}

/** The current player's imports in other tabs: those going on, and those whose tab was closed first. */
export async function otherImports(): Promise<Array<Marker & { alive: boolean }>> {
  const current = playerId.peek();
  async function others(): Promise<Marker[]> {
    const all = await read(allMarkers);
    return all.filter((each) => each?.key && each.key !== own && (each.player ?? current) === current);
  }
  const before = await others();
  if (before.length === 0) return [];
  const held = (await navigator.locks?.query())?.held;
  // Read again: an import that ended meanwhile has let go of its lock, but was not interrupted.
  return (await others())
    .filter(({ key }) => before.some((each) => each.key === key))
    .map((marker) => ({
      ...marker,
      alive: held ? held.some(({ name }) => name === marker.key) : Date.now() - marker.touched < SILENCE_MS,
    }));
}

/** Runs an import under a marker, which `advance` moves on in the transaction that stores a batch. */
export async function marked(
  { name, player }: Pick<Marker, "name" | "player">,
  work: (advance: Advance) => Promise<void>,
): Promise<void> {
  const key = `${PREFIX}${Date.now()} ${Math.random()}`;
  const advance: Advance = ({ meta }: Stores, done: number, total: number): Promise<unknown> =>
    meta.put({ key, name, player, done, total, touched: Date.now() } satisfies Marker, key);
  async function run(): Promise<void> {
    const earlier = (await otherImports()).filter((marker) => marker.name === name && !marker.alive);
    await write(async (stores) => {
      for (const marker of earlier) await stores.meta.delete(marker.key);
      await advance(stores, 0, 0);
    });
    announceChange();
    try {
      await work(advance);
    } finally {
      await dismissMarker(key).catch(() => undefined);
    }
  }
  own = key;
  // Where storage is blocked, so are locks; the database then says why.
  const canLock = await navigator.locks?.query().catch(() => undefined);
  await (canLock ? navigator.locks.request(key, run) : run());
}

// How views add to the log, and ask what it adds up to. The worker holds the current player's progress,
// and is given only the events that it lacks, so that no question reads the whole log.
import { computed } from "@preact/signals";
import {
  type LogDeed,
  type LogEvent,
  logNote,
  logPending,
  progressAdd,
  progressLoad,
  progressSave,
} from "../core/bridge/go.gen";
import { sharedWorker } from "../core/bridge/worker";
import { read, write } from "./database";
import { progressKey, whenLogUpgraded } from "./events";
import { playerIds } from "./players";
import { apply, snapshot } from "./round/store";
import type { ReadStores } from "./schema";
import { turns } from "./turns";

/** The progress is saved again once it has taken so many events. A visit reads no more than that many. */
const EVENTS_PER_SAVE = 50;

/** What the worker holds. */
interface Held {
  /** Names the worker, the player and the revision of the log. */
  name: string;
  /** The order of the latest event that it has. */
  order: number;
  /** How many events it has taken since it was loaded or saved. */
  unsaved: number;
}

const inTurn = turns();
let held: Held | undefined;

/** Logs what the current player has just done. */
export function noteEvent(...deeds: readonly LogDeed[]): void {
  apply(() => logNote(deeds));
}

/** Reads from the database. If that fails, `empty` stands in for it, but only while it has never been given an event. */
async function readLog<T>(work: (stores: ReadStores) => Promise<T>, empty: T): Promise<T> {
  try {
    await whenLogUpgraded();
    return await read(work);
  } catch (error) {
    const { events, pending } = snapshot.peek().log;
    if (events > pending) throw error;
    return empty;
  }
}

async function eventsAfter(order: number, ids: readonly string[]): Promise<LogEvent[]> {
  // The session comes first, so that an event which leaves it meanwhile is found in the database.
  const pending = logPending().filter((event) => ids.includes(event.player ?? "") && event.order > order);
  const stored = await readLog(({ events }) => {
    const ranges = ids.map((id) => IDBKeyRange.bound([id, order], [id, Number.POSITIVE_INFINITY], true));
    return Promise.all(ranges.map((range) => events.index("player").getAll(range)));
  }, []);
  return [...stored.flat(), ...pending];
}

async function bringUpToDate(ids: readonly string[]): Promise<void> {
  sharedWorker.start();
  const revision = snapshot.peek().log.revision ?? "";
  const key = progressKey(ids[0] ?? "");
  const name = `${sharedWorker.generation} ${ids} ${revision}`;
  if (held?.name !== name) {
    held = undefined;
    const save = await readLog(({ meta }) => meta.get(key), undefined);
    const data = save instanceof Uint8Array ? save : undefined;
    held = { name, order: await progressLoad(revision, { data }), unsaved: 0 };
  }
  const events = await eventsAfter(held.order, ids);
  if (events.length === 0) return;
  held.order = await progressAdd(events);
  held.unsaved += events.length;
  if (held.unsaved < EVENTS_PER_SAVE) return;
  held.unsaved = 0;
  // The answer does not wait for this. Without it, the next visit only reads more events.
  progressSave()
    .then((save) => write(({ meta }) => meta.put(new TextEncoder().encode(save), key)))
    .catch(() => undefined);
}

/** Changes with the log, but not as an event passes from the session to the database. */
const logState = computed((): string => {
  const { events, revision } = snapshot.value.log;
  return `${events} ${revision}`;
});

/** Called before the first await of a model's `ask`, it has that asked again whenever the player's progress may have changed. */
export function followProgress(): void {
  logState.value;
  playerIds.value;
}

/**
 * Makes a request about the current player's progress. It follows that as `followProgress` does,
 * and fails if stored events cannot be read.
 */
export function askProgress<Reply>(request: () => Promise<Reply>): Promise<Reply> {
  followProgress();
  return askProgressOf(playerIds.peek(), request);
}

/** Makes a request about the progress of the player who has these IDs. */
export async function askProgressOf<Reply>(ids: readonly string[], request: () => Promise<Reply>): Promise<Reply> {
  // The request is sent within the turn, but other questions need not wait for its reply.
  const { reply } = await inTurn(async () => {
    await bringUpToDate(ids);
    return { reply: request() };
  });
  return reply;
}

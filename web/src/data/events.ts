// The log's events in IndexedDB. Each is stored under its ID, so storing one again changes nothing.
import {
  type LogEvent,
  logGather,
  logPending,
  logRecount,
  logRecounted,
  logStored,
  logUpgrade,
  type Recount,
} from "../core/bridge/go.gen";
import { countEvents, EVENT_COUNT, read, write } from "./database";
import { CONVERTING, UPGRADING_LOG } from "./migrations";
import { deviceName } from "./players";
import { apply, snapshot } from "./round/store";
import { progressWasStored } from "./safekeeping/advice";
import { onceUntilDone, turns } from "./turns";

/** So many events are read or written at a time. */
export const STEP_EVENTS = 2000;

/** Whatever writes events, or needs all of them to stand still, takes its turn here. */
export const inLogTurn = turns();

/** The key in `meta` of a player's saved progress. */
export function progressKey(firstId: string): string {
  return `progress ${firstId}`;
}

/** Yields all that is stored, a step at a time. A value may be damaged. */
export async function* storedEvents(): AsyncGenerator<unknown[]> {
  let rest: IDBKeyRange | null = null;
  for (;;) {
    const [keys, values]: [string[], unknown[]] = await read(({ events }) =>
      Promise.all([events.getAllKeys(rest, STEP_EVENTS), events.getAll(rest, STEP_EVENTS)]),
    );
    if (values.length === 0) return;
    yield values;
    rest = IDBKeyRange.lowerBound(keys.at(-1), true);
  }
}

/** Hands the whole log to the worker, and returns how many values it has. */
async function gatherLog(onProgress?: (values: number) => void): Promise<number> {
  let before = 0;
  await logGather({ before, values: [] });
  for await (const values of storedEvents()) {
    await logGather({ before, values });
    before += values.length;
    onProgress?.(before);
  }
  return before;
}

/** Rewrites the events that version 2 stored, all or none. */
async function upgradeLog(): Promise<void> {
  if (!(await read(({ meta }) => meta.get(UPGRADING_LOG)))) return;
  // A new database is spared loading the worker.
  const isEmpty = (await read(({ events }) => events.count())) === 0;
  const upgraded = isEmpty ? [] : await logUpgrade({ values: await gatherLog(), device: deviceName() });
  await write(async ({ events, meta }) => {
    // Another tab may have been quicker.
    if (!(await meta.get(UPGRADING_LOG))) return;
    await Promise.all(upgraded.map((event) => events.put(event, event.id)));
    await meta.put(await events.count(), EVENT_COUNT);
    await meta.delete(UPGRADING_LOG);
  });
}

/** Resolves once every event is in today's form. */
export const whenLogUpgraded = onceUntilDone(upgradeLog);

/** Stores those of some events that are new, and counts all that are stored before and after. */
export async function addEvents(arriving: readonly LogEvent[]): Promise<{ before: number; after: number }> {
  await whenLogUpgraded();
  const counts = await write(async (stores) => {
    const before = await countEvents(stores);
    const known = await Promise.all(arriving.map(({ id }) => stores.events.getKey(id)));
    const fresh = new Map(arriving.filter((_, index) => !known[index]).map((event) => [event.id, event]));
    await Promise.all([...fresh].map(([id, event]) => stores.events.put(event, id)));
    await stores.meta.put(before + fresh.size, EVENT_COUNT);
    return { before, after: before + fresh.size };
  });
  if (counts.after > counts.before) progressWasStored();
  return counts;
}

/** Moves the session's pending events to the database. Call it in the log's turn. */
export async function storePending(): Promise<void> {
  // A receipt may bring more events, if it shows that the database has lost some.
  do {
    const pending = logPending();
    const expected = snapshot.peek().log.events;
    const counts = await addEvents(pending);
    apply(() => logStored({ ids: pending.map(({ id }) => id), expected, ...counts }));
  } while (snapshot.peek().log.pending > 0);
}

/**
 * Has the worker add up the whole log, and stores each player's progress. It also says
 * which of some rounds have ended. Call it in the log's turn, and give the session the ledger.
 */
export async function recount(rounds: readonly string[] = [], onProgress?: (values: number) => void): Promise<Recount> {
  const result = await logRecount({ values: await gatherLog(onProgress), rounds });
  await write(async ({ events, meta }) => {
    await meta.put(await events.count(), EVENT_COUNT);
    await meta.delete(IDBKeyRange.bound(progressKey(""), progressKey("\uffff")));
    for (const [id, save] of Object.entries(result.progress)) {
      await meta.put(new TextEncoder().encode(save), progressKey(id));
    }
  });
  return result;
}

/** Makes a recount, and gives the session its ledger. Call it in the log's turn. */
export async function recountForSession(): Promise<void> {
  const { ledger } = await recount();
  apply(() => logRecounted(ledger));
}

/** Stores the pending events. Only if they change the meaning of earlier ones is the log added up again. */
export function storeEvents(): Promise<void> {
  return inLogTurn(async () => {
    await storePending();
    if (snapshot.peek().log.stale) await recountForSession();
  });
}

async function catchUpTotals(): Promise<void> {
  const count = await read(countEvents);
  if (count !== snapshot.peek().log.events) await storeEvents();
}

async function catchUpGames(): Promise<void> {
  const converting = await read(({ meta }) => meta.get(CONVERTING));
  if (converting) await (await import("./games/convert")).whenConverted();
}

/** Goes on with whatever an earlier visit left undone: totals that are not the log's, or a migration. */
export async function catchUp(): Promise<void> {
  await whenLogUpgraded();
  // The totals may wait for the worker to load, and a migration should show its progress meanwhile.
  await Promise.all([catchUpTotals(), catchUpGames()]);
}

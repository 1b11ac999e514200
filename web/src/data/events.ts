// The log's events in IndexedDB. Each is stored under its ID, so storing one again changes nothing.
import { type LogEvent, logPending, logRecount, logStored } from "../core/bridge/go.gen";
import { read, write } from "./database";
import { CONVERTING } from "./migrations";
import { apply, snapshot } from "./round/store";
import { progressWasStored } from "./safekeeping/advice";
import { turns } from "./turns";

const inTurn = turns();

export function readEvents(): Promise<LogEvent[]> {
  return read(({ events }) => events.getAll());
}

/** Stores the session's pending events, with any others, and has Go bring its totals up to date. */
export function storeEvents(others: readonly LogEvent[] = []): Promise<void> {
  return inTurn(async () => {
    const pending = logPending();
    const count = await write(async ({ events }) => {
      await Promise.all([...pending, ...others].map((event) => events.put(event, event.id)));
      return events.count();
    });
    if (pending.length + others.length > 0) progressWasStored();
    apply(() => logStored({ ids: pending.map(({ id }) => id), count }));
    if (!snapshot.peek().log.stale) return;
    const all = await readEvents();
    apply(() => logRecount(all));
  });
}

/** Goes on with whatever an earlier visit left undone: a cache that is not the log's, or a migration. */
export async function catchUp(): Promise<void> {
  const [count, converting] = await read(({ events, meta }) => Promise.all([events.count(), meta.get(CONVERTING)]));
  if (count !== snapshot.peek().log.events) await storeEvents();
  if (converting) await (await import("./games/convert")).whenConverted();
}

// What views read from the log, and add to it. Go works out the totals.
import { computed } from "@preact/signals";
import { type LogEvent, logNote, logPending, playersLedger } from "../core/bridge/go.gen";
import { readEvents } from "./events";
import { playerId } from "./players";
import { apply, snapshot } from "./round/store";

/** Changes with the log and with the player, but not as an event passes from the session to the database. */
const logState = computed((): string => {
  const { events, stale } = snapshot.value.log;
  return `${playerId.value} ${events} ${stale}`;
});

/**
 * The current player's events, stored and pending, oldest first. Go must have loaded. Called before the first await
 * of a model's `ask`, it is asked again whenever they change. It fails if stored events cannot be read.
 */
export async function playerEvents(): Promise<LogEvent[]> {
  logState.value;
  // The session first: what leaves it meanwhile is then found in the database.
  const [player, pending, { heirs, first }] = [playerId.peek(), logPending(), playersLedger()];
  const stored = await readEvents().catch((error: unknown) => {
    const { log } = snapshot.peek();
    if (log.events > log.pending) throw error;
    return [];
  });
  const once = new Map([...stored, ...pending].map((event) => [event.id, event]));
  const isOwn = (event: LogEvent): boolean =>
    (event.player || heirs?.[event.source ?? ""] || first || "") === player || !!event.round?.pair?.includes(player);
  return [...once.values()].filter(isOwn).sort((a, b) => a.time - b.time);
}

/** Logs what the current player has just done. Go gives each event its ID, time and player. */
export function noteEvent(...events: ReadonlyArray<Omit<LogEvent, "id" | "time" | "player" | "source">>): void {
  for (const event of events) apply(() => logNote({ ...event, id: "", time: 0 }));
}

// Carries what waits in the session to IndexedDB. It is the only part of that store that loads with the round.
import { computed, effect } from "@preact/signals";
import { nextPaint } from "../core/timing";
import { DATABASE, EDIT_PREFIX, OLD_DRAFT_PREFIX, REVIEWING_KEY, SAFEKEEPING_PREFIX } from "./keys";
import { fromOtherTab, snapshot } from "./round/store";
import { isInstalled } from "./safekeeping/browser";

/** Offline, the rest cannot load: rounds and events then wait in the save. */
const wait = (): undefined => undefined;

const loadEvents = (): Promise<typeof import("./events")> => import("./events");

/** The tab that made a change stores it, so that two never write the save at once. */
function whenever(due: () => unknown, store: () => Promise<unknown>): void {
  const state = computed(due);
  effect(() => {
    if (state.value && !fromOtherTab.peek()) store().catch(wait);
  });
}

function hasKey(...prefixes: string[]): boolean {
  const keys = [...Object.keys(localStorage), ...Object.keys(sessionStorage)];
  return keys.some((key) => prefixes.some((prefix) => key.startsWith(prefix)));
}

/** The session must be open. */
export function keepInStore(): void {
  whenever(
    () => snapshot.value.unfiled,
    async () => (await import("./games/rounds")).fileRounds(),
  );
  whenever(
    () => snapshot.value.log.pending || snapshot.value.log.stale,
    async () => (await loadEvents()).storeEvents(),
  );
  void nextPaint()
    .then(async () => hasKey(EDIT_PREFIX, OLD_DRAFT_PREFIX) && (await import("./drafts")).finishDrafts())
    .catch(wait);
  void nextPaint()
    .then(async () => hasKey(REVIEWING_KEY) && (await import("./games/reviewing")).resumeReviewing())
    .catch(wait);
  void nextPaint()
    .then(
      async () =>
        (hasKey(SAFEKEEPING_PREFIX) || isInstalled()) && (await import("./safekeeping/advice")).checkStorage(),
    )
    .catch(wait);
  // A first visit has no database, and is spared making one.
  void nextPaint()
    .then(async () => (await indexedDB.databases?.())?.some(({ name }) => name === DATABASE) ?? true)
    .then(async (stored) => (stored || snapshot.peek().log.events > 0) && (await loadEvents()).catchUp())
    .catch(wait);
}

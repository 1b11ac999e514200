// Carries what waits in the session to IndexedDB. It is the only part of that store that loads with the round.
import { computed, effect } from "@preact/signals";
import { nextPaint } from "../core/timing";
import { DATABASE, EDIT_PREFIX, OLD_DRAFT_PREFIX, REVIEWING_KEY, SAFEKEEPING_PREFIX } from "./keys";
import { fromOtherTab, snapshot } from "./round/store";
import { isInstalled } from "./safekeeping/browser";

/** Offline, the code that stores things cannot load. Rounds and events then wait in the save for a later try. */
const leaveForLater = (): undefined => undefined;

/** The tab that made a change stores it, so that two never write the save at once. */
function whenever(due: () => unknown, store: () => Promise<unknown>): void {
  const state = computed(due);
  effect(() => {
    if (state.value && !fromOtherTab.peek()) store().catch(leaveForLater);
  });
}

function hasKey(...prefixes: string[]): boolean {
  const keys = [...Object.keys(localStorage), ...Object.keys(sessionStorage)];
  return keys.some((key) => prefixes.some((prefix) => key.startsWith(prefix)));
}

async function finishEdits(): Promise<void> {
  if (hasKey(EDIT_PREFIX, OLD_DRAFT_PREFIX)) await (await import("./drafts")).finishDrafts();
}

async function resumeReviews(): Promise<void> {
  if (hasKey(REVIEWING_KEY)) (await import("./games/reviewing")).resumeReviewing();
}

async function checkSafety(): Promise<void> {
  if (hasKey(SAFEKEEPING_PREFIX) || isInstalled()) await (await import("./safekeeping/advice")).checkStorage();
}

async function catchUpWithLog(): Promise<void> {
  // A first visit has no database, and is spared making one.
  const hasDatabase = (await indexedDB.databases?.())?.some(({ name }) => name === DATABASE) ?? true;
  if (!hasDatabase && snapshot.peek().log.events === 0) return;
  await (await import("./events")).catchUp();
  await (await import("./history")).readyHistory();
  await (await import("./badges")).awardEarlierBadges();
}

/** Stores rounds and events as they come, and goes on with what an earlier visit left undone. The session must be open. */
export function keepInStore(): void {
  whenever(
    () => snapshot.value.unfiled,
    async () => (await import("./games/rounds")).fileRounds(),
  );
  whenever(
    () => snapshot.value.log.pending || snapshot.value.log.stale,
    async () => (await import("./events")).storeEvents(),
  );
  for (const errand of [finishEdits, resumeReviews, checkSafety, catchUpWithLog]) {
    nextPaint().then(errand).catch(leaveForLater);
  }
}

// Keeps progress safe by default: asks the browser to keep it, and knows how much of it is in no backup.
import { type SafekeepingAdvice, type SafekeepingCount, safekeepingAdvise } from "../../core/bridge/go.gen";
import { countEvents, read } from "../database";
import { askToPersist, isInstalled, isPersistent, isWebKit } from "./browser";
import { closedTopics, closeTopic, isNoted, note, noteChanges, offerOnce, readBackedUp, writeBackedUp } from "./notes";

/** An offer waits until the player has seen how their round or puzzle ended. */
const OFFER_DELAY_MS = 1500;

let askedToPersist = false;
let offerIsDue = false;
let restoresUnderWay = 0;

/** Counts the stored events and games, and reads none of them. */
export async function countProgress(): Promise<SafekeepingCount> {
  const [events, games] = await read((stores) => Promise.all([countEvents(stores), stores.games.count()]));
  return { events, games };
}

/** What the player should know about their storage now. */
export async function currentAdvice(): Promise<SafekeepingAdvice & { persistent: boolean }> {
  const persistent = await isPersistent();
  const stored = await countProgress();
  const advice = safekeepingAdvise({
    stored,
    backedUp: readBackedUp(),
    lost: isNoted("lost"),
    persistent,
    webKit: isWebKit(),
    installed: isInstalled(),
    closed: closedTopics(),
  });
  writeBackedUp(advice.backedUp);
  return { ...advice, persistent };
}

async function offerAdvice(): Promise<void> {
  // What a restore has stored so far is not yet counted as backed up.
  if (restoresUnderWay > 0) return;
  const { topic } = await currentAdvice();
  if (topic) offerOnce(topic);
}

/** Call it whenever an event or a game has been stored. */
export function progressWasStored(): void {
  note("has-progress");
  if (!askedToPersist) askToPersist();
  askedToPersist = true;
  if (offerIsDue) return;
  offerIsDue = true;
  setTimeout(() => {
    offerIsDue = false;
    // The views report a failure of storage.
    offerAdvice().catch(() => undefined);
  }, OFFER_DELAY_MS);
}

/** Looks, as a visit begins, for a database that is gone and for an installed app that has none yet. */
export async function checkStorage(): Promise<void> {
  if (isNoted("has-progress")) {
    // Opening the database is what finds that it has been deleted.
    await read(async () => undefined);
  } else if (isInstalled()) {
    await offerAdvice();
  }
}

/** Call it once a backup's file has been handed over, with what was counted as the backup was made. */
export function backupWasSaved(contents: SafekeepingCount): void {
  writeBackedUp(contents);
  noteChanges.value++;
}

/** Runs a restore, and counts all that it adds as backed up, even if it stops early. */
export async function countAsBackedUp(restore: () => Promise<void>): Promise<void> {
  const before = await countProgress();
  restoresUnderWay++;
  try {
    await restore();
    closeTopic("lost");
  } finally {
    const after = await countProgress().catch(() => before);
    const { events, games } = readBackedUp();
    backupWasSaved({ events: events + after.events - before.events, games: games + after.games - before.games });
    restoresUnderWay--;
  }
}

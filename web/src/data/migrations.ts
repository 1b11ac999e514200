// Each migration leads from one version of the database to the next, and has a fixture in e2e/fixtures.
import type { IDBPDatabase, IDBPTransaction } from "idb";

type Upgrade = IDBPTransaction<unknown, string[], "versionchange">;

/** The key in `meta` that is there until every game has been rewritten. */
export const CONVERTING = "converting";

/** The key in `meta` that is there until the events have been rewritten. */
export const UPGRADING_LOG = "upgrading log";

export interface Converting {
  /** The last ID that was rewritten, and how many were. */
  after: string;
  done: number;
  /** What Go has made of the games so far. */
  marks: readonly string[];
}

/**
 * A migration runs whole or not at all, and blocks every tab, so it only changes the stores.
 * The latest one that needs the games rewritten sets CONVERTING, and games/convert.ts does that in steps.
 */
export const migrations: ReadonlyArray<(database: IDBPDatabase, upgrade: Upgrade) => void> = [
  function toVersion1(database: IDBPDatabase): void {
    database.createObjectStore("games").createIndex("round", "round");
    database.createObjectStore("cards");
    database.createObjectStore("meta");
  },
  function toVersion2(database: IDBPDatabase, upgrade: Upgrade): void {
    database.createObjectStore("events");
    database.createObjectStore("bin");
    upgrade.objectStore("games").deleteIndex("round");
  },
  function toVersion3(_: IDBPDatabase, upgrade: Upgrade): void {
    upgrade.objectStore("events").createIndex("player", ["player", "order"]);
    const meta = upgrade.objectStore("meta");
    const start: Converting = { after: "", done: 0, marks: [] };
    // If one of these fails, so does the opening, which reports it.
    void Promise.allSettled([
      upgrade.objectStore("cards").clear(),
      meta.put(start, CONVERTING),
      meta.put(true, UPGRADING_LOG),
    ]);
  },
];

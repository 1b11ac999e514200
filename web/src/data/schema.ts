// The stores of the database. docs/developers/formats.md describes them.
import type { DBSchema, IDBPObjectStore, StoreNames } from "idb";
import type { LibraryEntry, LogEvent } from "../core/bridge/go.gen";

export interface Schema extends DBSchema {
  /** A value may be damaged, or of an earlier version, so only Go reads it. */
  games: { key: string; value: unknown };
  /** The shelves of gists (see games/gists.ts), under the name that the first release gave them. */
  cards: { key: number; value: unknown };
  /** Deleted games, under the time of their deletion and their ID. */
  bin: { key: [deleted: number, id: string]; value: LibraryEntry };
  events: { key: string; value: LogEvent; indexes: { player: [player: string, order: number] } };
  meta: { key: string; value: unknown };
}

export const STORES = ["games", "cards", "bin", "events", "meta"] as const satisfies StoreNames<Schema>[];

export type Stores<Mode extends IDBTransactionMode = "readwrite"> = {
  [Name in (typeof STORES)[number]]: IDBPObjectStore<Schema, typeof STORES, Name, Mode>;
};

export type ReadStores = Stores<"readonly" | "readwrite">;

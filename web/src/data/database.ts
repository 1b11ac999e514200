// The one connection to IndexedDB.
import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { Refusal } from "../core/bridge/errors";
import { type Message, message } from "../core/messages/say";
import { dismissToast, showToast } from "../core/toasts";
import { DATABASE } from "./keys";
import { migrations } from "./migrations";
import { noteNewDatabase } from "./safekeeping/notes";
import { type ReadStores, type Schema, STORES, type Stores } from "./schema";

/** Counts the changes to the stored games, made here or in another tab. */
export const changes = signal(0);

const otherTabs = new BroadcastChannel(DATABASE);
otherTabs.onmessage = (): void => {
  changes.value++;
};

export function announceChange(): void {
  changes.value++;
  otherTabs.postMessage(null);
}

const FAILURES: Readonly<Record<string, Message>> = {
  QuotaExceededError: message("store.full"),
  VersionError: message("store.newer"),
  SecurityError: message("store.blocked"),
  InvalidStateError: message("store.blocked"),
};

function explain(error: unknown): Refusal {
  const name = error instanceof Error ? error.name : "UnknownError";
  return new Refusal(FAILURES[name] ?? message("store.unreachable", { name }));
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function disconnect(): void {
  void connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  if (!globalThis.indexedDB) throw new DOMException("", "SecurityError");
  const database = await openDB(DATABASE, migrations.length, {
    upgrade(opening, version, _, upgrade): void {
      // If the upgrade fails, so does the opening, which tells the caller.
      upgrade.done.catch(() => undefined);
      if (version === 0) noteNewDatabase();
      for (const migrate of migrations.slice(version)) migrate(opening, upgrade);
    },
    blocked: () => showToast({ topic: "old-tab", problem: true, text: message("store.old-tab") }),
    // Staying open would block a newer release in another tab.
    blocking: disconnect,
    terminated: disconnect,
  });
  dismissToast("old-tab");
  return database as IDBPDatabase<Schema>;
}

async function transact<Mode extends "readonly" | "readwrite", T>(
  database: IDBPDatabase<Schema>,
  mode: Mode,
  work: (stores: Stores<Mode>) => Promise<T>,
): Promise<T> {
  const transaction = database.transaction(STORES, mode, { durability: "strict" });
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)])) as Stores<Mode>;
  const working = work(stores).catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  });
  const [value] = await Promise.all([working, transaction.done]);
  return value;
}

async function attempt<Mode extends "readonly" | "readwrite", T>(
  mode: Mode,
  work: (stores: Stores<Mode>) => Promise<T>,
): Promise<T> {
  connection ??= connect();
  const used = connection;
  try {
    return await transact(await used, mode, work);
  } catch (error) {
    // A browser may drop a connection without a word, so the next attempt gets a fresh one.
    if (connection === used) disconnect();
    throw explain(error);
  }
}

/**
 * Reads in one transaction. Awaiting anything but its requests would end it.
 * After a failure `work` runs once more, on a fresh connection.
 */
export function read<T>(work: (stores: Stores<"readonly">) => Promise<T>): Promise<T> {
  return attempt("readonly", work).catch(() => attempt("readonly", work));
}

/** Writes all or nothing, never interleaved with another tab. Await each request, so that its failure is heard. */
export function write<T>(work: (stores: Stores) => Promise<T>): Promise<T> {
  return attempt("readwrite", work);
}

/** The key in `meta` of the number of events, which the database would take long to count. */
export const EVENT_COUNT = "events";

export async function countEvents({ events, meta }: ReadStores): Promise<number> {
  const count = await meta.get(EVENT_COUNT);
  return typeof count === "number" ? count : events.count();
}

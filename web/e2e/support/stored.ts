// What a browser has stored, as JSON and back. ../fixtures/ holds what each released format looked like.
import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import type { BrowserContext, Page } from "@playwright/test";

interface StoredDatabase {
  name: string;
  version: number;
  stores: Record<string, { indexes: Record<string, string>; entries: Array<[IDBValidKey, unknown]> }>;
}

export interface Stored {
  localStorage: Record<string, string>;
  /** A Uint8Array in them is written `{"$bytes": BASE64}`. */
  databases: StoredDatabase[];
}

/** A file of ../fixtures/, such as "v1/backup-final.jsonl". */
export function fixture(path: string): string {
  return readFileSync(new URL(`../fixtures/${path}`, import.meta.url), "utf8");
}

/** Writes a file of ../fixtures/: a text as it is, and anything else as JSON. */
export function writeFixture(path: string, contents: string | object): Promise<void> {
  const text = typeof contents === "string" ? contents : `${JSON.stringify(contents, null, 1)}\n`;
  return writeFile(new URL(`../fixtures/${path}`, import.meta.url), text);
}

/**
 * What the first release stored. It forgets a dropped round at the next move, so there are two moments:
 * with a round in progress, and after New round has dropped that one.
 */
export function storedByV1(moment: "playing" | "dropped" = "playing"): Stored {
  const { localStorage, afterNewRound, databases } = JSON.parse(fixture("v1/storage.json"));
  return { localStorage: moment === "dropped" ? afterNewRound : localStorage, databases };
}

/** Opens a tab of the site's origin in which none of its scripts run. */
async function bareTab(context: BrowserContext, site: string): Promise<Page> {
  const page = await context.newPage();
  await page.route("**/bare.html", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${site}bare.html`);
  return page;
}

/** Fills a fresh context's storage. Call it before opening the page, which is at the base URL unless given. */
export async function layStorage(context: BrowserContext, stored: Stored, site = ""): Promise<void> {
  const page = await bareTab(context, site);
  await page.evaluate(async (json: string): Promise<void> => {
    const given: Stored = JSON.parse(json, (_, value) =>
      value?.$bytes === undefined ? value : Uint8Array.from(atob(value.$bytes), (byte) => byte.charCodeAt(0)),
    );
    for (const [key, value] of Object.entries(given.localStorage)) localStorage.setItem(key, value);
    for (const { name, version, stores } of given.databases) {
      const request = indexedDB.open(name, version);
      request.onupgradeneeded = (): void => {
        for (const [storeName, { indexes, entries }] of Object.entries(stores)) {
          const store = request.result.createObjectStore(storeName);
          for (const [index, path] of Object.entries(indexes)) store.createIndex(index, path);
          for (const [key, value] of entries) store.put(value, key);
        }
      };
      await new Promise((resolve, reject) => Object.assign(request, { onsuccess: resolve, onerror: reject }));
      request.result.close();
    }
  }, JSON.stringify(stored));
  await page.close();
}

/** Reads all of a context's localStorage and IndexedDB. */
export async function readStorage(context: BrowserContext, site = ""): Promise<Stored> {
  const page = await bareTab(context, site);
  const json = await page.evaluate(async (): Promise<string> => {
    const result = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((resolve, onerror) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror }));
    const databases: StoredDatabase[] = [];
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      const stores: StoredDatabase["stores"] = {};
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        const indexes = Object.fromEntries([...store.indexNames].map((index) => [index, store.index(index).keyPath]));
        const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
        stores[storeName] = { indexes, entries: keys.map((key, at) => [key, values[at]]) };
      }
      databases.push({ name, version: database.version, stores });
      database.close();
    }
    const local = Object.fromEntries(Object.entries(localStorage).sort());
    return JSON.stringify({ localStorage: local, databases }, (_, value) =>
      value instanceof Uint8Array
        ? { $bytes: btoa(Array.from(value, (byte) => String.fromCharCode(byte)).join("")) }
        : value,
    );
  });
  await page.close();
  return JSON.parse(json);
}

// Gists are stored on shelves of about a hundred, because reading 10,000 values one by one is slow.
import type { Stores } from "../schema";

const SHELF_SIZE = 100;

/** The part of an entry that a shelf holds. */
export interface Gist {
  game: { id: string };
  /** A line that Go writes and reads. */
  gist: string;
}

export interface Shelf {
  /** The games' IDs, with spaces between them. */
  ids: string;
  /** A line of UTF-8 for each ID, ready to send to the worker. */
  lines: Uint8Array;
}

export function isShelf(value: unknown): value is Shelf {
  const shelf = value as Partial<Shelf> | undefined;
  return typeof shelf?.ids === "string" && shelf.lines instanceof Uint8Array;
}

export function gistsOn({ ids, lines }: Shelf): Gist[] {
  const gists = new TextDecoder().decode(lines).split("\n");
  return ids.split(" ").map((id, index) => ({ game: { id }, gist: gists[index] ?? "" }));
}

export function shelfOf(gists: readonly Gist[]): Shelf {
  const text = gists.map(({ gist }) => `${gist}\n`).join("");
  return { ids: gists.map(({ game }) => game.id).join(" "), lines: new TextEncoder().encode(text) };
}

export function linesOf(shelves: readonly Shelf[]): Uint8Array {
  const all = new Uint8Array(shelves.reduce((size, { lines }) => size + lines.length, 0));
  let offset = 0;
  for (const { lines } of shelves) {
    all.set(lines, offset);
    offset += lines.length;
  }
  return all;
}

/** Marks the gists as changed, so that every tab loads them again before it next answers. */
export async function revise({ meta }: Stores): Promise<void> {
  await meta.put(`${Date.now()} ${Math.random()}`, "revision");
}

export async function addGists(stores: Stores, gists: readonly Gist[]): Promise<void> {
  if (gists.length === 0) return;
  await revise(stores);
  const last = await stores.cards.openCursor(null, "prev");
  const shelved = isShelf(last?.value) ? gistsOn(last.value) : [];
  const hasRoom = shelved.length > 0 && shelved.length < SHELF_SIZE;
  const all = hasRoom ? [...shelved, ...gists] : gists;
  const lastKey = Number(last?.key) || 0;
  let key = hasRoom ? lastKey : lastKey + 1;
  for (let start = 0; start < all.length; start += SHELF_SIZE) {
    await stores.cards.put(shelfOf(all.slice(start, start + SHELF_SIZE)), key);
    key++;
  }
}

/** A gist that changes goes to the last shelf. So while a comment is being written, its saves need not read the others. */
async function shelvesToSearch({ cards }: Stores, ids: ReadonlySet<string>): Promise<[number[], unknown[]]> {
  const last = await cards.openCursor(null, "prev");
  const onLast = isShelf(last?.value) ? last.value.ids.split(" ") : [];
  if (last && [...ids].every((id) => onLast.includes(id))) return [[last.key], [last.value]];
  return Promise.all([cards.getAllKeys(), cards.getAll()]);
}

/** Takes games' gists off the shelves, and returns them. */
export async function removeGists(stores: Stores, ids: ReadonlySet<string>): Promise<Gist[]> {
  if (ids.size === 0) return [];
  await revise(stores);
  const [keys, shelves] = await shelvesToSearch(stores, ids);
  const removed: Gist[] = [];
  for (const [index, key] of keys.entries()) {
    const shelf = shelves[index];
    if (!isShelf(shelf) || !shelf.ids.split(" ").some((id) => ids.has(id))) continue;
    const gists = gistsOn(shelf);
    const kept = gists.filter(({ game }) => !ids.has(game.id));
    await (kept.length > 0 ? stores.cards.put(shelfOf(kept), key) : stores.cards.delete(key));
    removed.push(...gists.filter(({ game }) => ids.has(game.id)));
  }
  return removed;
}

// Gists are derived, so those that are damaged or missing are made again from their games.
import { gamesCheck, libraryCheck } from "../../core/bridge/go.gen";
import type { ReadStores } from "../schema";
import { readGames, writeGames } from "./convert";
import { addGists, type Gist, gistsOn, isShelf, revise, shelfOf } from "./gists";

async function survey({ games, cards }: ReadStores): Promise<{ ids: string[]; shelved: Gist[]; sound: boolean }> {
  const [keys, shelves] = await Promise.all([games.getAllKeys(), cards.getAll()]);
  return { ids: keys.map(String), shelved: shelves.filter(isShelf).flatMap(gistsOn), sound: shelves.every(isShelf) };
}

async function remakeGist(id: string): Promise<string | undefined> {
  const { entries } = await libraryCheck({ stored: { [id]: await readGames(({ games }) => games.get(id)) } });
  return entries[0]?.gist;
}

/** Gives each stored game one sound gist. It returns whether that changed any, and how many games are past help. */
export async function repairGists(): Promise<{ changed: boolean; damaged: number }> {
  const { ids, shelved, sound } = await readGames(survey);
  const unreadable = new Set(await gamesCheck(undefined, { data: shelfOf(shelved).lines }));
  const good = new Set(shelved.filter((_, index) => !unreadable.has(index)).map(({ game }) => game.id));
  const remade = new Map<string, string | undefined>();
  for (const id of ids) if (!good.has(id)) remade.set(id, await remakeGist(id));
  const damaged = [...remade.values()].filter((gist) => !gist).length;
  if (sound && damaged === remade.size && shelved.length === ids.length - damaged) return { changed: false, damaged };

  await writeGames(async (stores) => {
    // Another tab may have added or deleted games meanwhile.
    const now = await survey(stores);
    const gists = new Map([...now.shelved.map(({ game, gist }) => [game.id, gist] as const), ...remade]);
    await stores.cards.clear();
    await revise(stores);
    await addGists(
      stores,
      now.ids.map((id) => ({ game: { id }, gist: gists.get(id) ?? "" })).filter(({ gist }) => gist),
    );
  });
  return { changed: true, damaged };
}

// Gists are derived, so those that are damaged or missing are made again from their games.
import { gamesCheck, libraryCheck } from "../../core/bridge/go.gen";
import { conversion } from "../conversion";
import { deviceName } from "../players";
import type { ReadStores } from "../schema";
import { readGames, STEP_GAMES, valuesOf, writeGames } from "./convert";
import { addGists, type Gist, gistsOn, isShelf, revise, shelfOf } from "./gists";

async function survey({ games, cards }: ReadStores): Promise<{ ids: string[]; shelved: Gist[]; sound: boolean }> {
  const [keys, shelves] = await Promise.all([games.getAllKeys(), cards.getAll()]);
  return { ids: keys.map(String), shelved: shelves.filter(isShelf).flatMap(gistsOn), sound: shelves.every(isShelf) };
}

/** Returns the gists of some games by ID, with none for a game that cannot be read. */
async function remakeGists(ids: readonly string[]): Promise<Map<string, string | undefined>> {
  const remade = new Map<string, string | undefined>(ids.map((id) => [id, undefined]));
  try {
    for (let done = 0; done < ids.length; done += STEP_GAMES) {
      if (ids.length > STEP_GAMES) conversion.value = { done, total: ids.length };
      const stored = await readGames((stores) => valuesOf(stores, ids.slice(done, done + STEP_GAMES)));
      const { entries } = await libraryCheck({ stored, device: deviceName() });
      for (const { game, gist } of entries) remade.set(game.id, gist);
    }
  } finally {
    conversion.value = undefined;
  }
  return remade;
}

/** Gives each stored game one sound gist. It returns whether that changed any, and how many games are past help. */
export async function repairGists(): Promise<{ changed: boolean; damaged: number }> {
  const { ids, shelved, sound } = await readGames(survey);
  const unreadable = new Set(await gamesCheck(undefined, { data: shelfOf(shelved).lines }));
  const good = new Set(shelved.filter((_, index) => !unreadable.has(index)).map(({ game }) => game.id));
  const remade = await remakeGists(ids.filter((id) => !good.has(id)));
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

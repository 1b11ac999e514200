// Writes a backup. It passes through the worker a few lines at a time, so it can be as large as storage.
import { wasRefused } from "../core/bridge/errors";
import { backupWrite, type LibraryContents } from "../core/bridge/go.gen";
import type { Message } from "../core/messages/say";
import { finishDrafts } from "./drafts";
import { storedEvents, whenLogUpgraded } from "./events";
import { readGames } from "./games/convert";
import { fileRounds } from "./games/rounds";
import { currentSave } from "./round/store";

const PART_GAMES = 200;

export interface Backup {
  file: Blob;
  /** When it was made, in Unix milliseconds. */
  saved: number;
  games: number;
  /** Why the database could not be read. The backup then has the session alone. */
  missing?: Message;
}

async function listGames(): Promise<{ ids: string[]; missing?: Message }> {
  try {
    await whenLogUpgraded();
    return { ids: await readGames(({ games }) => games.getAllKeys()) };
  } catch (error) {
    if (!wasRefused(error)) throw error;
    return { ids: [], missing: error.reason };
  }
}

/** Writes all that is stored, or as much as can be read, as one file. */
export async function makeBackup(
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<Backup> {
  const parts: Blob[] = [];
  async function add(contents: LibraryContents): Promise<void> {
    parts.push(new Blob([await backupWrite(contents, { signal })]));
  }
  await fileRounds();
  await finishDrafts();
  const saved = Date.now();
  // The session comes first, so that whatever leaves it meanwhile is found in the database.
  const play = currentSave();
  const { ids, missing } = await listGames();
  await add({ head: { saved, games: ids.length, sections: { play }, partial: missing !== undefined } });
  if (!missing) for await (const events of storedEvents()) await add({ events });
  for (let done = 0; done < ids.length; done += PART_GAMES) {
    onProgress(done, ids.length);
    const part = ids.slice(done, done + PART_GAMES);
    const range = IDBKeyRange.bound(part[0], part.at(-1));
    await add({ games: await readGames(({ games }) => games.getAll(range)) });
  }
  await add({ last: true });
  return { file: new Blob(parts), saved, games: ids.length, missing };
}

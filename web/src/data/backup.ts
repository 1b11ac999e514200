// A backup passes through the worker a few lines at a time, so it can be as large as storage.
import { Refusal, reasonOf, wasRefused } from "../core/bridge/errors";
import {
  backupRead,
  backupWrite,
  type LibraryBackupHeader,
  type LibraryBackupProgress,
  type LibraryBatch,
  type LibraryContents,
  logMergePuzzles,
  roundMerge,
} from "../core/bridge/go.gen";
import { type Message, message } from "../core/messages/say";
import { finishDrafts } from "./drafts";
import { readEvents, storeEvents } from "./events";
import { readGames } from "./games/convert";
import { refreshIndex } from "./games/gameIndex";
import { fileRounds, roundGoesOn } from "./games/rounds";
import { presentPlayers } from "./players";
import { apply, currentSave, snapshot } from "./round/store";

const PART_BYTES = 128 << 10;
const PART_GAMES = 200;
const LINE_FEED = 10;

export interface Backup {
  file: Blob;
  /** Unix milliseconds. */
  saved: number;
  games: number;
  /** Why the database could not be read. The backup then has the session alone. */
  missing?: Message;
}

async function readDatabase(): Promise<{ ids: string[]; events: unknown[]; missing?: Message }> {
  try {
    return { events: await readEvents(), ids: await readGames(({ games }) => games.getAllKeys()) };
  } catch (error) {
    if (!wasRefused(error)) throw error;
    return { ids: [], events: [], missing: error.reason };
  }
}

/** Writes all that is stored, or as much as can be read, as one file. */
export async function makeBackup(
  signal: AbortSignal,
  onProgress: (done: number, total: number) => void,
): Promise<Backup> {
  await fileRounds();
  await finishDrafts();
  // The session first: what leaves it meanwhile is then found in the database.
  const [saved, play] = [Date.now(), currentSave()];
  const { ids, events, missing } = await readDatabase();
  const parts: Blob[] = [];
  const add = async (contents: LibraryContents): Promise<unknown> =>
    parts.push(new Blob([await backupWrite(contents, { signal })]));
  const { first } = snapshot.peek();
  await add({ head: { saved, games: ids.length, sections: { play }, first, partial: missing !== undefined }, events });
  for (let done = 0; done < ids.length; done += PART_GAMES) {
    onProgress(done, ids.length);
    const range = IDBKeyRange.bound(ids[done], ids[Math.min(done + PART_GAMES, ids.length) - 1]);
    await add({ games: await readGames(({ games }) => games.getAll(range)) });
  }
  await add({ last: true });
  return { file: new Blob(parts), saved, games: ids.length, missing };
}

/** Cuts a file into pieces that end at a line break. */
async function* wholeLines(blob: Blob, partBytes: number): AsyncGenerator<Uint8Array> {
  for (let start = 0, size = partBytes; start < blob.size; ) {
    const bytes = new Uint8Array(await blob.slice(start, start + size).arrayBuffer());
    const length = start + size >= blob.size ? bytes.length : bytes.lastIndexOf(LINE_FEED) + 1;
    if (length > 0) yield bytes.subarray(0, length);
    size = length > 0 ? partBytes : size * 2;
    start += length;
  }
}

/** Where a restore tells how it goes. */
export interface Restoring {
  signal: AbortSignal;
  /** Stores a batch of games. */
  keep(batch: LibraryBatch): Promise<void>;
  notes: Message[];
  problems: Message[];
}

function restoreSections({ sections, partial }: LibraryBackupHeader, marks: readonly string[], to: Restoring): void {
  const { play, puzzles } = sections;
  const [before, { round, log }] = [to.problems.length, snapshot.peek()];
  try {
    if (play) apply(() => roundMerge({ save: play, marks }));
  } catch (error) {
    to.problems.push(message("backup.session-failed", { why: reasonOf(error) }));
  }
  try {
    if (puzzles) apply(() => logMergePuzzles(puzzles));
  } catch (error) {
    to.problems.push(message("backup.puzzles-failed", { why: reasonOf(error) }));
  }
  if (partial) to.notes.push(message("backup.was-partial"));
  else if (play && to.problems.length === before) to.notes.push(message("backup.restored"));
  const players = presentPlayers().length;
  if (players > 1) to.notes.push(message("backup.players", { count: players }));
  if (log.reset) to.notes.push(message("backup.stays-reset"));
  if (snapshot.peek().round.id !== round.id && roundGoesOn()) to.notes.push(message("backup.round-in-play"));
}

/** Joins a backup to what is here, and destroys neither. `whole` is as `libraryInspect` says. */
export async function restoreBackup(blob: Blob, whole: boolean, to: Restoring): Promise<void> {
  let progress: LibraryBackupProgress = { lines: 0, marks: [] };
  let head: LibraryBackupHeader | undefined;
  let ended = false;
  await refreshIndex();
  for await (const data of wholeLines(blob, whole ? blob.size : PART_BYTES)) {
    const part = await backupRead(progress, { data, signal: to.signal });
    [progress, head, ended] = [part.progress, head ?? part.head, ended || part.ended];
    if (part.events) await storeEvents(part.events);
    await to.keep({ ...part, total: head?.games ?? 0 });
  }
  const stored = await readGames(({ games }) => games.count());
  // Last, since the games tell whether a tally of version 1 is this device's own.
  if (head) restoreSections(head, progress.marks, to);
  await fileRounds();
  const count = (await readGames(({ games }) => games.count())) - stored;
  if (count > 0) to.notes.push(message("backup.rounds-kept", { count }));
  if (!ended) throw new Refusal(message("backup.cut-short"));
}

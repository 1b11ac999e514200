// Brings files and pasted text into My games.
import { Refusal } from "../../core/bridge/errors";
import { gamesLikelyOwner, type LibraryBatch, libraryImport, libraryInspect } from "../../core/bridge/go.gen";
import { message } from "../../core/messages/say";
import { askGames, refreshIndex } from "../../data/games/gameIndex";
import { marked } from "../../data/games/markers";
import { addGames, keepFileOrder } from "../../data/games/store";
import { introducePlayer, playerId, viewer } from "../../data/players";
import { restoreBackup } from "../../data/restore";
import { countAsBackedUp } from "../../data/safekeeping/advice";
import { runJob, showProgress, whyStopped } from "./job";
import { ImportTally } from "./tally";
import { askWhoIsWho, describeArrivals } from "./WhoIsWho";

/** Enough of a file to tell a backup from other records. */
const START_BYTES = 256 << 10;

interface Source {
  /** Empty for pasted text. */
  name: string;
  blob: Blob;
}

type Keep = (batch: LibraryBatch) => Promise<void>;

/** The values with which a message names a source. */
export function sourceNamed(name: string): { from: string; name: string } {
  return { from: name ? "file" : "text", name };
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new Refusal(message("games.import.unreadable"));
  }
}

/** The worker reads ahead while the batches are stored in order. */
async function importRecords(data: Uint8Array, player: string, keep: Keep, signal: AbortSignal): Promise<void> {
  const failed = new AbortController();
  let stored = Promise.resolve();
  const stop = (): void => failed.abort();
  const onProgress = (batch: LibraryBatch): void => {
    stored = stored.then(() => keep(batch));
    stored.catch(stop);
  };
  signal.throwIfAborted();
  signal.addEventListener("abort", stop);
  try {
    await refreshIndex();
    await libraryImport({ added: Date.now(), player }, { data, signal: failed.signal, onProgress });
  } finally {
    await stored;
  }
}

function restore(blob: Blob, inOnePiece: boolean, keep: Keep, tally: ImportTally, signal: AbortSignal): Promise<void> {
  return restoreBackup(blob, inOnePiece, {
    signal,
    askWhoIsWho: (newcomers) => askWhoIsWho(newcomers, signal),
    keepGames: keep,
    showProgress: (share) => showProgress({ done: Math.floor(100 * share), total: 100, inPercent: true }),
    noteArrivals: (arrivals) => tally.notes.push(...describeArrivals(arrivals)),
    note: (news) => tally.notes.push(news),
    noteFault: (fault) => tally.stop(fault),
  });
}

async function importSource({ name, blob }: Source, tally: ImportTally, signal: AbortSignal): Promise<void> {
  showProgress({
    label: message("games.job.importing-source", sourceNamed(name)),
    done: 0,
    total: 0,
    inPercent: false,
  });
  const start = await bytesOf(blob.slice(0, START_BYTES));
  const { backup, whole, limit } = await libraryInspect(undefined, { data: start, signal });
  let done = 0;
  tally.personal &&= !backup;
  await marked({ name, player: backup ? undefined : tally.player }, async (advance) => {
    async function keep(batch: LibraryBatch): Promise<void> {
      const { entries = [], problems = [], total } = batch;
      signal.throwIfAborted();
      done += entries.length + problems.length;
      tally.count(batch, await addGames(entries, (stores) => advance(stores, done, total)));
      if (!backup) showProgress({ done, total });
    }
    if (backup) return countAsBackedUp(() => restore(blob, whole, keep, tally, signal));
    introducePlayer();
    // One byte past the limit is enough for a refusal, however large the file.
    const data = await bytesOf(blob.slice(0, limit + 1));
    const earlier = tally.ids.length;
    return importRecords(data, tally.player, keep, signal).finally(() =>
      // The games are stored even if this fails, and the next import of the file puts them in order.
      keepFileOrder(tally.ids.slice(earlier)).catch(() => undefined),
    );
  });
}

/** Imports games and restores backups. What was stored before a failure or a cancellation is kept. */
function importAll(sources: readonly Source[]): Promise<void> {
  return runJob(message("games.job.importing"), async (signal) => {
    const tally = new ImportTally(playerId.peek());
    const importer = viewer();
    for (const source of sources) {
      tally.file = sources.length > 1 ? source.name : undefined;
      try {
        await importSource(source, tally, signal);
      } catch (error) {
        if (signal.aborted) tally.file = undefined;
        tally.stop(whyStopped(error, signal));
        if (signal.aborted) break;
      }
    }
    // The games are stored, and a name can still be chosen in the insights.
    const owner = await askGames(() => gamesLikelyOwner({ viewer: importer, ids: tally.ids })).catch(() => null);
    return { ...tally.report(), owner: owner ?? undefined };
  });
}

export function importText(text: string): Promise<void> {
  return importAll([{ name: "", blob: new Blob([text]) }]);
}

export function importFiles(files: FileList): Promise<void> {
  return importAll([...files].map((file) => ({ name: file.name, blob: file })));
}

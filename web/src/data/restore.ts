// Joins a backup to what is on this device, and destroys neither. The file has its events before its games,
// and that is the order of work too: first who is who, then the log and the session, and then the games.
import { Refusal } from "../core/bridge/errors";
import {
  backupClose,
  backupEvents,
  backupOpen,
  backupRead,
  backupSummary,
  type LibraryBackupSummary,
  type LibraryBatch,
  logRecounted,
  type RoundNewcomer,
  type RoundPlayer,
  restoreRecognise,
  restoreSession,
  restoreSituation,
  restoreWelcome,
} from "../core/bridge/go.gen";
import { type Message, message } from "../core/messages/say";
import { awardBadges } from "./badges";
import { addEvents, inLogTurn, recount, recountForSession, STEP_EVENTS, storePending } from "./events";
import { readGames } from "./games/convert";
import { refreshIndex } from "./games/gameIndex";
import { beforeFiling, fileRounds, roundGoesOn } from "./games/rounds";
import { apply, snapshot } from "./round/store";

const PART_BYTES = 128 << 10;
const LINE_FEED = 10;

/** The shares of the work on events that are done once they have been read, and once they have been stored. */
const SHARE_READ = 0.2;
const SHARE_STORED = 0.75;

/** Whose progress a backup brought. */
export interface Arrivals {
  /** Players whom the device knew already, unless the backup had nothing new. */
  known: RoundPlayer[];
  /** The others. Each is a new player, unless `is` names one of this device. */
  newcomers: readonly RoundNewcomer[];
}

/** What a restore needs from the view that runs it. */
export interface RestoreHost {
  signal: AbortSignal;
  /** Asks who some players are, and returns them with the answers. */
  askWhoIsWho(newcomers: readonly RoundNewcomer[]): Promise<readonly RoundNewcomer[]>;
  keepGames(batch: LibraryBatch): Promise<void>;
  /** Takes the share of the work that is done, from 0 to 1. */
  showProgress(share: number): void;
  noteArrivals(arrivals: Arrivals): void;
  note(news: Message): void;
  noteFault(fault: Message): void;
}

/** Cuts a file into pieces that end at a line break. */
async function* wholeLines(blob: Blob, partBytes: number): AsyncGenerator<Uint8Array> {
  let start = 0;
  let size = partBytes;
  while (start < blob.size) {
    const bytes = new Uint8Array(await blob.slice(start, start + size).arrayBuffer());
    const length = start + size >= blob.size ? bytes.length : bytes.lastIndexOf(LINE_FEED) + 1;
    if (length > 0) yield bytes.subarray(0, length);
    size = length > 0 ? partBytes : size * 2;
    start += length;
  }
}

function countGames(): Promise<number> {
  return readGames(({ games }) => games.count());
}

class Restore {
  private storedEvents = 0;
  /** The share of the file that comes before its games. It is unset until the log has been restored. */
  private logShare: number | undefined;

  constructor(private readonly host: RestoreHost) {}

  /** Reports whether the file had its last line. */
  async run(blob: Blob, partBytes: number): Promise<boolean> {
    const { host } = this;
    let bytesRead = 0;
    let ended = false;
    for await (const data of wholeLines(blob, partBytes)) {
      const part = await backupRead(undefined, { data, signal: host.signal });
      for (const fault of part.faults ?? []) host.noteFault(fault);
      if (part.entries) await this.restoreLogOnce(bytesRead / blob.size);
      if (part.entries ?? part.problems) await host.keepGames(part);
      bytesRead += data.length;
      ended ||= part.ended;
      const share = bytesRead / blob.size;
      host.showProgress(this.logShare === undefined ? share * SHARE_READ : share);
    }
    await this.restoreLogOnce(1);
    await inLogTurn(() => this.storeLateEvents());
    return ended;
  }

  private async restoreLogOnce(logShare: number): Promise<void> {
    if (this.logShare !== undefined) return;
    this.logShare = logShare;
    const backup = await backupSummary(undefined, { signal: this.host.signal });
    const { hasHistory, newcomers } = restoreSituation(backup.players);
    const whole = !hasHistory && (await countGames()) === 0;
    const known = backup.players.filter((player) => !player.removed && restoreRecognise(player));
    const answers = whole || newcomers.length === 0 ? newcomers : await this.host.askWhoIsWho(newcomers);
    const eventsBefore = snapshot.peek().log.events;
    await inLogTurn(async () => {
      if (!whole) apply(() => restoreWelcome(answers));
      await storePending();
      await this.storeEvents(backup.events);
      await this.restoreSession(backup, whole);
    });
    const bringsNews = snapshot.peek().log.events > eventsBefore;
    if (backup.partial) this.host.note(message("backup.was-partial"));
    else if (whole && backup.save) this.host.note(message("backup.restored"));
    else if (backup.save) this.host.note(message(bringsNews ? "backup.merged" : "backup.nothing-new"));
    this.host.noteArrivals({
      known: bringsNews ? known : [],
      newcomers: whole ? answers.map(({ is, ...player }) => player) : answers,
    });
  }

  private showLogProgress(from: number, to: number, done: number): void {
    this.host.showProgress((this.logShare ?? 0) * (from + (to - from) * Math.min(done, 1)));
  }

  /** Stores those of the backup's events that have been read and not yet stored. `total` is for the progress. */
  private async storeEvents(total?: number): Promise<void> {
    for (;;) {
      const events = await backupEvents({ from: this.storedEvents, count: STEP_EVENTS }, { signal: this.host.signal });
      if (events.length === 0) return;
      await addEvents(events);
      this.storedEvents += events.length;
      if (total) this.showLogProgress(SHARE_READ, SHARE_STORED, this.storedEvents / total);
    }
  }

  /** Version 1 gives an event with its last line, and an editor may have moved others among the games. */
  private async storeLateEvents(): Promise<void> {
    const before = this.storedEvents;
    await this.storeEvents();
    if (this.storedEvents === before) return;
    await storePending();
    await recountForSession();
  }

  private async restoreSession(backup: LibraryBackupSummary, whole: boolean): Promise<void> {
    const { save, openRounds = [] } = backup;
    const before = snapshot.peek();
    const rounds = [...openRounds, ...restoreSituation([]).openRounds];
    const total = before.log.events + backup.events;
    const { ledger, ended } = await recount(rounds, (done) => this.showLogProgress(SHARE_STORED, 1, done / total));
    apply(() => (save ? restoreSession({ save, ledger, ended, whole }) : logRecounted(ledger)));

    if (before.log.reset) this.host.note(message("backup.stays-reset"));
    const hasOtherRound = snapshot.peek().round.id !== before.round.id;
    if (hasOtherRound && roundGoesOn()) this.host.note(message("backup.round-in-play"));
  }
}

/** `inOnePiece` is set for a file that can't be cut at its line feeds. */
export async function restoreBackup(blob: Blob, inOnePiece: boolean, host: RestoreHost): Promise<void> {
  await refreshIndex();
  await backupOpen();
  try {
    // The rounds of the backup's session are filed last, since most of them are among its games too.
    const { ended, games } = await beforeFiling(async () => ({
      ended: await new Restore(host).run(blob, inOnePiece ? blob.size : PART_BYTES),
      games: await countGames(),
    }));
    await fileRounds();
    const count = (await countGames()) - games;
    if (count > 0) host.note(message("backup.rounds-kept", { count }));
    await awardBadges();
    if (!ended) throw new Refusal(message("backup.cut-short"));
  } finally {
    // The worker lets go of the events. If it has stopped, it holds none.
    backupClose().catch(() => undefined);
  }
}

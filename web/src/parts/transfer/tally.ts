import type { LibraryBatch } from "../../core/bridge/go.gen";
import { type Message, message } from "../../core/messages/say";
import type { Additions } from "../../data/games/store";
import { isFault, type Remark, type Report } from "./job";

/** Adds up what became of an import's files. */
export class ImportTally {
  /** The file being read, if there are several. */
  file: string | undefined;
  /** Whether the report is for the importing player alone. A backup concerns everyone on the device. */
  personal = true;
  /** What a backup brought besides games. */
  readonly notes: Message[] = [];

  /** Those of all the games that were read. */
  readonly ids: string[] = [];

  private readonly counts = { read: 0, added: 0, updated: 0, flipped: 0, positions: 0 };
  private readonly stops: Remark[] = [];
  private readonly problems: Remark[] = [];
  private readonly notices: Remark[] = [];

  /** `player` gets the games, even if someone else takes over meanwhile. */
  constructor(readonly player: string) {}

  count(batch: LibraryBatch, { added, updated }: Additions): void {
    const { entries = [], problems = [], notices = [], flipped = 0, positions = 0 } = batch;
    const { counts, file } = this;
    counts.read += entries.length;
    counts.added += added;
    counts.updated += updated;
    counts.flipped += flipped;
    counts.positions += positions;
    for (const { game } of entries) this.ids.push(game.id);
    for (const says of problems) this.problems.push({ says, file });
    for (const says of notices) this.notices.push({ says, file });
  }

  stop(says: Message): void {
    this.stops.push({ says, file: this.file });
  }

  report(): Report {
    const { stops, problems, notices } = this;
    const { read, added, updated, flipped, positions } = this.counts;
    const known = read - added - updated;
    const summary = [
      (read > 0 || stops.length === 0) && message("games.import.added", { count: added }),
      updated > 0 && message("games.import.updated", { count: updated }),
      known > 0 && message("games.import.known", { count: known }),
      problems.length > 0 && message("games.import.unread", { count: problems.length }),
      flipped > 0 && message("games.import.flipped", { count: flipped }),
      positions > 0 && message("games.import.positions", { count: positions }),
      ...this.notes,
    ].filter((said) => said !== false);
    const label = message(positions > 0 ? "games.import.open-position" : "games.import.open-game");
    const only = read === 1 ? { id: this.ids[0] ?? "", label } : undefined;
    const failed = problems.length > 0 || stops.some(isFault);
    return { stops, summary, problems, notices, only, failed, player: this.personal ? this.player : undefined };
  }
}

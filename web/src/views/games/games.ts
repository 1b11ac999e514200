import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { GameList, LibraryQuery } from "../../core/bridge/go.gen";
import { message } from "../../core/messages/say";
import type { Answer } from "../../core/model";
import { BIN_DAYS, type BinKey, binKeys, deleteGames } from "../../data/games/bin";
import { findGames, findIds } from "../../data/games/gameIndex";
import { refreshRound, resumeRound } from "../../data/games/rounds";
import { type Departure, readListState, writeListState } from "./address";
import { restore } from "./bin";
import { Listing, PAGE_SIZE } from "./listing";

/** Safari refuses a page that rewrites its URL on every key. */
const URL_DELAY_MS = 300;

/** The list of stored games. */
export class Games extends Listing {
  readonly query = signal<LibraryQuery>({ player: "", result: "" });
  /** The row to return to, until the list has done so. */
  readonly departure = signal<Departure | undefined>(undefined);
  /** What was deleted on this visit to the list, latest last. Undo has no timer. */
  readonly deletions = signal<ReadonlyArray<readonly BinKey[]>>([]);
  readonly list: ReadonlySignal<Answer<GameList>>;
  readonly binned: ReadonlySignal<Answer<readonly BinKey[]>>;
  private recording: number | undefined;

  constructor() {
    super();
    this.watch(() => this.followAddress());
    this.list = this.askStore(() => findGames(this.query.value, this.limit.value));
    this.binned = this.askStore(binKeys);
    // A failure is one of storage or the worker, which the list reports.
    refreshRound().catch(() => undefined);
  }

  readonly search = (query: LibraryQuery): void => {
    this.show(query, PAGE_SIZE);
    clearTimeout(this.recording);
    this.recording = setTimeout(() => this.record(), URL_DELAY_MS);
  };

  /** Notes the search and how far the list is scrolled. Call it before leaving. */
  record(departure?: Departure): void {
    clearTimeout(this.recording);
    writeListState({ query: this.query.peek(), limit: this.limit.peek(), departure });
  }

  readonly returned = (): void => {
    this.departure.value = undefined;
  };

  resume(id: string): void {
    void this.act(() => resumeRound(id));
  }

  remove(id: string): void {
    void this.act(() => this.moveToBin([id]));
  }

  /** Only the games that the question counts are deleted, whatever arrives while it is open. */
  readonly askToDeleteFound = (): void =>
    void this.act(async () => {
      const ids = await findIds(this.query.peek());
      const text = message("games.delete.question", { count: ids.length, days: BIN_DAYS });
      // On a phone the offer to undo would cover the answers.
      this.forgetDeletions();
      this.question.value = { text, yes: message("games.delete"), run: (): Promise<void> => this.moveToBin(ids) };
    });

  readonly undoDeletion = (): void =>
    void this.act(async () => {
      const keys = this.deletions.peek().at(-1) ?? [];
      await restore(keys);
      this.deletions.value = this.deletions.peek().filter((each) => each !== keys);
    });

  readonly forgetDeletions = (): void => {
    this.deletions.value = [];
  };

  override dispose(): void {
    clearTimeout(this.recording);
    super.dispose();
  }

  private followAddress(): void {
    const state = readListState();
    if (state) this.show(state.query, state.limit ?? PAGE_SIZE, state.departure);
  }

  private show(query: LibraryQuery, limit: number, departure?: Departure): void {
    batch(() => {
      this.query.value = query;
      this.limit.value = limit;
      this.departure.value = departure;
      this.decline();
    });
  }

  private async moveToBin(ids: readonly string[]): Promise<void> {
    const keys = await deleteGames(ids);
    if (keys.length > 0) this.deletions.value = [...this.deletions.peek(), keys];
  }
}

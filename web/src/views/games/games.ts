import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type GameList, gamesOpponents, type LibraryPerson, type LibraryQuery } from "../../core/bridge/go.gen";
import { message, say } from "../../core/messages/say";
import type { Answer } from "../../core/model";
import { showToast } from "../../core/toasts";
import { type BinKey, binKeys, deleteGames } from "../../data/games/bin";
import { askGames, findGames, findIds } from "../../data/games/gameIndex";
import { refreshRound, resumeRound } from "../../data/games/rounds";
import { opponentName } from "../../parts/opponents/opponents";
import { type Departure, readListState, writeListState } from "./address";
import { restore } from "./bin";
import { Listing, PAGE_SIZE } from "./listing";

/** Safari refuses a page that rewrites its URL on every key. */
const URL_DELAY_MS = 300;
const MOST_OPPONENTS = 8;
/** Echo, and the ten levels. */
const COMPUTERS = 11;

function computerNames(): string[] {
  return Array.from({ length: COMPUTERS }, (_, opponent) => say(opponentName(opponent)));
}

/** The list of stored games. */
export class Games extends Listing {
  readonly query = signal<LibraryQuery>({ player: "", result: "" });
  /** The query as Go needs it. Only the page knows what the animals are called in its language. */
  readonly asked: ReadonlySignal<LibraryQuery> = computed(() => ({ ...this.query.value, computers: computerNames() }));
  /** The row to return to, until the list has done so. */
  readonly departure = signal<Departure | undefined>(undefined);
  /** The IDs of the games that are ticked, while the player is selecting. */
  readonly selected = signal<ReadonlySet<string> | undefined>(undefined);
  readonly list: ReadonlySignal<Answer<GameList>>;
  /** The people whose pages the list leads to: the commonest, or those whose names are searched for. */
  readonly opponents: ReadonlySignal<Answer<readonly LibraryPerson[]>>;
  readonly binned: ReadonlySignal<Answer<readonly BinKey[]>>;
  private recording: number | undefined;

  constructor() {
    super();
    this.watch(() => this.followAddress());
    this.list = this.askStore(() => findGames(this.asked.value, this.limit.value));
    this.opponents = this.ask(() => {
      const query = this.asked.value;
      return askGames((args) => gamesOpponents({ ...query, ...args, limit: MOST_OPPONENTS }));
    });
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

  readonly toggleSelecting = (): void => {
    this.selected.value = this.selected.peek() ? undefined : new Set();
  };

  toggle(id: string): void {
    const ids = new Set(this.selected.peek());
    if (!ids.delete(id)) ids.add(id);
    this.selected.value = ids;
  }

  /** Ticks every game that was found, also those that are not shown yet. */
  readonly selectAll = (): void =>
    void this.act(async () => {
      const before = this.selected.peek();
      const ids = await findIds(this.asked.peek());
      // The player may have searched again or finished selecting meanwhile.
      if (this.selected.peek() === before) this.selected.value = new Set(ids);
    });

  readonly deleteSelected = (): void =>
    void this.act(async () => {
      const ids = [...(this.selected.peek() ?? [])];
      this.selected.value = undefined;
      const keys = await deleteGames(ids);
      const action = { label: message("common.undo"), run: (): void => void this.act(() => restore(keys)) };
      showToast({ topic: "bin", text: message("games.deleted.count", { count: keys.length }), action });
    });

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
      // A game that is ticked must never be out of sight when it is deleted.
      if (this.selected.peek()) this.selected.value = new Set();
    });
  }
}

import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import {
  type BookMoveView,
  bookMoves,
  explorerObjection,
  explorerOpenings,
  gamesPeople,
  type LibraryFilter,
  type LibraryPerson,
  type OpeningView,
  type Side,
} from "../../core/bridge/go.gen";
import type { Message } from "../../core/messages/say";
import { type Answer, Model } from "../../core/model";
import { explorerFilter } from "../../data/drafts";
import { bookFile } from "../../data/files";
import { askGames } from "../../data/games/gameIndex";
import { aliases, playerId } from "../../data/players";

/** Go's key for the current player. */
export const ME = "me";

const LEADING_MOVES = 3;

/** A row of either table. Only a row of stored games has a count. */
type Row = Pick<OpeningView, "move" | "mirror"> & { games?: number };

/** The moves that stored games and the book make from the position on the board. */
export class Explorer extends Model {
  /** Someone who has said which games are theirs starts with their own moves. */
  private readonly chosen: Signal<LibraryFilter> = signal(
    explorerFilter.read(playerId.peek()) ?? (aliases.peek().length > 0 ? { player: ME } : {}),
  );
  /** Until a colour is chosen it is the one at the bottom, so that a line stays within the same games. */
  readonly filter: ReadonlySignal<LibraryFilter> = computed(() => {
    const chosen = this.chosen.value;
    return chosen.player ? { ...chosen, colour: chosen.colour ?? this.bottom.value } : chosen;
  });
  readonly filtering = signal(false);
  readonly people: ReadonlySignal<Answer<readonly LibraryPerson[]>>;
  readonly openings: ReadonlySignal<Answer<readonly OpeningView[]>>;
  readonly book: ReadonlySignal<Answer<readonly BookMoveView[]>>;
  /** The moves that are played most often here or, where no game goes on, the book's. */
  readonly leading: ReadonlySignal<{ rows: readonly Row[]; fresh: boolean }> = computed(() => {
    const played = this.openings.value;
    const { value, fresh } = played.value?.length ? played : this.book.value;
    return { rows: value?.slice(0, LEADING_MOVES) ?? [], fresh: fresh && played.fresh };
  });
  /** What the engine has against the player's usual move. */
  readonly objection: ReadonlySignal<Message | undefined>;

  constructor(
    readonly fen: ReadonlySignal<string>,
    private readonly bottom: ReadonlySignal<Side>,
    asked: LibraryFilter | undefined,
  ) {
    super();
    if (asked) this.keep(asked);
    this.openings = this.ask((abort) => {
      const wanted = { fen: fen.value, filter: this.filter.value };
      return askGames((args) => explorerOpenings({ ...args, ...wanted }, { signal: abort }));
    });
    this.book = this.ask((abort) => {
      const args = { fen: fen.value, apart: this.filter.value.apart };
      return bookFile.with(() => bookMoves(args, { signal: abort }));
    });
    const needsNames = computed(() => this.filtering.value || (this.filter.value.player ?? ME) !== ME);
    this.people = this.ask(async () => (needsNames.value || this.filter.value.opponent ? askGames(gamesPeople) : []));
    const judged = this.ask(async (abort) => {
      const { value, fresh } = this.openings.value;
      const usual = fresh && value?.find((opening) => opening.usual)?.move;
      return usual
        ? explorerObjection({ fen: fen.peek(), move: { from: usual.from, to: usual.to } }, { signal: abort })
        : null;
    });
    this.objection = computed(() => (judged.value.fresh && judged.value.value) || undefined);
  }

  choose(changes: LibraryFilter): void {
    const filter = { ...this.chosen.peek(), ...changes };
    // The opponent, colour and result are relative to a player, so they are dropped when a player is first chosen, or no longer.
    const anew = Boolean(filter.player) !== Boolean(this.chosen.peek().player);
    this.keep(anew ? { player: filter.player || undefined, apart: filter.apart } : filter);
  }

  private keep(filter: LibraryFilter): void {
    this.chosen.value = filter;
    explorerFilter.write(playerId.peek(), filter);
  }
}

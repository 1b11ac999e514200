import { type Signal, signal } from "@preact/signals";
import {
  type LibraryStored,
  type LineStep,
  type Move,
  type PracticePlace,
  practiceTry,
  type Side,
  type VerdictView,
} from "../../core/bridge/go.gen";
import { Model } from "../../core/model";
import { askProgress, noteEvent } from "../../data/log";
import { PracticeBookmark } from "../../data/practice";
import { Attempt, type AttemptEvent, soundMoves } from "../../parts/exercise/attempt";

function movesTo({ steps }: PracticePlace): Move[] {
  return steps.map(({ move: { from, to } }) => ({ from, to }));
}

/** One line of a study on the board. Each right move is kept at once, and each missed one becomes a drill. */
export class Line extends Model {
  readonly attempt: Attempt;
  readonly place: Signal<PracticePlace>;
  /** The IDs of the drills that this line has made. */
  private readonly missed = new Set<string>();

  constructor(
    private readonly game: LibraryStored,
    readonly side: Side,
    readonly start: PracticePlace,
  ) {
    super();
    this.place = signal(start);
    this.attempt = new Attempt(start.position, {
      try: (_, { move }, abort): Promise<VerdictView> => this.judge({ from: move.from, to: move.to }, abort),
      solve: async (): Promise<readonly LineStep[]> => this.place.peek().turn?.answer ?? [],
      hear: (event: AttemptEvent): void => {
        if (event !== "solved") this.noteMiss();
      },
    });
    this.watch(() => soundMoves(this.attempt));
  }

  override dispose(): void {
    this.attempt.dispose();
    super.dispose();
  }

  private async judge(move: Move, abort: AbortSignal): Promise<VerdictView> {
    const { game, side } = this;
    const played = movesTo(this.place.peek());
    const { verdict, place } = await askProgress(() => practiceTry({ game, side, played, move }, { signal: abort }));
    const bookmark = new PracticeBookmark(game.id, side);
    this.place.value = place;
    if (place.line) {
      noteEvent({ practice: { game: game.id, side, line: place.line } });
      bookmark.remove();
    } else {
      bookmark.write(movesTo(place));
    }
    return verdict;
  }

  private noteMiss(): void {
    const drill = this.place.peek().turn?.drill;
    if (!drill || this.missed.has(drill.id)) return;
    this.missed.add(drill.id);
    noteEvent({ drill });
  }
}

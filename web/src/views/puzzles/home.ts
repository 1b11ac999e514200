import { computed, type ReadonlySignal } from "@preact/signals";
import {
  type ProgressToday,
  type PuzzleView,
  progressToday,
  puzzleGet,
  type SolverView,
} from "../../core/bridge/go.gen";
import { type Answer, Model } from "../../core/model";
import { followDate, spellDate } from "../../core/today";
import { puzzleFile } from "../../data/files";
import { askProgress } from "../../data/log";
import { playerId } from "../../data/players";
import { puzzleLink } from "./address";
import { askSolver, choosePuzzle, leftAt } from "./choosing";

/** The puzzles' home. It offers the puzzle that the player left unfinished, or else a new one. */
export class Home extends Model {
  private readonly date = followDate();
  private readonly left = leftAt.get(playerId.peek());

  readonly offered: ReadonlySignal<Answer<PuzzleView>> = this.ask((abort) => {
    const id = this.left?.id;
    return id ? puzzleFile.with(() => puzzleGet({ id }, { signal: abort })) : choosePuzzle(undefined, "", abort);
  });

  /** The address of that puzzle. An unfinished one keeps the theme that it was chosen from. */
  readonly link = computed((): string =>
    puzzleLink(this.left?.id ? this.left.topic : undefined, this.offered.value.value?.id),
  );

  readonly solver: ReadonlySignal<Answer<SolverView>> = this.ask((abort) =>
    askSolver(spellDate(this.date.value), abort),
  );

  readonly today: ReadonlySignal<Answer<ProgressToday>> = this.ask((abort) => {
    const date = this.date.value;
    return askProgress(() => progressToday(date, { signal: abort }));
  });
}

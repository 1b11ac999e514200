import { computed, signal, untracked } from "@preact/signals";
import {
  type LineStep,
  type Move,
  type PositionView,
  positionPlay,
  reviewRetry,
  type Side,
  type VerdictView,
} from "../../core/bridge/go.gen";
import { Model } from "../../core/model";
import { route } from "../../core/route";
import { Attempt } from "../../parts/exercise/attempt";
import type { MarkedMove } from "../../parts/review/marks";
import { goAcross, goBack, goDeeper } from "./address";

/** The first move of a review's line. */
export function firstMove([text = ""]: readonly string[]): Move {
  return { from: text.slice(0, 2), to: text.slice(2) };
}

/** Plays a review's line out, for a board. */
export function stepsOf(start: PositionView, line: readonly string[]): LineStep[] {
  const steps: LineStep[] = [];
  for (const text of line) {
    steps.push(positionPlay({ fen: (steps.at(-1)?.position ?? start).fen, move: firstMove([text]) }));
  }
  return steps;
}

/** What practice needs of the review around it. */
interface Reviewed {
  /** The marked moves that can be tried again now. */
  exercises(): readonly MarkedMove[];
  /** Those of them that the summary asks about. */
  moments(): readonly MarkedMove[];
  positionAt(plies: number): PositionView;
  goTo(plies: number): void;
}

export interface Exercise {
  move: MarkedMove;
  attempt: Attempt;
  /** The summary's moments, or else that side's exercises. This is one of them. */
  series: readonly MarkedMove[];
  ofSummary: boolean;
}

function attemptAt(start: PositionView, marked: MarkedMove): Attempt {
  const { cause, line, betterLine } = marked.mistake;
  return new Attempt(start, {
    try: async (_, { move: { from, to } }, abort): Promise<VerdictView> =>
      // The review has explained the game's own move already.
      from + to === marked.move
        ? { outcome: "wrong", note: cause, line: stepsOf(start, line) }
        : reviewRetry({ fen: start.fen, marked, move: { from, to } }, { signal: abort }),
    solve: async (): Promise<LineStep[]> => stepsOf(start, betterLine.slice(0, 1)),
  });
}

/** Marked moves, asked as questions one by one. */
export class Practice extends Model {
  readonly exercise = signal<Exercise | undefined>(undefined);
  /** The sides whose moments have been gone through. */
  readonly walked = signal<readonly Side[]>([]);

  constructor(review: Reviewed) {
    super();
    const ofSummary = computed(() => route.value.query.has("moment"));
    const named = computed(() => {
      const { query } = route.value;
      if (ofSummary.value) return review.moments()[Number(query.get("moment")) - 1];
      return review.exercises().find(({ ply }) => `${ply}` === query.get("practise"));
    });
    this.watch(() => {
      const move = named.value;
      const summarized = ofSummary.value;
      return untracked(() => this.begin(review, move, summarized));
    });
  }

  openMoments(): void {
    goDeeper({ moment: "1" });
  }

  open({ ply }: MarkedMove): void {
    goDeeper({ practise: `${ply}` });
  }

  /** Plays the game's move, and what it leads to. */
  showWhy({ move, attempt }: Exercise): void {
    attempt.restart();
    void attempt.play(firstMove(move.mistake.line));
  }

  /** Goes to the next question, or leaves after the last. */
  next(exercise: Exercise): void {
    const { move, series, ofSummary } = exercise;
    const index = series.indexOf(move) + 1;
    const next = series[index];
    if (next) {
      goAcross(ofSummary ? { moment: `${index + 1}` } : { practise: `${next.ply}` });
      return;
    }
    if (ofSummary) this.walked.value = [...this.walked.peek(), move.side];
    this.leave(exercise);
  }

  leave({ ofSummary }: Exercise): void {
    goBack(ofSummary ? {} : { moves: "" });
  }

  /** Begins an exercise, and returns the function that ends it. */
  private begin(review: Reviewed, move: MarkedMove | undefined, ofSummary: boolean): (() => void) | undefined {
    if (!move) {
      this.exercise.value = undefined;
      return undefined;
    }
    if (!ofSummary) review.goTo(move.ply);
    const attempt = attemptAt(review.positionAt(move.ply - 1), move);
    // A restart disables the buttons for a moment, so the double click that opened the question presses none.
    attempt.restart();
    const series = ofSummary ? review.moments() : review.exercises().filter(({ side }) => side === move.side);
    this.exercise.value = { move, attempt, series, ofSummary };
    return (): void => attempt.dispose();
  }
}

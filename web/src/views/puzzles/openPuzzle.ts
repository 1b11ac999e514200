import { signal } from "@preact/signals";
import {
  type LineStep,
  type Move,
  type PuzzleView,
  puzzleSolution,
  puzzleTry,
  type VerdictView,
} from "../../core/bridge/go.gen";
import { message } from "../../core/messages/say";
import { Model } from "../../core/model";
import { puzzleFile } from "../../data/files";
import { noteEvent } from "../../data/log";
import { Attempt, type AttemptEvent, soundMoves } from "../../parts/exercise/attempt";
import type { Remark } from "../../parts/exercise/state";
import { themes } from "../../parts/puzzleThemes";

const OUTCOMES = { hint: "hint", solved: "solved", wrong: "failed", revealed: "failed" } as const;

/** A puzzle on the board, which counts for nothing. */
export class OpenPuzzle extends Model {
  readonly attempt: Attempt;

  constructor(readonly puzzle: PuzzleView) {
    super();
    const { id } = puzzle;
    this.attempt = new Attempt(puzzle.position, {
      try: (played: Move[], { move }: LineStep, abort: AbortSignal): Promise<VerdictView> =>
        puzzleFile.with(() => puzzleTry({ id, played, move }, { signal: abort })),
      solve: (played: Move[], abort: AbortSignal): Promise<readonly LineStep[]> =>
        puzzleFile.with(() => puzzleSolution({ id, played }, { signal: abort })),
      hear: (event: AttemptEvent): void => this.hear?.(event),
    });
    this.watch(() => soundMoves(this.attempt));
  }

  /** After a win, the coach adds the idea behind it. */
  get remark(): Remark | undefined {
    const { remark, state } = this.attempt;
    const { idea } = themes[this.puzzle.topic];
    const isPraise = remark?.tone === "good" && state.value.phase === "solved";
    return isPraise && idea ? { ...remark, says: [...remark.says, message(idea)] } : remark;
  }

  override dispose(): void {
    this.attempt.dispose();
    super.dispose();
  }

  protected hear?(event: AttemptEvent): void;
}

/** One of a date's two puzzles. */
export interface Daily {
  date: string;
  easy: boolean;
}

/** A puzzle on the board that notes in the log how the solver fares. */
export class RatedPuzzle extends OpenPuzzle {
  /** Whether it has been solved or failed since it was opened. */
  readonly decided = signal(false);
  private helped = false;

  constructor(
    puzzle: PuzzleView,
    readonly daily?: Daily,
  ) {
    super(puzzle);
  }

  protected override hear(event: AttemptEvent): void {
    const { id, rating } = this.puzzle;
    const { date: daily, easy } = this.daily ?? {};
    this.helped ||= event === "hint" || event === "revealed";
    noteEvent({ puzzle: { id, rating, outcome: OUTCOMES[event], helped: this.helped, daily, easy, placed: true } });
    if (event !== "hint") this.decided.value = true;
  }
}

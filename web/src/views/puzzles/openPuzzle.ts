import { signal } from "@preact/signals";
import {
  type LineStep,
  type Move,
  type PuzzleView,
  puzzleSolution,
  puzzleTry,
  type VerdictView,
} from "../../core/bridge/go.gen";
import { otherSide } from "../../core/bridge/types";
import { message } from "../../core/messages/say";
import { Model } from "../../core/model";
import { puzzleFile } from "../../data/files";
import { noteEvent } from "../../data/log";
import { Attempt, type AttemptEvent, soundMoves } from "../../parts/exercise/attempt";
import { info, isOver, type Remark } from "../../parts/exercise/state";
import { themes } from "../../parts/puzzleThemes";

const OUTCOMES = { hint: "hint", solved: "solved", wrong: "failed", revealed: "failed" } as const;

/** A puzzle on the board. It notes in the log how the solver fares. */
export class OpenPuzzle extends Model {
  readonly attempt: Attempt;
  /** Whether it has been solved or failed since it was opened. */
  readonly decided = signal(false);
  private helped = false;

  /** `daily` is the date, if this was opened as that day's puzzle. */
  constructor(
    readonly puzzle: PuzzleView,
    readonly daily?: string,
  ) {
    super();
    const { id } = puzzle;
    this.attempt = new Attempt(puzzle.position, {
      try: (played: Move[], { move }: LineStep, abort: AbortSignal): Promise<VerdictView> =>
        puzzleFile.with(() => puzzleTry({ id, played, move }, { signal: abort })),
      solve: (played: Move[], abort: AbortSignal): Promise<readonly LineStep[]> =>
        puzzleFile.with(() => puzzleSolution({ id, played }, { signal: abort })),
      hear: (event: AttemptEvent): void => this.record(event),
    });
    this.watch(() => soundMoves(this.attempt));
  }

  /** Whether the solver has begun, and has neither finished nor given up. */
  get underWay(): boolean {
    const state = this.attempt.state.peek();
    return state.line.length > 0 && !isOver(state);
  }

  get remark(): Remark | undefined {
    const { phase, line } = this.attempt.state.value;
    const { remark } = this.attempt;
    const { topic, lastMove, position } = this.puzzle;
    const { tip, idea } = themes[topic];
    if (remark && phase === "solved" && idea) return { ...remark, says: [...remark.says, message(idea)] };
    if (remark || line.length > 0) return remark;
    const moved = message("puzzle.just-moved", { side: otherSide[position.turn], ...lastMove });
    return tip ? info(moved, message(tip)) : info(moved);
  }

  override dispose(): void {
    this.attempt.dispose();
    super.dispose();
  }

  private record(event: AttemptEvent): void {
    const { id, rating } = this.puzzle;
    this.helped ||= event === "hint" || event === "revealed";
    noteEvent({
      puzzle: { id, rating, outcome: OUTCOMES[event], helped: this.helped, daily: this.daily, placed: true },
    });
    if (event !== "hint") this.decided.value = true;
  }
}

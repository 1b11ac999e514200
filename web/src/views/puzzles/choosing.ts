// What the home and the puzzle's own screen both ask: which puzzle comes next, and how the solver is doing.
import { untracked } from "@preact/signals";
import {
  type PuzzleTopic,
  type PuzzleView,
  puzzleNext,
  puzzleProgress,
  type SolverView,
} from "../../core/bridge/go.gen";
import { puzzleFile } from "../../data/files";
import { askProgress } from "../../data/log";

/** Where a player left the puzzles. The ID is empty once the puzzle is finished. */
export interface LeftAt {
  id: string;
  topic: PuzzleTopic | undefined;
}

/** By player, for as long as this tab lives. */
export const leftAt = new Map<string, LeftAt>();

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** Picks a puzzle for the current player, other than `not`. A question that calls it is not asked again as the log grows. */
export function choosePuzzle(topic: PuzzleTopic | undefined, not: string, abort: AbortSignal): Promise<PuzzleView> {
  const args = { seed: randomSeed(), topic, not };
  return untracked(() => askProgress(() => puzzleFile.with(() => puzzleNext(args, { signal: abort }))));
}

export function askSolver(today: string, abort: AbortSignal): Promise<SolverView> {
  return askProgress(() => puzzleFile.with(() => puzzleProgress(today, { signal: abort })));
}

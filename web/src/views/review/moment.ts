import {
  type LineStep,
  type PositionView,
  positionPlay,
  reviewRetry,
  type VerdictView,
} from "../../core/bridge/go.gen";
import { wideNetworkFile } from "../../data/files";
import { Attempt } from "../../parts/exercise/attempt";
import { firstMove } from "../../parts/review/comment";
import type { MarkedMove } from "../../parts/review/marks";

/** Plays a review's line out, for a board. */
function stepsOf(start: PositionView, line: readonly string[]): LineStep[] {
  const steps: LineStep[] = [];
  for (const text of line) {
    steps.push(positionPlay({ fen: (steps.at(-1)?.position ?? start).fen, move: firstMove([text]) }));
  }
  return steps;
}

/** Lets a marked move be played again. */
export function attemptAt(start: PositionView, marked: MarkedMove): Attempt {
  const { cause, line, betterLine } = marked.mistake;
  const attempt = new Attempt(start, {
    try: async (_, { move: { from, to } }, abort): Promise<VerdictView> =>
      // The review has explained the game's own move already.
      from + to === marked.move
        ? { outcome: "wrong", note: cause, line: stepsOf(start, line) }
        : wideNetworkFile.with(() => reviewRetry({ fen: start.fen, marked, move: { from, to } }, { signal: abort })),
    solve: async (): Promise<LineStep[]> => stepsOf(start, betterLine.slice(0, 1)),
  });
  // A restart disables the buttons for a moment, so the double click that turned the page presses none.
  attempt.restart();
  return attempt;
}

/** Plays the game's move, and what it leads to. */
export function showWhy(attempt: Attempt, { mistake }: MarkedMove): void {
  attempt.restart();
  void attempt.play(firstMove(mistake.line));
}

// Puts the engine's scores and the solver's proofs in one list.
import type { MoveView, ProofView } from "../../core/bridge/go.gen";
import type { Candidate } from "./deepening";

export interface RankedMove {
  move: MoveView;
  line: readonly MoveView[];
  /** The mover's chances in percent. Only a certain result has 0 or 100. */
  chances: number;
  /** In how many moves the round ends, if the search has seen that. */
  endsIn?: number | undefined;
  /** Whether the solver has proved the result. */
  proven?: boolean;
}

/** Returns every move, the best first. */
export function rankMoves(candidates: readonly Candidate[], proof: ProofView): RankedMove[] {
  const ranked = candidates.map(({ move, score }): RankedMove => {
    const endsIn = score.forced && Math.abs(score.forced);
    const proven = proof.moves.find(({ line }) => line[0]?.text === move.text);
    if (!proven) return { move, line: score.line, chances: score.chances, endsIn };
    // The search's way to the end is shorter than the solver's.
    const line = endsIn ? score.line : proven.line;
    return { move, line, chances: proven.winner === move.side ? 100 : 0, endsIn, proven: true };
  });
  // Equal chances keep the engine's order.
  return ranked.sort((one, other) => other.chances - one.chances);
}

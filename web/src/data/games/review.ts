import {
  type ProvedGame,
  type Review,
  type ReviewStretch,
  reviewJoin,
  reviewPlan,
  reviewProve,
  reviewStretch,
} from "../../core/bridge/go.gen";
import { shareOut } from "../../core/bridge/pool";
import type { WorkerClient } from "../../core/bridge/worker";
import { wideNetworkFile } from "../files";

/** The part of a deep review's progress that proving stands for. The search takes longer. */
const SOLVERS_SHARE = 0.25;

interface Examination {
  pgn: string;
  deep?: ProvedGame;
  abort: AbortSignal;
  /** Hears of the game's first stretches whenever there are more. The signal ends with the work. */
  onMore(stretches: ReviewStretch[], count: number, signal: AbortSignal): void;
}

/** Shares a game's stretches among as many workers as the device allows, and returns the review as it is stored. */
async function examine({ pgn, deep, abort, onMore }: Examination): Promise<Review> {
  const running = new AbortController();
  const stop = (): void => running.abort();
  const { signal } = running;
  const greet = (worker?: WorkerClient): Promise<number> => reviewPlan({ pgn }, { signal, worker });
  // Workers finish their stretches in any order, so each waits here for those before it.
  const early = new Map<number, ReviewStretch>();
  const stretches: ReviewStretch[] = [];

  if (abort.aborted) stop();
  abort.addEventListener("abort", stop, { signal });
  try {
    const count = await greet();
    const run = async (index: number, worker: WorkerClient): Promise<void> => {
      early.set(index, await reviewStretch({ pgn, index, ...(deep && { deep }) }, { signal, worker }));
      if (index !== stretches.length) return;
      for (let next = early.get(index); next; next = early.get(stretches.length)) stretches.push(next);
      onMore(stretches, count, signal);
    };
    await shareOut({ count, greet, run });
    return (await reviewJoin({ pgn, stretches }, { signal })).review;
  } finally {
    stop();
  }
}

/** Reviews a game. `onProgress` gets its first moves as the page shows them, whenever there are more. */
export function runReview(pgn: string, abort: AbortSignal, onProgress?: (sofar: Review) => void): Promise<Review> {
  function onMore(stretches: ReviewStretch[], _count: number, signal: AbortSignal): void {
    if (!onProgress) return;
    // A failure here only loses an update of the progress. The last join meets it too, and reports it.
    reviewJoin({ pgn, stretches }, { signal }).then(
      ({ shown }) => onProgress(shown),
      () => undefined,
    );
  }
  return examine({ pgn, abort, onMore });
}

/** Proves what can be proved of a reviewed game, and then searches it again. */
export async function runDeepReview(
  pgn: string,
  quick: Review,
  abort: AbortSignal,
  onProgress: (percent: number) => void,
): Promise<Review> {
  const onProved = (percent: number): void => onProgress(SOLVERS_SHARE * percent);
  const onMore = ({ length }: ReviewStretch[], count: number): void =>
    onProgress(100 * (SOLVERS_SHARE + ((1 - SOLVERS_SHARE) * length) / count));
  const deep = await wideNetworkFile.with(() => reviewProve({ pgn, quick }, { signal: abort, onProgress: onProved }));
  return examine({ pgn, deep, abort, onMore });
}

import { type Review, type ReviewStretch, reviewJoin, reviewPlan, reviewStretch } from "../../core/bridge/go.gen";
import { shareOut } from "../../core/bridge/pool";
import type { WorkerClient } from "../../core/bridge/worker";

/**
 * Reviews a game on as many workers as the device allows, and returns the review as it is stored.
 * `onProgress` gets its first moves as the page shows them, whenever there are more.
 */
export async function runReview(
  pgn: string,
  abort: AbortSignal,
  onProgress?: (sofar: Review) => void,
): Promise<Review> {
  const running = new AbortController();
  const stop = (): void => running.abort();
  const { signal } = running;
  const greet = (worker?: WorkerClient): Promise<number> => reviewPlan({ pgn }, { signal, worker });
  // Workers finish their stretches in any order, so each waits here for those before it.
  const early = new Map<number, ReviewStretch>();
  const stretches: ReviewStretch[] = [];

  async function run(index: number, worker: WorkerClient): Promise<void> {
    early.set(index, await reviewStretch({ pgn, index }, { signal, worker }));
    if (index !== stretches.length) return;
    for (let next = early.get(index); next; next = early.get(stretches.length)) stretches.push(next);
    if (!onProgress) return;
    // A failure here only loses an update of the progress. The last join meets it too, and reports it.
    reviewJoin({ pgn, stretches }, { signal }).then(
      ({ shown }) => onProgress(shown),
      () => undefined,
    );
  }

  if (abort.aborted) stop();
  abort.addEventListener("abort", stop, { signal });
  try {
    await shareOut({ count: await greet(), greet, run });
    return (await reviewJoin({ pgn, stretches }, { signal })).review;
  } finally {
    stop();
  }
}

// Shares the search of a position's moves among the workers, one move at a time.
import { analysisDeepen, type MoveView, type ScoredMove, wideReady } from "../../core/bridge/go.gen";
import { borrowHelpers } from "../../core/bridge/pool";
import { sharedWorker, type WorkerClient } from "../../core/bridge/worker";
import { wideNetworkFile } from "../../data/files";

/** The best moves are searched so many plies deeper than the rest. */
const LEAD = 4;
/** Each search goes so many plies deeper. Two cost a third less than one twice, and all lines end on the same side's move. */
const STRIDE = 2;

/** A legal move, and what is known of it. */
export interface Candidate {
  move: MoveView;
  score: ScoredMove;
  /** The percentage of people who are expected to play it. */
  people: number;
}

interface Task {
  candidate: Candidate;
  /** The worker that searched the move last, whose hash table makes the next search cheap. */
  worker?: WorkerClient;
  taken?: boolean;
}

export class Deepening {
  private readonly tasks: Task[];

  /** `favoured` says how many of the best moves get the lead, and `onScore` hears of every new score. */
  constructor(
    private readonly fen: string,
    candidates: readonly Candidate[],
    private readonly favoured: () => number,
    private readonly onScore: () => void,
  ) {
    this.tasks = candidates.map((candidate) => ({ candidate }));
  }

  /** The best move comes first. */
  candidates(): Candidate[] {
    return this.tasks.map(({ candidate }) => candidate);
  }

  /** Runs until every score is final, or the signal aborts. It fails only if the shared worker does. */
  async run(abort: AbortSignal): Promise<void> {
    if (this.tasks.every(({ candidate }) => candidate.score.final)) return;
    const helping: Promise<void>[] = [];
    for (const worker of borrowHelpers(abort)) {
      // A helper takes no move until it has loaded, so a slow one delays nothing. If it fails, the others take its moves.
      wideNetworkFile
        .with(() => wideReady(undefined, { worker, signal: abort }), worker)
        .then(() => helping.push(this.work(worker, abort).catch(() => undefined)))
        .catch(() => undefined);
    }
    await this.work(sharedWorker, abort);
    await Promise.all(helping);
  }

  private async work(worker: WorkerClient, abort: AbortSignal): Promise<void> {
    for (let task = this.nextFor(worker); task; task = this.nextFor(worker)) {
      const { candidate } = task;
      const args = { fen: this.fen, move: candidate.move, depth: candidate.score.depth + STRIDE };
      task.worker = worker;
      task.taken = true;
      try {
        const score = await wideNetworkFile.with(() => analysisDeepen(args, { worker, signal: abort }), worker);
        task.candidate = { ...candidate, score };
      } finally {
        task.taken = false;
      }
      this.tasks.sort((one, other) => other.candidate.score.worth - one.candidate.score.worth);
      this.onScore();
    }
  }

  /** Chooses the move that lags furthest behind. Among equals, a worker keeps to its own. */
  private nextFor(worker: WorkerClient): Task | undefined {
    const favoured = this.favoured();
    let next: Task | undefined;
    let lowest = Infinity;
    for (const [rank, task] of this.tasks.entries()) {
      const { depth, final } = task.candidate.score;
      const isAnothers = task.worker !== undefined && task.worker !== worker;
      const standing = depth - (rank < favoured ? LEAD : 0) + (isAnothers ? 0.5 : 0);
      if (task.taken || final || standing >= lowest) continue;
      next = task;
      lowest = standing;
    }
    return next;
  }
}

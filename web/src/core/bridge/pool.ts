// More workers, which help the shared one with work that comes in independent jobs.
import { sharedWorker, WorkerClient } from "./worker";

const MOST_WORKERS = 4;
/** Idle helpers are kept this long, so that the next of several reviews finds them ready. */
const IDLE_MS = 5000;

export interface Jobs {
  count: number;
  /** Makes any quick request. A helper takes no job until it has answered, so one that loads slowly delays nothing. */
  greet(worker: WorkerClient): Promise<unknown>;
  run(index: number, worker: WorkerClient): Promise<void>;
}

const helpers: WorkerClient[] = [];
/** How many users the helpers have. */
let users = 0;
let idleTimer: number | undefined;

/** Allows one worker for each core, and for each gigabyte where the browser tells how many there are. */
export function workersAllowed(): number {
  const { hardwareConcurrency, deviceMemory = MOST_WORKERS } = navigator as Navigator & { deviceMemory?: number };
  return Math.max(1, Math.floor(Math.min(MOST_WORKERS, hardwareConcurrency || 1, deviceMemory)));
}

function hire(count: number): WorkerClient[] {
  users++;
  clearTimeout(idleTimer);
  while (helpers.length < count) helpers.push(new WorkerClient());
  return helpers.slice(0, count);
}

function dismiss(): void {
  users--;
  if (users > 0) return;
  idleTimer = setTimeout(() => {
    for (const helper of helpers.splice(0)) helper.stop();
  }, IDLE_MS);
}

/** Lends as many helpers as the device allows beside the shared worker, until the signal aborts. */
export function borrowHelpers(until: AbortSignal): WorkerClient[] {
  if (until.aborted) return [];
  until.addEventListener("abort", dismiss);
  return hire(workersAllowed() - 1);
}

/** Runs every job, the first ones first. It fails only if the shared worker does: a helper's job is done again. */
export async function shareOut({ count, greet, run }: Jobs): Promise<void> {
  const waiting = Array.from({ length: count }, (_, index) => index);
  const withHelpers = new Set<Promise<boolean>>();

  /** Reports whether the job was done. If it was not, it waits again at the front. */
  async function tryJob(index: number, helper: WorkerClient): Promise<boolean> {
    try {
      await run(index, helper);
      return true;
    } catch {
      waiting.unshift(index);
      return false;
    }
  }

  /** Takes jobs until none is left or one fails. */
  async function help(helper: WorkerClient): Promise<void> {
    await greet(helper);
    for (;;) {
      const index = waiting.shift();
      if (index === undefined) return;
      const job = tryJob(index, helper);
      withHelpers.add(job);
      const done = await job;
      withHelpers.delete(job);
      if (!done) return;
    }
  }

  const workers = Math.min(workersAllowed(), count);
  for (const helper of hire(Math.max(workers - 1, 0))) help(helper).catch(() => {});
  try {
    while (waiting.length + withHelpers.size > 0) {
      const index = waiting.shift();
      if (index === undefined) await Promise.race(withHelpers);
      else await run(index, sharedWorker);
    }
  } finally {
    waiting.length = 0;
    dismiss();
  }
}

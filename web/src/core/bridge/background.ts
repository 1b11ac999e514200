// Work that nobody waits for gives way to work that somebody does.
import { effect } from "@preact/signals";
import { sharedWorker } from "./worker";

function whenIdle(abort: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const stopWatching = effect(() => {
      if (sharedWorker.busy.value && !abort.aborted) return;
      // The effect's first run comes before `stopWatching` is set.
      queueMicrotask(() => {
        stopWatching();
        resolve();
      });
    });
  });
}

/** Runs a short job while the shared worker is idle. If the worker is wanted meanwhile, the job is dropped and done again later. */
export async function inSpareTime<T>(abort: AbortSignal, job: (abort: AbortSignal) => Promise<T>): Promise<T> {
  for (;;) {
    await whenIdle(abort);
    abort.throwIfAborted();
    const turn = new AbortController();
    abort.addEventListener("abort", () => turn.abort(), { signal: turn.signal });
    const stopWatching = effect(() => {
      if (sharedWorker.busy.value) turn.abort();
    });
    try {
      return await job(turn.signal);
    } catch (error) {
      if (!turn.signal.aborted) throw error;
    } finally {
      stopWatching();
      turn.abort();
    }
  }
}

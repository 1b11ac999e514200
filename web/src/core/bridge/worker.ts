import { signal } from "@preact/signals";
import { loadWords } from "../messages/catalogue";
import { message } from "../messages/say";
import type { FromWorker, ToWorker } from "../worker/main";
import { type Envelope, replyOf } from "./errors";

export interface RequestOptions<Progress> {
  /** Aborting stops the work and rejects with an error for which `wasCancelled` is true. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Bytes for Go's `Call.Data`. */
  data?: Uint8Array;
  /** The shared worker answers unless another is given. */
  worker?: WorkerClient | undefined;
}

interface Pending {
  onProgress: ((progress: never) => void) | undefined;
  settle(answer: Envelope): void;
}

const PING_MS = 1000;
// Counting pings, not time, means that a device waking from sleep does not look hung.
const MAX_SILENT_PINGS = 15;

const failures = {
  loading: message("worker.not-loaded"),
  stalled: message("worker.stalled"),
  running: message("worker.stopped"),
  hung: message("worker.hung"),
};

/**
 * A Web Worker running cmd/wasm/worker, started on first use. If it dies, hangs or stalls in loading, its
 * requests fail with a code that starts "worker." and the next request gets a new one.
 */
export class WorkerClient {
  /** Counts the workers lost so far: state kept in the worker is gone when this changes. */
  generation = 0;
  /** How many percent of the worker have arrived, once a request has waited a second for the rest. */
  readonly awaitedDownload = signal<number | undefined>(undefined);
  /** Whether a request waits for its answer. */
  readonly busy = signal(false);
  /** Whether the worker and its words have arrived, so that a request would not wait for a download. */
  readonly running = signal(false);
  private worker: Worker | undefined;
  /** The percentage that has arrived, or undefined until the worker's script runs. */
  private downloaded: number | undefined;
  private hasWords = false;
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private silentPings = 0;
  private watchdog: number | undefined;

  /** Starts loading the worker ahead of its first request. */
  start(): Worker {
    if (this.worker) return this.worker;
    const worker = new Worker(new URL(WORKER_SCRIPT, import.meta.url));
    const isCurrent = (): boolean => this.worker === worker;
    const words = loadWords({ afresh: this.generation > 0 }).then(
      () => {
        this.hasWords = true;
        this.running.value = this.downloaded === 100;
      },
      () => {
        if (isCurrent()) this.fail("loading");
      },
    );
    worker.onmessage = async ({ data }: MessageEvent<FromWorker>): Promise<void> => {
      // The worker's answers hold messages, so they wait until those can be worded.
      if (!this.hasWords && data.kind !== "downloaded") await words;
      if (isCurrent()) this.receive(data);
    };
    // A script that could not be fetched gives a plain Event.
    worker.onerror = (event: Event): void => this.fail(event instanceof ErrorEvent ? "running" : "loading");
    this.worker = worker;
    return worker;
  }

  async request<Reply, Progress>(name: string, args: unknown, options: RequestOptions<Progress> = {}): Promise<Reply> {
    const { signal: abort, onProgress, data } = options;
    this.lastId++;
    const id = this.lastId;
    const cancelled: Envelope = { error: { cause: message("error.cancelled") } };
    const cancel = (): void => {
      this.post({ kind: "cancel", id });
      this.pending.get(id)?.settle(cancelled);
    };
    const answer = await new Promise<Envelope>((resolve) => {
      if (abort?.aborted) return resolve(cancelled);
      this.post({ kind: "request", id, name, args: JSON.stringify(args ?? {}), data });
      abort?.addEventListener("abort", cancel);
      const settle = (final: Envelope): void => {
        abort?.removeEventListener("abort", cancel);
        this.pending.delete(id);
        this.updateWatchdog();
        resolve(final);
      };
      this.pending.set(id, { onProgress, settle });
      this.updateWatchdog();
    });
    return replyOf(abort?.aborted ? cancelled : answer) as Reply;
  }

  /** Ends the worker, and frees its memory. */
  stop(): void {
    this.fail("running");
  }

  private post(message: ToWorker): void {
    this.start().postMessage(message);
  }

  private receive(message: FromWorker): void {
    this.silentPings = 0;
    if (message.kind === "failed") this.fail(message.while);
    if (message.kind === "downloaded") {
      this.downloaded = message.percent;
      this.running.value = !this.downloading();
      if (this.awaitedDownload.peek() !== undefined) this.showDownload();
    }
    if (message.kind !== "answer") return;
    const pending = this.pending.get(message.id);
    if (!pending) return;
    const answer: Envelope = JSON.parse(message.json);
    if ("progress" in answer) pending.onProgress?.(answer.progress as never);
    else pending.settle(answer);
  }

  /** Pings only while a request waits, so that an idle page runs no timer. */
  private updateWatchdog(): void {
    this.busy.value = this.pending.size > 0;
    if (this.pending.size === 0) {
      clearInterval(this.watchdog);
      this.watchdog = undefined;
      this.awaitedDownload.value = undefined;
      return;
    }
    this.watchdog ??= setInterval(() => {
      this.showDownload();
      this.silentPings++;
      if (this.silentPings > MAX_SILENT_PINGS) this.fail(this.downloading() ? "stalled" : "hung");
      else this.post({ kind: "ping" });
    }, PING_MS);
  }

  private downloading(): boolean {
    return this.downloaded !== undefined && (this.downloaded < 100 || !this.hasWords);
  }

  private showDownload(): void {
    this.awaitedDownload.value = this.downloading() ? this.downloaded : undefined;
  }

  private fail(cause: keyof typeof failures): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.downloaded = undefined;
    this.running.value = false;
    this.generation++;
    this.silentPings = 0;
    const error = { cause: failures[cause] };
    for (const pending of [...this.pending.values()]) pending.settle({ error });
  }
}

/** The worker that features share. Its requests take turns, as `Dispatcher` in internal/bridge describes. */
export const sharedWorker = new WorkerClient();

/** Makes the function with which go.gen.ts sends a request to internal/bridge/worker. A failure rejects with a Refusal. */
export function workerRequest<Args, Reply, Progress = never>(
  name: string,
): (args: Args, options?: RequestOptions<Progress>) => Promise<Reply> {
  return (args: Args, options?: RequestOptions<Progress>): Promise<Reply> =>
    (options?.worker ?? sharedWorker).request(name, args, options);
}

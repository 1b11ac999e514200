// Data that is a file of its own, which a Go program is given when it first needs it.
import type { Message } from "../messages/say";
import { Refusal } from "./errors";
import { readChunks } from "./fetching";
import type { WorkerClient } from "./worker";

/** A download that has been silent for so long has stalled. */
const SILENCE_MS = 15_000;

export class DataFile {
  private download: Promise<Uint8Array> | undefined;
  private readonly loading = new Map<WorkerClient | undefined, Promise<void>>();
  private failed = false;

  /** The program refuses with `lacking` while it has no undamaged copy of the file. `give` is the request that hands it one. */
  constructor(
    private readonly asset: Asset,
    private readonly lacking: Message,
    private readonly give: (
      args: undefined,
      options: { data: Uint8Array; worker: WorkerClient | undefined },
    ) => unknown,
  ) {}

  /** Starts the download, so that it need not wait for the program's. */
  fetch(): Promise<Uint8Array> {
    this.download ??= this.fetchBytes();
    this.download.catch(() => this.forget());
    return this.download;
  }

  /**
   * Makes a request that needs the file. A worker that is new, or was started again, gets the file first.
   * `worker` is the one that the request goes to, if that is not the shared one.
   */
  async with<Reply>(request: () => Reply | Promise<Reply>, worker?: WorkerClient): Promise<Reply> {
    try {
      return await request();
    } catch (error) {
      if (!this.isLacking(error)) throw error;
    }
    if (!this.loading.has(worker)) this.loading.set(worker, this.load(worker));
    await this.loading.get(worker);
    return request();
  }

  private async fetchBytes(): Promise<Uint8Array> {
    const stall = new AbortController();
    const startTimer = (): number => setTimeout(() => stall.abort(), SILENCE_MS);
    let timer = startTimer();
    try {
      // After a failure, the browser's cache may hold a damaged copy.
      const cache = this.failed ? "reload" : "default";
      const response = await fetch(new URL(this.asset.name, import.meta.url), { cache, signal: stall.signal });
      const bytes = new Uint8Array(this.asset.bytes);
      let length = 0;
      await readChunks(response, (chunk) => {
        clearTimeout(timer);
        timer = startTimer();
        bytes.set(chunk, length);
        length += chunk.length;
      });
      if (length < bytes.length) throw new RangeError("cut off");
      return bytes;
    } catch {
      throw new Refusal(this.lacking);
    } finally {
      clearTimeout(timer);
    }
  }

  private forget(): void {
    this.download = undefined;
    this.failed = true;
  }

  private isLacking(error: unknown): boolean {
    return error instanceof Refusal && error.code === this.lacking.id;
  }

  private async load(worker: WorkerClient | undefined): Promise<void> {
    try {
      await this.give(undefined, { data: await this.fetch(), worker });
    } catch (error) {
      if (this.isLacking(error)) this.forget();
      throw error;
    } finally {
      this.loading.delete(worker);
    }
  }
}

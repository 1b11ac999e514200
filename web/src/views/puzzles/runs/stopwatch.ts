import { signal } from "@preact/signals";

/** A clock shows tenths of a second at most. */
const TICK_MS = 100;

/** Adds up the time for which it runs. A change of the device's clock does not disturb it. */
export class Stopwatch {
  /** The reading at the latest tick, in whole milliseconds. */
  readonly spent = signal(0);
  private timer: number | undefined;
  /** The moment at which the reading would have been zero, had it never stopped. */
  private origin = 0;

  constructor(private readonly onTick: (spent: number) => void) {}

  start(): void {
    if (this.timer !== undefined) return;
    this.origin = performance.now() - this.spent.peek();
    this.timer = setInterval(() => this.onTick(this.read()), TICK_MS);
  }

  stop(): void {
    this.read();
    clearInterval(this.timer);
    this.timer = undefined;
  }

  read(): number {
    if (this.timer !== undefined) this.spent.value = Math.round(performance.now() - this.origin);
    return this.spent.peek();
  }
}

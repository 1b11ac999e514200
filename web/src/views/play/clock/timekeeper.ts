// Go owns the time. This tells it when to pause and when to look at the flag, and counts down between its answers.
import { computed, signal, untracked } from "@preact/signals";
import { type RoundClocks, roundCheckFlag, roundPause, roundUnpause, type Side } from "../../../core/bridge/go.gen";
import { type Message, message } from "../../../core/messages/say";
import { Model } from "../../../core/model";
import { route } from "../../../core/route";
import { keepScreenAwakeWhile } from "../../../core/wakeLock";
import { apply, change, ready, snapshot, whenReady } from "../../../data/round/store";
import { LAST_SECONDS_MS, sideIndex, stepOf } from "../../../parts/clock/times";
import { playMoveSound, playSound } from "../../../parts/sounds";

// Each look at the flag saves the time, so a crash gives back no more than this.
const CHECK_MS = 2000;

function checkFlag(): void {
  if (change(() => roundCheckFlag()) && snapshot.peek().round.outcome) playMoveSound(snapshot.peek());
}

class Timekeeper extends Model {
  /** The picture from before a reload may show a running clock, which Go will find paused. */
  readonly paused = computed((): boolean => {
    const { clocks } = snapshot.value;
    return clocks !== undefined && (clocks.paused || (clocks.live && !ready.value));
  });
  /** The latest warning of low time, for a screen reader. */
  readonly warning = signal<Message | undefined>(undefined);
  /** How long the running clock has run since Go read it. */
  private readonly elapsed = signal(0);
  /** The time that each side was last warned of. */
  private readonly warned = new Map<Side, number>();

  /** In milliseconds. It reads signals. */
  left(clocks: RoundClocks, side: Side): number {
    const counts = side === snapshot.value.turn;
    return clocks.left[sideIndex(side)] - (counts ? Math.min(this.elapsed.value, clocks.runs) : 0);
  }

  readonly pause = (): void => {
    if (ready.peek() && snapshot.peek().clocks?.live) apply(() => roundPause());
  };

  readonly resume = (): void => whenReady(() => change(() => roundUnpause()));

  start(): void {
    const hidden = signal(document.hidden);
    const options = { signal: this.lifetime };
    document.addEventListener("visibilitychange", () => (hidden.value = document.hidden), options);
    addEventListener("pagehide", this.pause, options);
    // The guide is on Play's own page.
    addEventListener("hashchange", () => /^#[^/]/.test(location.hash) && this.pause(), options);
    // The computer's first move can start the clock when the player has already left.
    this.watch(() => {
      if (snapshot.value.clocks?.live && (hidden.value || route.value.view !== "")) untracked(this.pause);
    });
    keepScreenAwakeWhile(() => snapshot.value.clocks?.live === true);
    const clocks = computed(() => snapshot.value.clocks);
    this.watch(() => {
      const reading = clocks.value;
      this.elapsed.value = 0;
      if (reading?.live) return untracked(() => this.countDown(reading));
      this.warning.value = undefined;
      this.warned.clear();
      return undefined;
    });
  }

  /** Returns what stops it. */
  private countDown(clocks: RoundClocks): () => void {
    const { turn, thinking } = snapshot.value;
    const read = performance.now();
    const check = setTimeout(checkFlag, Math.min(clocks.runs || CHECK_MS, CHECK_MS));
    let redraw: number | undefined;
    const tick = (): void => {
      this.elapsed.value = Math.floor(performance.now() - read);
      const left = this.left(clocks, turn);
      if (!thinking) this.warn(turn, left, clocks.low[sideIndex(turn)]);
      if (this.elapsed.value < clocks.runs) redraw = setTimeout(tick, left % stepOf(left) || stepOf(left));
    };
    tick();
    return (): void => {
      clearTimeout(check);
      clearTimeout(redraw);
    };
  }

  /** Once for low time and once for the last seconds. An increment that only lifts a clock over the line earns no more. */
  private warn(side: Side, left: number, low: number): void {
    if (left > 2 * low) this.warned.delete(side);
    const line = left <= LAST_SECONDS_MS ? LAST_SECONDS_MS : low;
    if (left > line || left <= 0 || line >= (this.warned.get(side) ?? Number.POSITIVE_INFINITY)) return;
    this.warned.set(side, line);
    this.warning.value = message("clock.low", { side, count: Math.ceil(left / 1000) });
    playSound("low");
  }
}

/** It lives as long as the page, since a clock must stop whichever view is shown. */
export const timekeeper = new Timekeeper();

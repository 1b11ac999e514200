import { signal } from "@preact/signals";
import type { BeatView, LineStep } from "../../core/bridge/go.gen";
import { Model } from "../../core/model";
import { pause } from "../../core/timing";
import { playSound } from "../../parts/sounds";
import { hush, utterance } from "../../parts/stage/voice";

const READING_MS = 2400;
const MOVE_MS = 850;
const REST_MS = 1800;

/** One picture of an idea: a beat, with so many of its moves played. */
interface Still {
  beat: BeatView;
  played: number;
}

/** Plays a stage's idea out on the board. Each beat is said, and then its moves are made. */
export class Showing extends Model {
  readonly playing = signal(false);
  private readonly at = signal(0);
  private readonly stills: readonly Still[];
  private run = new AbortController();

  constructor(idea: readonly BeatView[]) {
    super();
    this.stills = idea.flatMap((beat) => [beat, ...beat.line].map((_, played) => ({ beat, played })));
    void this.play();
  }

  get still(): Still | undefined {
    return this.stills[this.at.value];
  }

  /** The move that the board has come to. */
  get step(): LineStep | undefined {
    return this.still?.beat.line[this.still.played - 1];
  }

  get ended(): boolean {
    return this.at.value === this.stills.length - 1;
  }

  /** Goes on from a pause, or starts again after the end. */
  async play(): Promise<void> {
    this.stop();
    const abort = this.run.signal;
    if (this.ended) this.at.value = 0;
    this.playing.value = true;
    while (!this.ended) {
      await this.linger(abort);
      this.advance();
    }
    this.playing.value = false;
  }

  pause(): void {
    this.stop();
    hush();
  }

  private stop(): void {
    this.run.abort();
    this.run = new AbortController();
    this.playing.value = false;
  }

  override dispose(): void {
    this.stop();
    super.dispose();
  }

  private async linger(abort: AbortSignal): Promise<void> {
    await pause(this.still?.played === 0 ? READING_MS : MOVE_MS, abort);
    if (this.still?.played === this.still?.beat.line.length) await this.rest(abort);
  }

  /** The next beat waits for a voice that is still reading this one. */
  private async rest(abort: AbortSignal): Promise<void> {
    do await pause(REST_MS, abort);
    while (utterance.peek());
  }

  private advance(): void {
    this.at.value++;
    if (this.step) playSound(this.step.move.capture ? "capture" : "move");
  }
}

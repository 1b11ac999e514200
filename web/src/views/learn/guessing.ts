import { signal } from "@preact/signals";
import { reasonOf } from "../../core/bridge/errors";
import { courseGuess, type LineStep, type Side, type VerdictView } from "../../core/bridge/go.gen";
import { message } from "../../core/messages/say";
import type { Remark } from "../../parts/exercise/state";
import { playSound } from "../../parts/sounds";
import { Trial } from "./trial";

const STEP_MS = 600;

/** A trial in which the learner says who wins a race. The race is then run on the board. */
export class Guessing extends Trial {
  readonly verdict = signal<VerdictView | undefined>(undefined);
  readonly remark = signal<Remark | undefined>(undefined);
  private readonly shown = signal(0);
  private asking = false;
  private timer: number | undefined;

  /** The move that the board has come to. */
  get step(): LineStep | undefined {
    return this.verdict.value?.line[this.shown.value - 1];
  }

  async guess(winner: Side): Promise<void> {
    if (this.asking) return;
    this.asking = true;
    try {
      const verdict = await courseGuess({ id: this.exercise.id, winner }, { signal: this.lifetime });
      const right = verdict.outcome === "solved";
      const opening = right ? message("course.yes") : message("course.not-quite");
      this.verdict.value = verdict;
      this.remark.value = { tone: right ? "good" : "bad", says: [opening, ...verdict.note.messages] };
      if (right) this.succeed();
      else this.slips.add();
      this.timer = setInterval(() => this.advance(verdict), STEP_MS);
    } catch (error) {
      this.remark.value = { tone: "bad", says: [reasonOf(error)], refusal: 1 };
    } finally {
      this.asking = false;
    }
  }

  takeBack(): void {
    clearInterval(this.timer);
    this.shown.value = 0;
    this.verdict.value = undefined;
    this.remark.value = undefined;
  }

  override dispose(): void {
    clearInterval(this.timer);
    super.dispose();
  }

  private advance({ line, outcome }: VerdictView): void {
    this.shown.value++;
    const over = this.shown.value === line.length;
    playSound(over && outcome === "solved" ? "right" : "move");
    if (over) clearInterval(this.timer);
  }
}

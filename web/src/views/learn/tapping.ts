import { batch, signal } from "@preact/signals";
import { reasonOf } from "../../core/bridge/errors";
import { courseLook, type FindingView, type Square } from "../../core/bridge/go.gen";
import { message } from "../../core/messages/say";
import { info, type Remark } from "../../parts/exercise/state";
import { playSound } from "../../parts/sounds";
import { Trial } from "./trial";

/** A trial of an exercise that is answered by tapping squares. */
export class Tapping extends Trial {
  readonly found = signal<readonly Square[]>([]);
  /** The latest tap, with its answer. */
  readonly latest = signal<(FindingView & { square: Square }) | undefined>(undefined);
  readonly hinted = signal<Square | undefined>(undefined);
  readonly remark = signal<Remark | undefined>(undefined);

  get solved(): boolean {
    return this.found.value.length === this.exercise.sought.length;
  }

  async tap(square: Square): Promise<void> {
    try {
      const finding = await courseLook({ id: this.exercise.id, square }, { signal: this.lifetime });
      if (!this.solved) batch(() => this.show(square, finding));
    } catch (error) {
      this.remark.value = { tone: "bad", says: [reasonOf(error)], refusal: 1 };
    }
  }

  hint(): void {
    const square = this.exercise.sought.find((each) => !this.found.peek().includes(each));
    if (!square || square === this.hinted.peek()) return;
    this.slips.add(`hint ${square}`);
    this.hinted.value = square;
    this.latest.value = undefined;
    this.remark.value = info(message("course.hint-square", { square }));
  }

  /** Has the coach put the question again, which its answers have replaced. */
  askAgain(): void {
    this.latest.value = undefined;
    this.remark.value = undefined;
  }

  private show(square: Square, finding: FindingView): void {
    const says = finding.note.messages;
    this.latest.value = { ...finding, square };
    if (finding.outcome === "right") {
      this.found.value = [...new Set([...this.found.value, square])];
      const left = this.exercise.sought.length - this.found.value.length;
      const count = left ? message("course.left-to-find", { count: left }) : message("course.found");
      this.remark.value = { tone: "good", says: [...says, count] };
      playSound(left ? "star" : "right");
      if (!left) this.succeed();
    } else if (finding.outcome === "wrong") {
      this.slips.add(`tap ${square}`);
      playSound("wrong");
      this.remark.value = { tone: "bad", says: [message("course.not-that-one"), ...says] };
    } else {
      this.remark.value = info(...says);
    }
  }
}

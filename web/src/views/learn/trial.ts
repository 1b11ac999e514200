import { signal } from "@preact/signals";
import { courseStars, type ExerciseView } from "../../core/bridge/go.gen";
import { Model } from "../../core/model";
import { noteEvent } from "../../data/log";
import { Slips } from "../../data/slips";

/** A trial is one attempt at an exercise of any kind. It counts the slips, and logs the success. */
export class Trial extends Model {
  /** The stars that this trial has earned, or 0 while it lasts. */
  readonly stars = signal(0);
  protected readonly slips: Slips;

  constructor(readonly exercise: ExerciseView) {
    super();
    this.slips = new Slips(exercise.id);
  }

  protected succeed(): void {
    const slips = this.slips.settle();
    noteEvent({ exercise: { id: this.exercise.id, slips } });
    // The success is logged by now, and the map shows its stars if this answer is lost.
    courseStars(slips, { signal: this.lifetime }).then(
      (stars) => {
        this.stars.value = stars;
      },
      () => {},
    );
  }
}

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { LibraryBacklog } from "../../core/bridge/go.gen";
import { type Answer, Model } from "../../core/model";
import { DOUBLE_CLICK_MS } from "../../core/timing";
import { backlogOf, order, pace, resumeReviewing, startReviewing, stopReviewing } from "../../data/games/reviewing";
import { viewer } from "../../data/players";

const CHOICES = [10, 50, 200];
const USUAL_CHOICE = 50;

/** The offer to review many games, and how far that has come. */
export class ReviewMany extends Model {
  readonly chosen = signal(USUAL_CHOICE);
  readonly backlog: ReadonlySignal<Answer<LibraryBacklog>> = this.ask(() =>
    backlogOf(order.value ?? { viewer: viewer(), newest: this.chosen.value }),
  );
  /** Numbers of games to offer. The last is all. */
  readonly choices: ReadonlySignal<number[]> = computed(() => {
    const all = this.backlog.value.value?.available ?? 0;
    return [...CHOICES.filter((count) => count < all), all];
  });
  readonly minutesLeft: ReadonlySignal<number | undefined> = computed(() => {
    const plies = this.backlog.value.value?.waiting.reduce((sum, game) => sum + game.plies, 0) ?? 0;
    return pace.value ? Math.round((plies * pace.value) / 60_000) : undefined;
  });
  private pressed = -DOUBLE_CLICK_MS;

  constructor() {
    super();
    resumeReviewing();
  }

  /** One button starts and stops, so a double click must not do both. */
  toggle(): void {
    if (performance.now() - this.pressed < DOUBLE_CLICK_MS) return;
    this.pressed = performance.now();
    if (order.peek()) stopReviewing();
    else startReviewing(this.chosen.peek());
  }
}

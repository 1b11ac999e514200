import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { LibraryBacklog, LibraryQuery } from "../../core/bridge/go.gen";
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
    const plies = this.backlog.value.value?.plies ?? 0;
    return pace.value ? Math.round((plies * pace.value) / 60_000) : undefined;
  });

  constructor() {
    super();
    resumeReviewing();
  }
}

let pressed = -DOUBLE_CLICK_MS;

/** Stop takes the place of the button that starts, so a double click must not do both. */
function unlessJustPressed(act: () => void): void {
  if (performance.now() - pressed < DOUBLE_CLICK_MS) return;
  pressed = performance.now();
  act();
}

export function start(newest: number, query?: LibraryQuery): void {
  unlessJustPressed(() => startReviewing(newest, query));
}

export function stop(): void {
  unlessJustPressed(stopReviewing);
}

import { type ReadonlySignal, signal } from "@preact/signals";
import { reasonOf } from "../../core/bridge/errors";
import { type Answer, Model } from "../../core/model";
import { DOUBLE_CLICK_MS } from "../../core/timing";
import { showToast } from "../../core/toasts";
import { changes } from "../../data/database";

export const PAGE_SIZE = 30;

/** What the list of games and the bin share: rows that come a page at a time, and that go when pressed. */
export class Listing extends Model {
  readonly limit = signal(PAGE_SIZE);
  /** True just after a press that changes what lies under the pointer. The view then takes no clicks. */
  readonly settling = signal(false);

  private settled: number | undefined;
  private pressed = false;

  constructor() {
    super();
    const options = { signal: this.lifetime, capture: true };
    addEventListener("mousedown", (event) => this.dropSecondClick(event), options);
    addEventListener("click", (event) => this.dropSecondClick(event), options);
  }

  readonly showMore = (): void => {
    this.limit.value *= 2;
  };

  /** Like `ask`, and again whenever the stored games may have changed. */
  protected askStore<T>(question: () => Promise<T>): ReadonlySignal<Answer<T>> {
    return this.ask(() => {
      changes.value;
      return question();
    });
  }

  /** Does what a press asks for, and tells of a failure. */
  protected async act(work: () => Promise<unknown>): Promise<void> {
    this.pressed = true;
    this.settling.value = true;
    clearTimeout(this.settled);
    this.settled = setTimeout(() => {
      this.settling.value = false;
    }, DOUBLE_CLICK_MS);
    await work().catch((error: unknown) => showToast({ problem: true, text: reasonOf(error) }));
  }

  /** A mouse counts its clicks, however slow its double click is set to be. Not every touch screen does. */
  private dropSecondClick(event: MouseEvent): void {
    this.pressed &&= event.detail > 1;
    if (!this.pressed) return;
    event.preventDefault();
    event.stopPropagation();
  }
}

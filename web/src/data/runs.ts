// A Sprint or a Climb is kept here while it is under way. It goes into the log when it ends.
import type { PuzzleMode, SavedRun } from "../core/bridge/go.gen";
import { RUN_PREFIX } from "./keys";
import { playerId } from "./players";
import { Slots } from "./slots";

const slots = new Slots<Partial<SavedRun> & { written?: number }>("localStorage", RUN_PREFIX);

/** The current player's run of one mode. It stays theirs if someone else takes over the device. */
export class RunSlot {
  private readonly player = playerId.peek();
  private readonly name: string;

  constructor(mode: PuzzleMode) {
    this.name = `${mode}.${this.player}`;
  }

  read(): SavedRun | undefined {
    const { run, spent } = slots.read(this.name) ?? {};
    return run ? { run, spent: Math.max(Math.round(Number(spent)) || 0, 0) } : undefined;
  }

  /** Other tabs hear only of a value that differs, so each one has its time. */
  write(saved: SavedRun): void {
    slots.write(this.name, { ...saved, written: Date.now() });
  }

  remove(): void {
    slots.remove(this.name);
  }

  onChangeInOtherTab(listener: () => void, signal: AbortSignal): void {
    addEventListener("storage", ({ key }) => key === RUN_PREFIX + this.name && listener(), { signal });
  }
}

import { type ReadonlySignal, signal } from "@preact/signals";
import { message } from "../../core/messages/say";
import type { Answer } from "../../core/model";
import { showToast } from "../../core/toasts";
import { type BinKey, type Binned, binKeys, describeBinned, emptyBin, restoreGames } from "../../data/games/bin";
import { Listing } from "./listing";

/** Brings games back, and returns how many. Another tab may have emptied the bin first. */
export async function restore(keys: readonly BinKey[]): Promise<number> {
  const count = await restoreGames(keys);
  if (count === 0) showToast({ topic: "bin", text: message("games.bin.gone") });
  return count;
}

/** The deleted games. */
export class Bin extends Listing {
  readonly restoring = signal(false);
  /** The games that the player is being asked about, before they go for good. */
  readonly doomed = signal<readonly BinKey[] | undefined>(undefined);
  readonly contents: ReadonlySignal<Answer<{ keys: readonly BinKey[]; rows: readonly Binned[] }>> = this.askStore(
    async () => {
      const limit = this.limit.value;
      const keys = await binKeys();
      return { keys, rows: await describeBinned(keys.slice(0, limit)) };
    },
  );

  restore(keys: readonly BinKey[]): void {
    void this.act(async () => {
      this.restoring.value = true;
      try {
        const count = await restore(keys);
        if (count > 0) showToast({ topic: "bin", text: message("games.bin.restored", { count }) });
      } finally {
        this.restoring.value = false;
      }
    });
  }

  askToEmpty(keys: readonly BinKey[]): void {
    void this.act(async () => {
      this.doomed.value = keys;
    });
  }

  readonly decline = (): void => {
    this.doomed.value = undefined;
  };

  readonly empty = (): void => {
    const keys = this.doomed.peek() ?? [];
    this.decline();
    void this.act(() => emptyBin(keys));
  };
}

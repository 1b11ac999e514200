// Drills that are made from a player's reviewed mistakes. Go chooses them, and the log keeps them.
import { untracked } from "@preact/signals";
import { drillMake, type LibraryStored } from "../core/bridge/go.gen";
import { message } from "../core/messages/say";
import { showToast } from "../core/toasts";
import { askProgress, noteEvent } from "./log";
import { playerId, someone } from "./players";

/**
 * Makes drills from the current player's own mistakes in a reviewed game, or only from those of one habit.
 * It can be repeated, and it tells the player itself if it fails.
 */
export async function makeDrills(record: LibraryStored, review: unknown, habit?: string): Promise<void> {
  const player = playerId.peek();
  const args = { player: untracked(someone), habit, game: { ...record, review } };
  try {
    const made = await untracked(() => askProgress(() => drillMake(args)));
    // The drills would go to whoever has taken over. The review makes them again when its player opens it.
    if (playerId.peek() !== player) return;
    noteEvent(...made.map((drill) => ({ drill })));
  } catch {
    showToast({ text: message("drill.not-made") });
  }
}

// Keeps the screen from going dark. Plain HTTP and some browsers offer no way to, and then nothing happens.
import { computed, effect } from "@preact/signals";

/** Asks for the lock, and returns a function that gives it back. */
function holdWakeLock(): () => void {
  const wakeLock = navigator.wakeLock as WakeLock | undefined;
  // A device may refuse, for example to save its battery, and that is no reason to trouble the player.
  const lock = wakeLock?.request("screen").catch(() => undefined);
  return (): void => void lock?.then((held) => held?.release());
}

/**
 * Keeps the screen awake whenever `isNeeded`, which reads signals, is true.
 * The browser takes the lock away from a hidden page, so the need must end with that too.
 */
export function keepScreenAwakeWhile(isNeeded: () => boolean): void {
  const needed = computed(isNeeded);
  effect(() => (needed.value ? holdWakeLock() : undefined));
}

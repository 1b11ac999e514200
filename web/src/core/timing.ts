// The timing of frames and of presses. app/boot.ts includes this file, so it imports nothing.

/** Resolves once the next frame has been painted, which in a hidden tab is when it is shown. */
export function nextPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** A second press within this time is the rest of a double click. */
export const DOUBLE_CLICK_MS = 500;

/** Resolves after a while, or never if the signal aborts first. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(() => {
      if (!signal.aborted) resolve();
    }, ms);
  });
}

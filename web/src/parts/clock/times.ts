// How times are written.
import type { RecordClock, RecordTerms, Side } from "../../core/bridge/go.gen";

/** From here down a clock shows tenths. */
export const LAST_SECONDS_MS = 10_000;

/** A side's place in Go's pairs. */
export function sideIndex(side: Side): 0 | 1 {
  return side === "blue" ? 0 : 1;
}

/** The milliseconds between two readings. */
export function stepOf(left: number): number {
  return left > LAST_SECONDS_MS ? 1000 : 100;
}

/** "1:05:00", "2:59" or "0:09.4". It rounds up, so only a fallen flag reads zero. */
export function spellTime(left: number): string {
  const shown = Math.ceil(left / stepOf(left)) * stepOf(left);
  const minutes = Math.floor(shown / 60_000);
  const seconds = (shown % 60_000) / 1000;
  const two = (part: number): string => String(part).padStart(2, "0");
  if (shown > 0 && shown < LAST_SECONDS_MS) return `0:0${seconds.toFixed(1)}`;
  return minutes < 60
    ? `${minutes}:${two(seconds)}`
    : `${Math.floor(minutes / 60)}:${two(minutes % 60)}:${two(seconds)}`;
}

function controlOf({ initial, increment }: RecordClock): string {
  return `${initial % 60 ? spellTime(initial * 1000) : initial / 60}+${increment}`;
}

/** "3+2", or "1+0 · 5+0" with Blue's first. It is empty for no clock. */
export function controlsOf({ clock, redClock }: RecordTerms = {}): string {
  return [clock, redClock].flatMap((each) => (each ? controlOf(each) : [])).join(" · ");
}

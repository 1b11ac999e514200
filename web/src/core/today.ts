// The device's date, for whatever goes by the day.
import { type ReadonlySignal, signal } from "@preact/signals";
import type { LogDate } from "./bridge/go.gen";

/** The date is checked this often. A timer set for midnight would be late after a sleep, and blind to a change of the clock or the time zone. */
const CHECK_MS = 5000;
const DAY_MS = 24 * 60 * 60_000;

function deviceDate(): LogDate {
  const now = new Date();
  const zone = -now.getTimezoneOffset();
  return { day: Math.floor((now.getTime() + zone * 60_000) / DAY_MS), zone };
}

let timer: number | undefined;
const date = signal(deviceDate(), {
  watched(): void {
    timer = setInterval(checkDate, CHECK_MS);
    document.addEventListener("visibilitychange", checkDate);
  },
  unwatched(): void {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", checkDate);
  },
});

/** Looks at the clock now. */
export function checkDate(): void {
  const now = deviceDate();
  const known = date.peek();
  if (now.day !== known.day || now.zone !== known.zone) date.value = now;
}

/** The date, which follows the device for as long as anything reads it. */
export function followDate(): ReadonlySignal<LogDate> {
  checkDate();
  return date;
}

/** Spells a date as "2026-03-14". */
export function spellDate({ day }: LogDate): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

import type { JSX } from "preact";
import type { Side } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { sideIndex, spellTime } from "./times";
import "./time.css";

/** What a side's clock showed at a move of a stored game, if that is known. */
export function PastClock({ times, side }: { times: readonly number[] | undefined; side: Side }): JSX.Element | null {
  const left = times?.[sideIndex(side)] ?? -1;
  if (left < 0) return null;
  return (
    <span class="clock past" role="timer" aria-label={t("clock.of", { side })}>
      {spellTime(left)}
    </span>
  );
}

import { Pause, Play } from "lucide-static";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Side } from "../../../core/bridge/go.gen";
import { say, t } from "../../../core/messages/say";
import { snapshot } from "../../../data/round/store";
import { focusBoard } from "../../../parts/board/keyboard";
import { sideIndex, spellTime } from "../../../parts/clock/times";
import { Button } from "../../../ui/controls";
import { timekeeper } from "./timekeeper";
import "../../../parts/clock/time.css";
import "./clock.css";

/** A side's time, in a round that has a clock. A screen reader reads a timer only when asked. */
export function Clock({ side }: { side: Side }): JSX.Element | null {
  const { clocks, turn } = snapshot.value;
  if (!clocks) return null;
  const left = timekeeper.left(clocks, side);
  return (
    <span
      class={`clock toned-${side}`}
      role="timer"
      aria-label={t("clock.of", { side })}
      data-running={(clocks.live && side === turn) || undefined}
      data-low={left <= clocks.low[sideIndex(side)] || undefined}
    >
      {spellTime(left)}
    </span>
  );
}

export function PauseButton(): JSX.Element | null {
  const { clocks } = snapshot.value;
  function pause(): void {
    timekeeper.pause();
    requestAnimationFrame(() =>
      document.querySelector<HTMLElement>(".pause-cover button")?.focus({ preventScroll: true }),
    );
  }
  if (!clocks?.live) return null;
  return <Button kind="quiet" icon={Pause} label={t("clock.pause")} onClick={pause} />;
}

/** Hides the position, so that a pause gives nobody time to think. */
function PauseCover(): JSX.Element {
  const cover = useRef<HTMLDivElement>(null);
  // The squares take no focus meanwhile, so it passes between them and the button.
  useLayoutEffect(() => {
    const place = cover.current;
    if (place?.parentElement?.contains(document.activeElement))
      place.querySelector("button")?.focus({ preventScroll: true });
    return (): void => {
      if (place?.contains(document.activeElement)) queueMicrotask(focusBoard);
    };
  }, []);
  return (
    <div class="pause-cover" ref={cover}>
      <strong class="title for-far-seat" aria-hidden="true">
        {t("clock.paused")}
      </strong>
      <Button kind="primary" icon={Play} onClick={timekeeper.resume}>
        {t("clock.resume")}
      </Button>
      <strong class="title">{t("clock.paused")}</strong>
    </div>
  );
}

/** What a clock puts over the board. */
export function ClockOverlay(): JSX.Element {
  const warning = timekeeper.warning.value;
  return (
    <>
      {timekeeper.paused.value && <PauseCover />}
      <span class="visually-hidden" aria-live="assertive">
        {warning && say(warning)}
      </span>
    </>
  );
}

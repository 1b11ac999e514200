import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RecordClock, Snapshot } from "../../../core/bridge/go.gen";
import { t } from "../../../core/messages/say";
import { controlsOf } from "../../../parts/clock/times";
import { lazy } from "../../../parts/loading";
import type { Play } from "../model";

const CustomClock = lazy(async () => (await import("./CustomClock")).CustomClock);

const PRESETS: readonly RecordClock[] = [
  { initial: 60, increment: 0 },
  { initial: 180, increment: 2 },
  { initial: 300, increment: 0 },
  { initial: 600, increment: 5 },
];
const CUSTOM = "custom";

function Note({ snapshot: { settings } }: { snapshot: Snapshot }): JSX.Element | null {
  const { clock, redClock } = settings.terms ?? {};
  if (redClock) return <>{t("clock.blue-first")}</>;
  if (!clock || clock.initial % 60) return null;
  return <>{t("clock.meaning", { minutes: clock.initial / 60, seconds: clock.increment })}</>;
}

export function ClockChoice({ play, snapshot }: { play: Play; snapshot: Snapshot }): JSX.Element {
  const [customising, setCustomising] = useState(false);
  const chosen = controlsOf(snapshot.settings.terms);
  const listed = new Set([...PRESETS.map((clock) => controlsOf({ clock })), chosen]);
  listed.delete("");

  function choose(select: HTMLSelectElement): void {
    const { value } = select;
    if (value !== CUSTOM) {
      play.changeTerms({ clock: PRESETS.find((clock) => controlsOf({ clock }) === value), redClock: undefined });
      return;
    }
    select.value = chosen;
    setCustomising(true);
  }
  return (
    <div>
      <label class="field-label" for="clock">
        {t("clock.choice")}
      </label>
      <select
        id="clock"
        class="field"
        value={chosen}
        aria-describedby="clock-note"
        onChange={(event): void => choose(event.currentTarget)}
      >
        <option value="">{t("clock.off")}</option>
        {[...listed].map((control) => (
          <option key={control} value={control}>
            {control}
          </option>
        ))}
        <option value={CUSTOM}>{t("clock.custom")}</option>
      </select>
      <p id="clock-note" class="terms-note" aria-live="polite">
        <Note snapshot={snapshot} />
      </p>
      {customising && <CustomClock play={play} onClose={(): void => setCustomising(false)} />}
    </div>
  );
}

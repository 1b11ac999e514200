import type { JSX } from "preact";
import type { RecordClock } from "../../../core/bridge/go.gen";
import { t } from "../../../core/messages/say";
import { controlsOf } from "../../../parts/clock/times";
import { Select, Switch } from "../../../ui/controls";
import type { TermsDraft } from "./draft";

const PRESETS: readonly RecordClock[] = [
  { initial: 60, increment: 0 },
  { initial: 180, increment: 2 },
  { initial: 300, increment: 0 },
  { initial: 600, increment: 5 },
];
const CUSTOM = "custom";
const FIRST_CUSTOM: RecordClock = { initial: 600, increment: 0 };
const MINUTES = [0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 40, 45, 60, 90, 120, 180];
const TIMES = MINUTES.map((minutes) => minutes * 60);
const INCREMENTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, 180];

function presetNamed(name: string): RecordClock | undefined {
  return PRESETS.find((clock) => controlsOf({ clock }) === name);
}

function isCustom(draft: TermsDraft): boolean {
  const chosen = controlsOf(draft.terms.value);
  return chosen !== "" && (draft.customClock.value || !presetNamed(chosen));
}

export function ClockChoice({ draft }: { draft: TermsDraft }): JSX.Element {
  function choose(name: string): void {
    draft.customClock.value = name === CUSTOM;
    const clock = name === CUSTOM ? (draft.terms.peek().clock ?? FIRST_CUSTOM) : presetNamed(name);
    draft.chooseTerms({ clock, redClock: undefined });
  }
  const presets = PRESETS.map((clock) => controlsOf({ clock })).map((name) => [name, name] as const);
  return (
    <Select
      label={t("clock.choice")}
      options={[["", t("clock.off")], ...presets, [CUSTOM, t("clock.custom")]]}
      value={isCustom(draft) ? CUSTOM : controlsOf(draft.terms.value)}
      onChange={choose}
    />
  );
}

function secondsOption(count: number): readonly [string, string] {
  const isMinutes = count > 0 && count % 60 === 0;
  return [String(count), isMinutes ? t("clock.minutes", { count: count / 60 }) : t("clock.seconds", { count })];
}

interface FieldsProps {
  legend: string;
  clock: RecordClock;
  onChange: (clock: RecordClock) => void;
}

function ClockFields({ legend, clock, onChange }: FieldsProps): JSX.Element {
  return (
    <fieldset class="terms">
      <legend class="field-label">{legend}</legend>
      <Select
        label={t("clock.initial")}
        options={TIMES.map(secondsOption)}
        value={String(clock.initial)}
        onChange={(seconds: string): void => onChange({ ...clock, initial: Number(seconds) })}
      />
      <Select
        label={t("clock.increment")}
        options={INCREMENTS.map(secondsOption)}
        value={String(clock.increment)}
        onChange={(seconds: string): void => onChange({ ...clock, increment: Number(seconds) })}
      />
    </fieldset>
  );
}

/** Says what a preset means, or offers any time for both sides or one for each. */
export function CustomClock({ draft }: { draft: TermsDraft }): JSX.Element | null {
  const { clock, redClock } = draft.terms.value;
  if (!clock) return null;
  if (!isCustom(draft)) {
    return <p class="small soft">{t("clock.meaning", { minutes: clock.initial / 60, seconds: clock.increment })}</p>;
  }
  function choose(terms: { clock?: RecordClock; redClock?: RecordClock | undefined }): void {
    // The fields stay, also if they come to spell a preset.
    draft.customClock.value = true;
    draft.chooseTerms(terms);
  }
  return (
    <>
      <ClockFields
        legend={redClock ? draft.nameOn("blue") : t("clock.each-side")}
        clock={clock}
        onChange={(next: RecordClock): void => choose({ clock: next })}
      />
      {redClock && (
        <ClockFields
          legend={draft.nameOn("red")}
          clock={redClock}
          onChange={(next: RecordClock): void => choose({ redClock: next })}
        />
      )}
      <Switch
        label={t("clock.apart")}
        checked={redClock !== undefined}
        onChange={(apart: boolean): void => choose({ redClock: apart ? clock : undefined })}
      />
    </>
  );
}

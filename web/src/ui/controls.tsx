import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface ButtonProps {
  onClick: () => void;
  kind?: "primary" | "quiet" | "danger" | undefined;
  disabled?: boolean;
  /** Whether what it opens is shown. */
  expanded?: boolean;
  children: ComponentChildren;
}

/** A button that keeps the keyboard's focus when it becomes disabled. */
export function Button({ onClick, kind, disabled, expanded, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={kind ? `button ${kind}` : "button"}
      aria-expanded={expanded}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : (): void => onClick()}
    >
      {children}
    </button>
  );
}

interface SegmentedProps<Value extends string> {
  legend: string;
  options: ReadonlyArray<{ value: Value; label: ComponentChildren }>;
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons drawn as one bar. */
export function Segmented<Value extends string>(props: SegmentedProps<Value>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="segmented">
      <legend class="field-label">{props.legend}</legend>
      <div>
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={(): void => props.onChange(value)}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  options: ReadonlyArray<readonly [value: Value, text: string]>;
  value: Value;
  onChange: (value: Value) => void;
}

/** A list to choose from, under its label. */
export function Select<Value extends string>({ label, options, value, onChange }: SelectProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="select">
      <label class="field-label" for={id}>
        {label}
      </label>
      <select
        id={id}
        class="field"
        value={value}
        onChange={(event): void => onChange(event.currentTarget.value as Value)}
      >
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface SwitchProps {
  label: string;
  detail?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

/** A checkbox drawn as a switch. */
export function Switch({ label, detail, checked, disabled, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>
        {label} {detail && <small>{detail}</small>}
      </span>
      <input type="checkbox" checked={checked} disabled={disabled} onChange={(): void => onChange(!checked)} />
    </label>
  );
}

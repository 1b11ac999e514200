import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "./icons";

export interface PressableProps {
  onClick?: (() => void) | undefined;
  /** With an address it is a link. */
  href?: string | undefined;
  /** A lucide icon, which stands before the words. */
  icon?: string | undefined;
  /** The name of a button that has only an icon. */
  label?: string | undefined;
  disabled?: boolean | undefined;
  /** Whether what it opens is shown. */
  expanded?: boolean | undefined;
  /** Whether the mode that it switches is on. */
  pressed?: boolean | undefined;
  children?: ComponentChildren;
}

/** A link or a button. It keeps the keyboard's focus when it becomes disabled. */
export function Pressable(props: PressableProps & { class?: string }): JSX.Element {
  const { onClick, href, icon, label, disabled } = props;
  const shared = {
    class: props.class,
    title: label,
    "aria-label": label,
    "aria-disabled": disabled || undefined,
    onClick: disabled ? undefined : (): void => onClick?.(),
    children: [icon && <Icon key="icon" svg={icon} />, props.children],
  };
  if (href !== undefined && !disabled) return <a href={href} {...shared} />;
  return <button type="button" aria-expanded={props.expanded} aria-pressed={props.pressed} {...shared} />;
}

/** A screen has one primary button, for its main action. */
export function Button({
  kind,
  ...props
}: PressableProps & { kind?: "primary" | "quiet" | "danger" | undefined }): JSX.Element {
  return <Pressable {...props} class={kind ? `button ${kind}` : "button"} />;
}

/** An icon over its name, for the row under a board. */
export function Tool(props: PressableProps & { icon: string }): JSX.Element {
  return <Pressable {...props} class="tool" />;
}

/** A bar that shows how far something has come. */
export function Meter({ label, value, max }: { label: string; value: number; max: number }): JSX.Element {
  return <progress class="meter" aria-label={label} value={value} max={max} />;
}

interface SegmentedProps<Value extends string> {
  legend: string;
  /** Whether the legend is for screen readers alone. */
  hideLegend?: boolean;
  options: ReadonlyArray<{ value: Value; label: ComponentChildren }>;
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons drawn as one bar. */
export function Segmented<Value extends string>(props: SegmentedProps<Value>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="segmented">
      <legend class={props.hideLegend ? "visually-hidden" : "field-label"}>{props.legend}</legend>
      <div class="segments">
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={(): void => props.onChange(value)}
            />
            {label}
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
  /** A lucide icon, which stands before the words. */
  icon?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

/** A checkbox drawn as a switch. */
export function Switch({ label, detail, icon, checked, disabled, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      {icon && <Icon svg={icon} />}
      <span class="grow">
        {label} {detail && <small>{detail}</small>}
      </span>
      <input type="checkbox" checked={checked} disabled={disabled} onChange={(): void => onChange(!checked)} />
    </label>
  );
}

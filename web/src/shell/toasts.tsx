import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../design/controls";

export interface Toast {
  text: string;
  /** A problem stays until it is dismissed; other news leaves by itself. */
  problem?: boolean;
  action?: { label: string; run(): void };
  /** A toast replaces an earlier one on the same topic, which is its text unless given. */
  topic?: string;
}

const LIFE_MS = 5000;
const LIFE_WITH_ACTION_MS = 20_000;

const toasts = signal<readonly Toast[]>([]);

function remove(toast: Toast): void {
  toasts.value = toasts.peek().filter((each) => each !== toast);
}

export function dismissToast(topic: string): void {
  const toast = toasts.peek().find((each) => (each.topic ?? each.text) === topic);
  if (toast) remove(toast);
}

/** Shows a short message at the foot of the screen, and reads it to screen readers. */
export function showToast(toast: Toast): void {
  dismissToast(toast.topic ?? toast.text);
  toasts.value = [...toasts.peek(), toast];
  if (!toast.problem) setTimeout(() => remove(toast), toast.action ? LIFE_WITH_ACTION_MS : LIFE_MS);
}

function ToastView({ toast }: { toast: Toast }): JSX.Element {
  function act(): void {
    remove(toast);
    toast.action?.run();
  }
  return (
    <div class={toast.problem ? "toast problem" : "toast"} role={toast.problem ? "alert" : undefined}>
      <p>{toast.text}</p>
      {toast.action && (
        <Button kind="quiet" onClick={act}>
          {toast.action.label}
        </Button>
      )}
      {(toast.problem || toast.action) && (
        <Button kind="quiet" onClick={(): void => remove(toast)}>
          Close
        </Button>
      )}
    </div>
  );
}

export function Toasts(): JSX.Element {
  return (
    <section class="toasts" aria-label="Messages" aria-live="polite">
      {toasts.value.map((toast) => (
        <ToastView key={toast.topic ?? toast.text} toast={toast} />
      ))}
    </section>
  );
}

import { X } from "lucide-static";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sharedWorker } from "../core/bridge/worker";
import { paragraph, sentence, t } from "../core/messages/say";
import { dismissToast, type ShownToast, toasts, topicOf } from "../core/toasts";
import { focusBoard } from "../parts/board/keyboard";
import { Button } from "../ui/controls";

/** Makes a new toast's buttons the next stops of the Tab key, after which the focus goes back to where it was. */
class ToastFocus {
  /** The Tab key leads to the toast only once. */
  private visited = false;
  /** The element that had the focus before the toast. */
  private origin: HTMLElement | undefined;

  constructor(private readonly toast: HTMLElement) {}

  readonly pressKey = (event: KeyboardEvent): void => {
    if (event.key !== "Tab" || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const buttons = [...this.toast.querySelectorAll("button")];
    if (!this.visited && !event.shiftKey && !this.toast.contains(document.activeElement)) {
      // Behind a modal dialog the toast can't be reached, and the key keeps its usual work.
      const origin = document.activeElement as HTMLElement;
      buttons[0]?.focus();
      if (document.activeElement === origin) return;
      this.visited = true;
      this.origin = origin;
      event.preventDefault();
    } else if (this.origin && document.activeElement === buttons.at(event.shiftKey ? 0 : -1)) {
      this.goBack();
      event.preventDefault();
    }
  };

  /** Gives the focus back, if the toast has it. */
  goBack(): void {
    if (!this.toast.contains(document.activeElement)) return;
    this.origin?.focus({ preventScroll: true });
    this.origin = undefined;
    // What had the focus may be gone.
    if (this.toast.contains(document.activeElement)) focusBoard();
  }
}

function ToastView({ toast }: { toast: ShownToast }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const focus = useRef<ToastFocus | undefined>(undefined);
  useLayoutEffect(() => {
    if (!element.current) return;
    const toastFocus = new ToastFocus(element.current);
    focus.current = toastFocus;
    addEventListener("keydown", toastFocus.pressKey);
    return (): void => {
      removeEventListener("keydown", toastFocus.pressKey);
      toastFocus.goBack();
    };
  }, []);

  function close(): void {
    focus.current?.goBack();
    dismissToast(topicOf(toast));
  }
  function act(): void {
    close();
    toast.action?.run();
  }
  function hold(event: FocusEvent): void {
    toast.held = event.type === "focusin";
  }
  return (
    <div
      ref={element}
      class={toast.problem ? "toast problem" : "toast"}
      role={toast.problem ? "alert" : undefined}
      onFocusIn={hold}
      onFocusOut={hold}
    >
      <p>{paragraph([toast.text].flat().map(sentence))}</p>
      {toast.action && (
        <Button kind="quiet" onClick={act}>
          {sentence(toast.action.label)}
        </Button>
      )}
      {(toast.problem || toast.action) && <Button kind="quiet" icon={X} label={t("common.close")} onClick={close} />}
    </div>
  );
}

/** Shows the worker's download in whichever view waits for it. A live region would read out every percentage, so it is none. */
function EngineDownload(): JSX.Element | null {
  const percent = sharedWorker.awaitedDownload.value;
  if (percent === undefined) return null;
  return (
    <label class="engine-download" aria-live="off">
      {t("worker.loading", { percent })}
      <progress max={100} value={percent} />
    </label>
  );
}

export function Toasts(): JSX.Element {
  return (
    <section class="toasts" aria-label={t("app.messages")} aria-live="polite">
      {toasts.value.map((toast) => (
        <ToastView key={toast.serial} toast={toast} />
      ))}
      <EngineDownload />
    </section>
  );
}

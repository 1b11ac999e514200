import { X } from "lucide-static";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./controls";
import "./sheet.css";

interface Props {
  title: string;
  /** The name of the button that closes it. */
  closeLabel: string;
  /** Called for that button, Escape, a tap outside and a change of address. The parent then stops drawing it. */
  onClose: () => void;
  /** The main action, which stays in view while the rest scrolls. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** Opens the dialog, and returns what closes it. */
function present(dialog: HTMLDialogElement): () => void {
  // All that is outside a modal dialog is inert, so the page's messages come in with it.
  const toasts = document.getElementById("toasts");
  const place = document.createComment("");
  toasts?.replaceWith(place);
  if (toasts) dialog.append(toasts);
  dialog.showModal();
  return (): void => {
    if (toasts) place.replaceWith(toasts);
    dialog.close();
  };
}

/** A modal panel, open for as long as it is drawn: from below on a phone, and at the side of a wider screen. */
export function Sheet({ title, closeLabel, onClose, footer, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const heading = useId();
  useLayoutEffect(() => (dialog.current ? present(dialog.current) : undefined), []);
  useLayoutEffect(() => {
    addEventListener("hashchange", onClose);
    return (): void => removeEventListener("hashchange", onClose);
  }, [onClose]);

  // Neither a drag that ends outside nor the rest of the double click that opened it is a tap outside.
  function press(event: MouseEvent): void {
    pressedOutside.current = event.target === dialog.current && event.detail < 2;
  }
  function closeIfOutside(event: MouseEvent): void {
    if (pressedOutside.current && event.target === dialog.current) onClose();
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a dialog closes on Escape by itself.
    <dialog
      ref={dialog}
      class="sheet rise"
      aria-labelledby={heading}
      onClose={onClose}
      onMouseDown={press}
      onClick={closeIfOutside}
    >
      <header>
        <h2 id={heading} class="title">
          {title}
        </h2>
        <Button kind="quiet" icon={X} label={closeLabel} onClick={onClose} />
      </header>
      <div class="sheet-body stack">{children}</div>
      {footer && <footer class="button-row">{footer}</footer>}
    </dialog>
  );
}

export function SheetSection({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="sheet-section card stack">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon, icons } from "./icons";
import "./sheet.css";

interface Props {
  title: string;
  /** The name of the button that closes it. */
  closeLabel: string;
  /** Called for that button, Escape, a tap outside and a change of address. The parent then stops drawing it. */
  onClose: () => void;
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
export function Sheet({ title, closeLabel, onClose, children }: Props): JSX.Element {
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
      class="sheet"
      aria-labelledby={heading}
      onClose={onClose}
      onMouseDown={press}
      onClick={closeIfOutside}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <button type="button" class="button quiet" aria-label={closeLabel} onClick={(): void => onClose()}>
          <Icon path={icons.close} />
        </button>
      </header>
      <div class="sheet-body">{children}</div>
    </dialog>
  );
}

export function SheetSection({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="sheet-section">
      <h3>{title}</h3>
      {children}
    </section>
  );
}

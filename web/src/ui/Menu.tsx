import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Pressable } from "./controls";
import { Sheet } from "./Sheet";

export interface MenuItem {
  label: string;
  icon: string;
  onClick?: () => void;
  href?: string;
}

interface Props {
  /** The name of the button that opens the menu, and the menu's title. */
  label: string;
  icon: string;
  look?: "tool" | "button";
  closeLabel: string;
  /** An item that is not on offer is `false`, and is left out. It is called only while the menu is open. */
  items: () => ReadonlyArray<MenuItem | false | undefined>;
}

/** One button that opens a list of actions. */
export function Menu({ label, icon, look = "tool", closeLabel, items }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  function choose(item: MenuItem): void {
    close();
    item.onClick?.();
  }
  return (
    <>
      <Pressable class={look} icon={icon} expanded={open} onClick={(): void => setOpen(true)}>
        {label}
      </Pressable>
      {open && (
        <Sheet title={label} closeLabel={closeLabel} onClose={close}>
          <div class="menu">
            {items().map(
              (item) =>
                item && (
                  <Pressable key={item.label} icon={item.icon} href={item.href} onClick={(): void => choose(item)}>
                    {item.label}
                  </Pressable>
                ),
            )}
          </div>
        </Sheet>
      )}
    </>
  );
}

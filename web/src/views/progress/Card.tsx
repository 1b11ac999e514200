import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Props {
  title: string;
  /** Stands at the far end of the title's line. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

/** One subject of Me, which a screen reader can jump to. */
export function Card({ title, aside, children }: Props): JSX.Element {
  const heading = useId();
  return (
    <section class="card stack" aria-labelledby={heading}>
      <header class="row spread wrap">
        <h3 id={heading}>{title}</h3>
        {aside}
      </header>
      {children}
    </section>
  );
}

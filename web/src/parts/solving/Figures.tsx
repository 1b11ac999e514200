import type { ComponentChildren, JSX } from "preact";
import "./solving.css";

interface Props {
  /** The card's name, for a screen reader. */
  title: string;
  of: ReadonlyArray<readonly [name: string, figure: string | number]>;
  children?: ComponentChildren;
}

/** A card with a few figures side by side, each over its name. */
export function Figures({ title, of, children }: Props): JSX.Element {
  return (
    <section class="card stack" aria-label={title}>
      <dl class="solving-figures">
        {of.map(([name, figure]) => (
          <div key={name}>
            <dt class="small soft">{name}</dt> <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {children}
    </section>
  );
}

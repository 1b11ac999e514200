import type { ComponentChildren, JSX } from "preact";
import "./solving.css";

type Figure = readonly [name: string, figure: number, note?: "told already"];

interface Props {
  /** The card's name, for a screen reader. */
  title: string;
  of: readonly Figure[];
  children?: ComponentChildren;
}

/** A zero, or a figure that the screen has elsewhere, is kept only for a screen reader. */
function isInSight([, figure, note]: Figure): boolean {
  return figure !== 0 && !note;
}

/** A card with a few figures side by side, each over its name. */
export function Figures({ title, of, children }: Props): JSX.Element {
  return (
    <section class={children || of.some(isInSight) ? "card stack" : "visually-hidden"} aria-label={title}>
      <dl class="solving-figures">
        {of.map((each) => (
          <div key={each[0]} class={isInSight(each) ? undefined : "visually-hidden"}>
            <dt class="small soft">{each[0]}</dt> <dd>{each[1]}</dd>
          </div>
        ))}
      </dl>
      {children}
    </section>
  );
}

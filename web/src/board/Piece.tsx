import type { JSX } from "preact";
import type { Side } from "../bridge/types";

/** A piece's picture, from design/sprites.html. It fills its parent's width. */
export function Piece({ side }: { side: Side }): JSX.Element {
  return (
    <span class={`piece ${side}`}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <use href={`#piece-${side}`} />
        <use href="#piece-heading" class="heading" />
      </svg>
    </span>
  );
}

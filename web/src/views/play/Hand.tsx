import hand from "art:backhand-index-pointing-up";
import type { JSX } from "preact";
import { Art } from "../../ui/icons";
import "./hand.css";

/** Shows a first move: a finger taps a piece, and then one of the three squares that it can step to. */
export function Hand(): JSX.Element {
  return (
    <div class="hand" aria-hidden="true">
      <i />
      <i />
      <i />
      <Art src={hand} />
    </div>
  );
}

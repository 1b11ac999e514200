import hand from "art:backhand-index-pointing-up";
import type { JSX } from "preact";
import type { Side, Square } from "../../core/bridge/go.gen";
import { cellOf } from "../../parts/board/geometry";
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

/** Points at a hint's piece, so that it is not known by a colour alone. */
export function HintHand({ square, bottom }: { square: Square; bottom: Side }): JSX.Element {
  const { column, row } = cellOf(square, bottom);
  return <img class="hint-hand pop" src={hand} alt="" style={{ "--column": column, "--row": row }} />;
}

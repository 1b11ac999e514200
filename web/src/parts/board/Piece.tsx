// Pieces as a picture, as a choice of side, and in words.
import type { JSX } from "preact";
import type { Pieces, Side } from "../../core/bridge/types";
import { t } from "../../core/messages/say";
import "./piece.css";

/** A piece's picture. It fills its parent's width. */
export function Piece({ side }: { side: Side }): JSX.Element {
  return <span class={`piece ${side}`} />;
}

/** Blue and Red with their pieces, as the options of a `Segmented`. Call it while drawing. */
export function sideOptions(
  nameOf = (side: Side): string => t("common.side", { side }),
): Array<{ value: Side; label: JSX.Element }> {
  return (["blue", "red"] as const).map((side) => ({
    value: side,
    label: (
      <>
        <Piece side={side} />
        {nameOf(side)}
      </>
    ),
  }));
}

/** Where the pieces stand, in words. */
export function describePieces(pieces: Pieces): string {
  const squaresOf = (side: string): string[] => Object.keys(pieces).filter((square) => pieces[square] === side);
  return ["blue", "red"]
    .map((side) => t("exercise.pieces", { side, squares: squaresOf(side).sort().join(", ") }))
    .join(" ");
}

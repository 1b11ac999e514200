// Where the keyboard's focus goes on a board.
import type { Side, Square } from "../../core/bridge/types";
import { cellOf, squareAt } from "./geometry";

/** How many columns and rows each key moves the focus. */
const KEY_OFFSETS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
};

function clampToBoard(index: number): number {
  return Math.min(7, Math.max(0, index));
}

/** Where a key takes the focus, or undefined if it is not a key for moving about. */
export function squareAfterKey(key: string, square: Square, orientation: Side): Square | undefined {
  const offset = KEY_OFFSETS[key];
  if (!offset) return undefined;
  const { column, row } = cellOf(square, orientation);
  return squareAt({ column: clampToBoard(column + offset[0]), row: clampToBoard(row + offset[1]) }, orientation);
}

/** Gives the focus to the view's board, if it has one: for when the control that had it goes away. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>("#app [role=gridcell][tabindex='0']")?.focus({ preventScroll: true });
}

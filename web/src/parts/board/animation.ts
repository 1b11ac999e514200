import type { Move, Pieces, Side, Square } from "../../core/bridge/types";
import { cellOf, elementOf, pieceOn } from "./geometry";

const TIMING: KeyframeAnimationOptions = { duration: 190, easing: "cubic-bezier(.3, .1, .2, 1)" };

interface Changes {
  slides: Move[];
  appeared: Square[];
  vanished: Square[];
}

function distance(a: Square, b: Square): number {
  const from = cellOf(a, "blue");
  const to = cellOf(b, "blue");
  return Math.hypot(from.column - to.column, from.row - to.row);
}

/** Explains a change of position: each piece that arrived came from the nearest of its side that left. */
function changesBetween(before: Pieces, after: Pieces): Changes {
  const left = new Set(Object.keys(before).filter((square) => before[square] !== after[square]));
  const arrived = new Set(Object.keys(after).filter((square) => before[square] !== after[square]));
  const candidates = [...arrived]
    .flatMap((to) => [...left].filter((from) => before[from] === after[to]).map((from) => ({ from, to })))
    .sort((a, b) => distance(a.from, a.to) - distance(b.from, b.to));
  const slides: Move[] = [];
  for (const slide of candidates) {
    if (!left.has(slide.from) || !arrived.has(slide.to)) continue;
    left.delete(slide.from);
    arrived.delete(slide.to);
    slides.push(slide);
  }
  return { slides, appeared: [...arrived], vanished: [...left] };
}

function slide(piece: HTMLElement, move: Move, orientation: Side): void {
  const from = cellOf(move.from, orientation);
  const to = cellOf(move.to, orientation);
  const start = `translate(${100 * (from.column - to.column)}%, ${100 * (from.row - to.row)}%)`;
  // The style sheet raises a sliding piece above the others. A z-index in the keyframes would move
  // the whole animation to the main thread.
  piece.dataset.sliding = "";
  const animation = piece.animate({ transform: [start, "none"] }, TIMING);
  animation.onfinish = (): void => piece.removeAttribute("data-sliding");
}

/** Shows a piece that has gone for a moment longer, shrinking away. */
function fadeOut(cell: HTMLElement, side: Side): void {
  const ghost = document.createElement("span");
  ghost.className = `ghost ${side}`;
  cell.append(ghost);
  const animation = ghost.animate({ opacity: [1, 1, 0], transform: ["none", "none", "scale(.5)"] }, { duration: 280 });
  animation.onfinish = (): void => ghost.remove();
  animation.oncancel = (): void => ghost.remove();
}

/** Animates a grid that already shows `after`. The piece dropped on `dropped` is in place and stays still. */
export function animateChange(
  grid: HTMLElement,
  orientation: Side,
  before: Pieces,
  after: Pieces,
  dropped: Square | undefined,
): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const { slides, appeared, vanished } = changesBetween(before, after);
  for (const move of slides) {
    const piece = pieceOn(move.to, grid);
    if (piece && move.to !== dropped) slide(piece, move, orientation);
  }
  for (const square of appeared) {
    pieceOn(square, grid)?.animate({ opacity: [0, 1], transform: ["scale(.6)", "none"] }, TIMING);
  }
  for (const square of vanished) {
    const cell = elementOf(square, grid);
    const side = before[square];
    if (cell && side) fadeOut(cell, side);
  }
}

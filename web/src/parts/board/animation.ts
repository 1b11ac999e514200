import type { Move, Pieces, Side, Square } from "../../core/bridge/types";
import { cellOf, elementOf, pieceOn } from "./geometry";

const TIMING: KeyframeAnimationOptions = { duration: 280, easing: "ease-out" };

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
  const across = 100 * (from.column - to.column);
  const down = 100 * (from.row - to.row);
  // The piece rises on its way, and gives a little as it lands.
  const path = [
    `translate(${across}%, ${down}%)`,
    `translate(${across / 2}%, ${down / 2 - 8}%) scale(1.16)`,
    "scale(1.05, .93)",
    "none",
  ];
  // The style sheet raises a sliding piece above the others. A z-index in the keyframes would move
  // the whole animation to the main thread.
  piece.dataset.sliding = "";
  const animation = piece.animate({ transform: path, offset: [0, 0.4, 0.85, 1] }, TIMING);
  animation.onfinish = (): void => piece.removeAttribute("data-sliding");
}

/** A captured piece waits for its captor, and is then knocked into the air. */
const KNOCKED_OFF: PropertyIndexedKeyframes = {
  offset: [0, 0.22, 0.6, 1],
  opacity: [1, 1, 1, 0],
  transform: [
    "none",
    "none",
    "translate(35%, -60%) rotate(50deg) scale(.9)",
    "translate(70%, -20%) rotate(140deg) scale(.3)",
  ],
};
const TAKEN_AWAY: PropertyIndexedKeyframes = { opacity: [1, 0], transform: ["none", "scale(.5)"] };

/** Shows a piece that has gone for a moment longer, as it leaves. */
function showLeaving(cell: HTMLElement, side: Side, captured: boolean): void {
  const ghost = document.createElement("span");
  ghost.className = `ghost ${side}`;
  cell.append(ghost);
  const animation = captured ? ghost.animate(KNOCKED_OFF, 560) : ghost.animate(TAKEN_AWAY, TIMING);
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
    if (cell && side) showLeaving(cell, side, square in after);
  }
}

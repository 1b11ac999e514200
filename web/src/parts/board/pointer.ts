import type { Move, Side, Square } from "../../core/bridge/types";
import { elementOf, pieceOn, squareOfTarget, squareUnder } from "./geometry";

/** What a pointer needs of its board. */
export interface PointerTarget {
  orientation: Side;
  selected: Square | undefined;
  isMovable(square: Square): boolean;
  /** Whether a piece stands there that can't be picked up, though others can. */
  isForeign(square: Square): boolean;
  tap(square: Square): void;
  drop(move: Move): void;
}

interface Press {
  pointerId: number;
  grid: HTMLElement;
  square: Square;
  x: number;
  y: number;
  movable: boolean;
  foreign: boolean;
  /** Whether lifting without a drag is a tap. */
  tapsOnRelease: boolean;
  dragging: boolean;
  /** The square under a dragged piece. */
  over?: HTMLElement | null;
}

/** A longer swipe from a piece that can't be picked up, in squares, was meant to scroll. */
const LONGEST_TRY = 2.5;

/**
 * Turns mouse, pen and touch into taps and drops. A finger that lands anywhere but on a
 * movable piece may be starting to scroll, so it counts only when it lifts. So does any press on
 * the other side's piece, which may be a capture or the start of a drag.
 */
export class PointerInput {
  private press: Press | undefined;
  /** A touch on a foreign piece that the browser took for scrolling. Only its touch events go on. */
  private swipe: Press | undefined;
  /** Whether the click that follows a press has been dealt with as that press. */
  private clickIsSpent = false;

  constructor(private readonly target: () => PointerTarget) {}

  readonly down = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary) {
      this.cancel();
      return;
    }
    const square = squareOfTarget(event);
    if (!square) return;
    const board = this.target();
    const movable = board.isMovable(square);
    const foreign = board.isForeign(square);
    const tapsOnRelease = movable ? board.selected === square : foreign || event.pointerType !== "mouse";
    const grid = event.currentTarget as HTMLElement;
    const { pointerId, clientX: x, clientY: y } = event;
    this.clickIsSpent = true;
    this.swipe = undefined;
    this.press = { pointerId, grid, square, x, y, movable, foreign, tapsOnRelease, dragging: false };
    if (!tapsOnRelease) board.tap(square);
    if (movable || foreign) grid.setPointerCapture(pointerId);
  };

  readonly move = (event: PointerEvent): void => {
    const press = this.press;
    if (press?.pointerId !== event.pointerId || !press.movable) return;
    const slack = event.pointerType === "mouse" ? 4 : 10;
    press.dragging ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > slack;
    const piece = pieceOn(press.square, press.grid);
    if (!press.dragging || !piece?.parentElement) return;
    const home = piece.parentElement.getBoundingClientRect();
    const dx = event.clientX - home.left - home.width / 2;
    const dy = event.clientY - home.top - home.height / 2;
    piece.dataset.dragged = "";
    piece.style.transform = `translate(${dx}px, ${dy}px) scale(1.15)`;
    const square = squareUnder(event, press.grid, this.target().orientation);
    press.over?.removeAttribute("data-over");
    press.over = square ? elementOf(square, press.grid) : null;
    press.over?.setAttribute("data-over", "");
  };

  readonly up = (event: PointerEvent): void => {
    const press = this.press;
    if (press?.pointerId !== event.pointerId) return;
    this.cancel();
    const board = this.target();
    // The board may have let go of the piece meanwhile.
    if (press.movable && board.selected !== press.square) return;
    const square = press.movable && !press.dragging ? press.square : squareUnder(event, press.grid, board.orientation);
    if (square === press.square) {
      if (press.tapsOnRelease) board.tap(square);
    } else if (square && (press.movable || press.foreign)) {
      board.drop({ from: press.square, to: square });
    }
  };

  /** The browser has taken the pointer over, to scroll. */
  readonly takenOver = (): void => {
    this.swipe = this.press?.foreign ? this.press : undefined;
    this.cancel();
  };

  private endSwipe({ clientX, clientY }: Touch): void {
    if (!this.swipe) return;
    const { grid, square, x, y } = this.swipe;
    this.swipe = undefined;
    const board = this.target();
    const squaresSwiped = Math.hypot(clientX - x, clientY - y) / (grid.clientWidth / 8);
    if (!board.isForeign(square) || squaresSwiped > LONGEST_TRY) return;
    board.drop({ from: square, to: squareUnder({ clientX, clientY }, grid, board.orientation) ?? square });
  }

  /** Puts a dragged piece back. */
  readonly cancel = (): void => {
    if (!this.press) return;
    const piece = pieceOn(this.press.square, this.press.grid);
    piece?.removeAttribute("data-dragged");
    piece?.style.removeProperty("transform");
    this.press.over?.removeAttribute("data-over");
    this.press = undefined;
  };

  /** A touch has been dealt with as a pointer, and the mouse events that would follow only delay its frame. */
  readonly touchEnd = (event: TouchEvent): void => {
    if (event.changedTouches[0]) this.endSwipe(event.changedTouches[0]);
    if (this.clickIsSpent && event.cancelable) event.preventDefault();
  };

  readonly click = (event: MouseEvent): void => {
    // A screen reader's click has no press before it, and a detail of 0.
    const spent = this.clickIsSpent && event.detail > 0;
    this.clickIsSpent = false;
    const square = squareOfTarget(event);
    if (square && !spent) this.target().tap(square);
  };
}

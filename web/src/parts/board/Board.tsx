import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Destinations, Move, Pieces, Side, Square } from "../../core/bridge/types";
import { language } from "../../core/messages/catalogue";
import { type Message, say } from "../../core/messages/say";
import { type Arrow, Arrows, type Tone } from "./Arrows";
import { animateChange } from "./animation";
import { BoardSquare } from "./BoardSquare";
import { elementOf, rowsOf, squareOfTarget } from "./geometry";
import { squareAfterKey } from "./keyboard";
import { PointerInput, type PointerTarget } from "./pointer";
import "./board.css";

export type { Arrow, Tone };

export interface Mark {
  square: Square;
  tone: Tone;
  /** Added to the square's accessible name, such as "in danger". */
  label?: Message;
}

export interface BoardProps {
  /** The accessible name. Only the playing board is named "Board". */
  name: string;
  pieces: Pieces;
  /** Its keys are the pieces that can be picked up. Leave it out for a board that only shows. */
  destinations?: Destinations | undefined;
  lastMove?: Move | undefined;
  /** The side at the bottom: Blue unless given. */
  orientation?: Side;
  arrows?: readonly Arrow[];
  marks?: readonly Mark[];
  /** The selection is cleared whenever this changes. Without a scene, it is cleared whenever the pieces change. */
  scene?: unknown;
  /** Taps made while this is true are kept, and take effect in order afterwards. */
  busy?: boolean;
  /** Set while its children hide it: the squares are then neither read out nor reached. */
  covered?: boolean;
  /** Gets every move that is tried, legal or not, and a drag of the other side's piece: the rules say why one is refused. */
  onMove?: (move: Move) => void;
  /** Gets a tap, click or key press on a square that neither picks up a piece nor tries a move. */
  onSquareTap?: (square: Square) => void;
  /** Hears that a piece has been picked up. */
  onPick?: () => void;
  /** Hears which piece is chosen, whenever that changes. */
  onSelect?: (square: Square | undefined) => void;
  /** Drawn over the board. */
  children?: ComponentChildren;
}

const ROWS = { blue: rowsOf("blue"), red: rowsOf("red") };

function Coordinates({ rows }: { rows: Square[][] }): JSX.Element {
  return (
    <div class="board-coordinates" aria-hidden="true">
      <div class="ranks">
        {rows.map(([square = ""]) => (
          <i key={square} data-label={square[1]} />
        ))}
      </div>
      <div class="files">
        {rows[0]?.map((square) => (
          <i key={square} data-label={square[0]} />
        ))}
      </div>
    </div>
  );
}

/** A board for mouse, touch and keyboard. It knows no rules, and is as wide as its parent. */
export function Board(props: BoardProps): JSX.Element {
  const { pieces, destinations = {}, lastMove, orientation = "blue", arrows = [], marks = [] } = props;
  const scene = props.scene ?? JSON.stringify(pieces);
  const grid = useRef<HTMLDivElement>(null);
  // A piece that was dropped on its square is there already, and needs no animation.
  const dropped = useRef<Square | undefined>(undefined);
  const [choice, setChoice] = useState<Square | undefined>(undefined);
  const [cursor, setCursor] = useState<Square | undefined>(undefined);
  const [keptTaps, setKeptTaps] = useState<readonly Square[]>([]);
  const isMovable = (square: Square): boolean => square in destinations;
  const isForeign = (square: Square): boolean =>
    square in pieces && !isMovable(square) && Object.keys(destinations).length > 0;
  const selected = choice && isMovable(choice) ? choice : undefined;
  const targets = (selected && destinations[selected]) || [];
  // A change of turn restyles 32 squares for the pointer's sake, which can wait until the move is painted.
  const [grabbable, setGrabbable] = useState(props.destinations);
  useEffect(() => setGrabbable(props.destinations), [Object.keys(destinations).join()]);
  const focusable = cursor ?? (orientation === "blue" ? "d2" : "e7");

  function tryMove(move: Move): void {
    if (targets.includes(move.to)) setChoice(undefined);
    props.onMove?.(move);
  }

  function tap(square: Square): void {
    dropped.current = undefined;
    if (props.busy) setKeptTaps((taps) => [...taps, square]);
    else if (isMovable(square)) setChoice(square === selected ? undefined : square);
    else if (selected) tryMove({ from: selected, to: square });
    else props.onSquareTap?.(square);
  }

  function drop(move: Move): void {
    if (move.from !== selected) {
      props.onMove?.(move);
      return;
    }
    if (targets.includes(move.to)) dropped.current = move.to;
    tryMove(move);
  }

  // The pointer outlives each render, so it reaches the latest one through a ref.
  const latest: PointerTarget = { orientation, selected, isMovable, isForeign, tap, drop };
  const target = useRef(latest);
  target.current = latest;
  const pointer = useMemo(() => new PointerInput(() => target.current), []);

  function pressKey(event: KeyboardEvent): void {
    const square = squareOfTarget(event);
    if (!square || !grid.current || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = squareAfterKey(event.key, square, orientation);
    if (next) elementOf(next, grid.current)?.focus();
    else if (event.key === "Enter" || event.key === " ") tap(square);
    else if (event.key === "Escape" && selected) clearChoice();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function clearChoice(): void {
    pointer.cancel();
    setChoice(undefined);
  }

  useLayoutEffect(clearChoice, [scene]);
  useLayoutEffect(() => {
    if (selected) props.onPick?.();
    props.onSelect?.(selected);
  }, [selected]);
  // A chosen piece that was captured, or lost the turn, is not chosen again when its square can next move.
  useLayoutEffect(() => {
    if (choice && !selected) clearChoice();
  }, [choice, selected]);

  // Each render takes one kept tap, so that each meets the board that the last one left.
  useLayoutEffect(() => {
    const [next, ...rest] = keptTaps;
    if (!next || props.busy) return;
    setKeptTaps(rest);
    tap(next);
  }, [keptTaps, props.busy]);

  const drawnPieces = useRef(pieces);
  useLayoutEffect(() => {
    if (grid.current) animateChange(grid.current, orientation, drawnPieces.current, pieces, dropped.current);
    drawnPieces.current = pieces;
    dropped.current = undefined;
  }, [pieces]);

  return (
    <div class={`board ${orientation}-below`}>
      {/* biome-ignore lint/a11y/useSemanticElements: the board is laid out by CSS grid, not as a table. */}
      <div
        ref={grid}
        role="grid"
        aria-label={props.name}
        class="board-grid"
        inert={props.covered}
        onPointerDown={pointer.down}
        onPointerMove={pointer.move}
        onPointerUp={pointer.up}
        onPointerCancel={pointer.takenOver}
        onTouchEnd={pointer.touchEnd}
        onClick={pointer.click}
        onKeyDown={pressKey}
        onFocusIn={(event: FocusEvent): void => setCursor(squareOfTarget(event))}
      >
        {ROWS[orientation].map((row) => (
          // biome-ignore lint/a11y/useSemanticElements lint/a11y/useFocusableInteractive: the focus belongs to the squares.
          <div key={row[0]} role="row" class="board-row">
            {row.map((square) => {
              const mark = marks.find((each) => each.square === square);
              return (
                <BoardSquare
                  key={square}
                  square={square}
                  piece={pieces[square]}
                  movable={grabbable?.[square] !== undefined}
                  selected={square === selected}
                  destination={targets.includes(square)}
                  lastMove={square === lastMove?.from || square === lastMove?.to}
                  tone={mark?.tone}
                  remark={mark?.label && say(mark.label)}
                  focusable={square === focusable}
                  language={language.value}
                />
              );
            })}
          </div>
        ))}
      </div>
      <Coordinates rows={ROWS[orientation]} />
      {arrows.length > 0 && <Arrows arrows={arrows} orientation={orientation} pieces={pieces} />}
      {props.children}
    </div>
  );
}

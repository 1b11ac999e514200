// The JSON of internal/bridge/wire.go and view.go.

/** A square's name, such as "a2". */
export type Square = string;
export type Side = "blue" | "red";
export type Pieces = Readonly<Record<Square, Side>>;
export type Destinations = Readonly<Record<Square, readonly Square[]>>;

export interface Move {
  from: Square;
  to: Square;
}

export interface MoveView extends Move {
  side: Side;
  capture: boolean;
  /** "a2-b3" or "c5xd4". */
  text: string;
}

export interface Outcome {
  winner: Side;
  by: "far-row" | "captured-all" | "resignation";
}

export interface PositionView {
  fen: string;
  turn: Side;
  pieces: Pieces;
  /** Has a key for every piece of the side to move, also a blocked one. */
  destinations: Destinations;
  outcome?: Outcome;
}

export const sideName: Readonly<Record<Side, string>> = { blue: "Blue", red: "Red" };
export const otherSide: Readonly<Record<Side, Side>> = { blue: "red", red: "blue" };

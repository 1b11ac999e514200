// The game's own terms, for code that needs none of the requests.
import type { PositionView, Side } from "./go.gen";

export type { Move, MoveView, PositionView, RecordEnding as Outcome, Side, Square } from "./go.gen";
export type Pieces = PositionView["pieces"];
export type Destinations = PositionView["destinations"];

export const otherSide: Readonly<Record<Side, Side>> = { blue: "red", red: "blue" };

import { pageRequest } from "./page";
import type { Move, MoveView, PositionView } from "./types";

export const viewPosition = pageRequest<{ fen: string }, PositionView>("position.view");

/** Plays a move apart from the round. An illegal one throws a BridgeError with the reason. */
export const playPosition = pageRequest<{ fen: string; move: Move }, { position: PositionView; move: MoveView }>(
  "position.play",
);

// The JSON of internal/bridge/page/snapshot.go.
import type { MoveView, Outcome, PositionView, Side } from "../bridge/types";

export interface Players {
  computer: boolean;
  level: number;
  /** The player's side against the computer. */
  human: Side;
}

export interface Settings extends Players {
  /** The side at the bottom of the board. */
  bottom: Side;
  sound: boolean;
  warnings: boolean;
  fairMatch: boolean;
}

export interface Round {
  id: string;
  /** Unix milliseconds. */
  started: number;
  players: Players;
  /** The FEN from which it began. */
  start: string;
  moves: readonly MoveView[];
  outcome?: Outcome;
  helped: boolean;
  /** A round whose opponent changed, or that was set up, stays out of the tally. */
  opponentChanged: boolean;
  setUp: boolean;
}

export interface Score {
  level: number;
  wins: number;
  /** How many of the wins had help. */
  helped: number;
  losses: number;
  /** Wins since the last loss. */
  run: number;
}

export interface Snapshot {
  round: Round;
  /** Where play stands, whichever position is shown. */
  fen: string;
  turn: Side;
  /** Play waits for the computer. */
  thinking: boolean;
  /** How many moves lead to the position on the board. */
  shown: number;
  board: PositionView;
  /** Pieces left on the board. */
  left: Readonly<Record<Side, number>>;
  canUndo: boolean;
  canRedo: boolean;
  /** A dropped round can be brought back. */
  canRestore: boolean;
  settings: Settings;
  maxLevel: number;
  tally: { blue: number; red: number; helped?: number; computer: readonly Score[] };
  /** A level to suggest after a run of wins. */
  stepUp?: number;
  /** How many finished or abandoned rounds wait to be stored. */
  unfiled: number;
}

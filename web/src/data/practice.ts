// Where each player stands in the line of a study that they are practising. The log has the lines that are done.
import type { Move, Side } from "../core/bridge/types";
import { playerId } from "./players";
import { Slots } from "./slots";

const places = new Slots<unknown>("localStorage", "breakthrough.practice.");

function isMove(value: unknown): value is Move {
  const { from, to } = Object(value);
  return /^([a-h][1-8]){2}$/.test(`${from}${to}`);
}

/** The current player's place in one side of a study. It outlasts a reload. */
export class PracticeBookmark {
  private readonly key: string;

  constructor(game: string, side: Side) {
    this.key = `${playerId.peek()} ${game} ${side}`;
  }

  /** Gives the moves from the start, or none if there is no place that can be read. */
  read(): Move[] {
    const moves = places.read(this.key);
    return Array.isArray(moves) && moves.every(isMove) ? moves : [];
  }

  write(moves: readonly Move[]): void {
    places.write(this.key, moves);
  }

  remove(): void {
    places.remove(this.key);
  }
}

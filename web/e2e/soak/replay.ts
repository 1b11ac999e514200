// The rules again, sharing nothing with the page, so that the two can be held against each other.

export interface Position {
  /** "Blue" or "Red" for each occupied square. */
  pieces: Record<string, string>;
  turn: string;
}

const FILES = "abcdefgh";

function positionOf(fen: string): Position {
  const [placement, turn] = fen.split(" ");
  const letters = placement.replace(/\d/g, (gap) => ".".repeat(Number(gap))).replaceAll("/", "");
  const pieces = {};
  for (const [index, letter] of [...letters].entries()) {
    if (letter !== ".") pieces[FILES[index % 8] + (8 - (index >> 3))] = letter === "P" ? "Blue" : "Red";
  }
  return { pieces, turn: turn === "b" ? "Red" : "Blue" };
}

/** Moves such as "a2-a3" and "a6xb7". A finished round has none. */
export function legalMoves({ pieces, turn }: Position) {
  const all = Object.entries(pieces);
  const through = all.some(([square, side]) => square[1] === (side === "Blue" ? "8" : "1"));
  if (through || all.every(([, side]) => side === turn)) return [];
  const moves: string[] = [];
  for (const [from] of all.filter(([, side]) => side === turn)) {
    for (const across of [-1, 0, 1]) {
      const file = FILES[FILES.indexOf(from[0]) + across];
      const to = `${file}${Number(from[1]) + (turn === "Blue" ? 1 : -1)}`;
      if (file && !pieces[to]) moves.push(`${from}-${to}`);
      else if (file && across !== 0 && pieces[to] !== turn) moves.push(`${from}x${to}`);
    }
  }
  return moves.sort();
}

/** The position after some moves, or undefined if one of them is illegal. */
export function replay(fen: string, moves: string[]) {
  const position = positionOf(fen);
  for (const move of moves) {
    if (!legalMoves(position).includes(move)) return undefined;
    delete position.pieces[move.slice(0, 2)];
    position.pieces[move.slice(3)] = position.turn;
    position.turn = position.turn === "Blue" ? "Red" : "Blue";
  }
  return position;
}

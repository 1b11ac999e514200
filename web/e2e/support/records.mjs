/**
 * Random games in the form of a Little Golem export. Each of fifty players meets the next, and the side to move
 * resigns after about 60 plies.
 * @param {number} games
 * @returns {string}
 */
export function randomExport(games) {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const name = (square) => "abcdefgh"[square % 8] + ((square >> 3) + 1);
  const texts = [];
  for (let game = 0; game < games; game++) {
    const board = Array.from({ length: 64 }, (_, square) => (square < 16 ? 1 : square >= 48 ? -1 : 0));
    const plies = 50 + random(21);
    const words = [];
    for (let ply = 0, side = 1; ply < plies; ) {
      const [from, across] = [random(64), random(3) - 1];
      const to = from + 8 * side + across;
      const onward = to >> 3 === (from >> 3) + side && to >= 8 && to < 56;
      if (board[from] !== side || !onward || board[to] === side || (board[to] && !across)) continue;
      words.push(`${side > 0 ? `${ply / 2 + 1}. ` : ""}${name(from)}${board[to] ? "x" : "-"}${name(to)}`);
      [board[from], board[to], side, ply] = [0, side, -side, ply + 1];
    }
    const result = plies % 2 ? "1-0" : "0-1";
    const player = (number) => `Player ${String((number % 50) + 1).padStart(3, "0")}`;
    const tags = { Event: `Tournament ${game}`, White: player(game), Black: player(game + 1), Result: result };
    const header = Object.entries(tags).map(([tag, value]) => `[${tag} "${value}"] \n`);
    texts.push(`${header.join("")}${words.join(" ")} resign ${result}\n`);
  }
  return texts.join("\n");
}

// Draws positions as inline SVG, so that the guide reads without JavaScript.

const CELL = 100;

/**
 * @typedef {object} Diagram
 * @property {string} blue squares, as "a2 b2"
 * @property {string} red
 * @property {string} label what a screen reader says, escaped for HTML
 * @property {string} [marked]
 * @property {Record<string, "step" | "capture">} [moves] what a move to each square would be
 * @property {string} [selected]
 * @property {string} [corner] the top left square, for a part of the board; it must be a light one
 * @property {number} [size] the side of that part, in squares
 */

/** @param {string} list @returns {string[]} */
export function squaresOf(list = "") {
  return list.split(" ").filter(Boolean);
}

/** @param {Diagram} diagram @returns {string} */
export function drawDiagram({ blue, red, label, marked, moves = {}, selected, corner = "a8", size = 8 }) {
  const side = size * CELL;
  const file = corner.charCodeAt(0);
  const rank = Number(corner[1]);
  const indices = Array.from({ length: size }, (_, index) => index);
  /** @param {string} square @param {number} inset @returns {string} */
  const at = (square, inset = 0) =>
    `x="${(square.charCodeAt(0) - file) * CELL + inset}" y="${(rank - Number(square[1])) * CELL + inset}"`;
  /** @param {string} kind @param {string} square @param {number} inset @returns {string} */
  const box = (kind, square, inset) =>
    `<rect class="${kind}" ${at(square, inset)} width="${CELL - 2 * inset}" height="${CELL - 2 * inset}"${kind === "step" ? ' rx="15"' : ""}/>`;
  // Unlike SVG's own shapes, a foreignObject can have a background, so it shows whichever set of pieces is chosen.
  /** @param {string} colour @param {string} square @returns {string} */
  const piece = (colour, square) => `<foreignObject class="piece ${colour}" ${at(square, 3)} width="94" height="94"/>`;
  // Each row's dark squares are the dashes of one thick line.
  const dark = indices.map((row) => `M${row % 2 ? 0 : CELL} ${(row + 0.5) * CELL}H${side}`).join("");
  const ranks = indices.map((row) => row * CELL + 22);
  const files = indices.map((column) => column * CELL + 82);
  return [
    `<svg class="diagram" viewBox="0 0 ${side} ${side}" role="img" aria-label="${label}">`,
    `<path class="dark" d="${dark}"/>`,
    ...squaresOf(marked).map((square) => box("marked", square, 7)),
    ...squaresOf(selected).map((square) => box("chosen", square, 3)),
    ...Object.entries(moves).map(([square, move]) => box(move, square, move === "step" ? 35 : 3)),
    `<text x="${indices.map(() => 5).join(" ")}" y="${ranks.join(" ")}">${indices.map((row) => rank - row).join("")}</text>`,
    `<text x="${files.join(" ")}" y="${side - 7}">${String.fromCharCode(...indices.map((column) => file + column))}</text>`,
    ...squaresOf(blue).map((square) => piece("blue", square)),
    ...squaresOf(red).map((square) => piece("red", square)),
    "</svg>",
  ].join("");
}

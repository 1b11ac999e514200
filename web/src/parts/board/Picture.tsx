// A position as one SVG that needs no style sheet: for a list, for paper, and to save.
import type { JSX } from "preact";
import type { RecordInk, ShapeView } from "../../core/bridge/go.gen";
import { type Move, otherSide, type Pieces, type Side, type Square } from "../../core/bridge/types";
import { ArrowShape } from "./Arrows";
import { cellOf, rowsOf } from "./geometry";

const PALETTES = {
  colour: {
    light: "#f6ecd4",
    dark: "#dcc69b",
    frame: "none",
    last: "#facd3c",
    blue: { fill: "#2f73e6", edge: "#17408a", heading: "#fff" },
    red: { fill: "#e04b32", edge: "#86220f", heading: "#fff" },
  },
  paper: {
    light: "#fff",
    dark: "#dcdcdc",
    frame: "#000",
    last: "none",
    blue: { fill: "#fff", edge: "#000", heading: "#000" },
    red: { fill: "#000", edge: "#000", heading: "#fff" },
  },
} as const;

export const INKS: Readonly<Record<RecordInk, string>> = { G: "#17753f", R: "#a81d1d", Y: "#b87400", B: "#10509e" };

/** Each outline starts at a square's middle. The two differ in shape, so that they need no colour. */
const OUTLINES = {
  blue: "m-37 0a37 37 0 1 0 74 0a37 37 0 1 0-74 0",
  red: "m-11-38q11-10 22 0l27 27q10 11 0 22l-27 27q-11 10-22 0l-27-27q-10-11 0-22z",
};
const DARK_SQUARES = [0, 1, 2, 3, 4, 5, 6, 7].map((row) => `M${row % 2 ? 0 : 100} ${row * 100 + 50}H800`).join("");
const MARGIN = 44;

export interface PictureProps {
  pieces: Pieces;
  orientation: Side;
  /** What a screen reader says. Without it, the picture is a thumbnail: silent, with finish lines and no coordinates. */
  label?: string;
  palette?: keyof typeof PALETTES;
  lastMove?: Move | undefined;
  shapes?: readonly ShapeView[] | undefined;
}

function Coordinates({ orientation }: { orientation: Side }): JSX.Element {
  const rows = rowsOf(orientation);
  return (
    <g font-family="sans-serif" font-size="34" text-anchor="middle" fill="#222">
      {rows.map(([square = ""], row) => (
        <text key={square} x={-MARGIN / 2} y={row * 100 + 62}>
          {square[1]}
        </text>
      ))}
      {rows[0]?.map((square, column) => (
        <text key={square} x={column * 100 + 50} y={834}>
          {square[0]}
        </text>
      ))}
    </g>
  );
}

export function Picture(props: PictureProps): JSX.Element {
  const { pieces, orientation, label, lastMove, shapes = [], palette = "colour" } = props;
  const colours = PALETTES[palette];
  function moveToMiddle(square: Square): string {
    const { column, row } = cellOf(square, orientation);
    return `M${column * 100 + 50} ${row * 100 + 50}`;
  }
  function drawPieces(name: Side): JSX.Element {
    const middles = Object.keys(pieces).flatMap((square) => (pieces[square] === name ? moveToMiddle(square) : []));
    const heading = name === orientation ? "m-13 6l13-13 13 13" : "m-13-6l13 13 13-13";
    return (
      <g stroke-linejoin="round" stroke-linecap="round">
        <path
          d={middles.map((middle) => middle + OUTLINES[name]).join("")}
          fill={colours[name].fill}
          stroke={colours[name].edge}
          stroke-width="5"
        />
        <path
          d={middles.map((middle) => middle + heading).join("")}
          fill="none"
          stroke={colours[name].heading}
          stroke-width="9"
        />
      </g>
    );
  }
  const ink = (shape: ShapeView): string => (palette === "paper" ? "#555" : INKS[shape.ink]);
  const box = label ? `${-MARGIN} -12 ${812 + MARGIN} ${812 + MARGIN}` : "0 0 800 800";
  return (
    <svg class="picture" viewBox={box} role="img" aria-label={label} aria-hidden={!label}>
      {label && <path d={`M${-MARGIN}-12h${812 + MARGIN}v${812 + MARGIN}H${-MARGIN}z`} fill="#fff" />}
      <path class="light" d="M0 0h800v800H0z" fill={colours.light} />
      <path class="dark" d={DARK_SQUARES} stroke={colours.dark} stroke-width="100" stroke-dasharray="100" />
      <path d="M0 0h800v800H0z" fill="none" stroke={colours.frame} stroke-width="4" />
      {lastMove && (
        <path
          d={[lastMove.from, lastMove.to].map((square) => `${moveToMiddle(square)}m-50-50h100v100h-100z`).join("")}
          fill={colours.last}
          opacity="0.45"
        />
      )}
      {!label && (
        <g stroke-width="16" stroke-dasharray="16">
          <path d="M0 0h800" stroke={colours[otherSide[orientation]].fill} />
          <path d="M0 800h800" stroke={colours[orientation].fill} />
        </g>
      )}
      {drawPieces("blue")}
      {drawPieces("red")}
      {shapes.map((shape) =>
        shape.from === shape.to ? (
          <path
            key={shape.from}
            d={`${moveToMiddle(shape.from)}m-45-45h90v90h-90z`}
            fill="none"
            stroke={ink(shape)}
            stroke-width="9"
            stroke-linejoin="round"
          />
        ) : (
          <g key={shape.from + shape.to} transform="scale(100)" fill={ink(shape)} stroke="#fff" stroke-width="0.02">
            <ArrowShape arrow={shape} orientation={orientation} />
          </g>
        ),
      )}
      {label && <Coordinates orientation={orientation} />}
    </svg>
  );
}

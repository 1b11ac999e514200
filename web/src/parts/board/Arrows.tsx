import type { JSX } from "preact";
import type { Move, Side } from "../../core/bridge/types";
import { cellOf } from "./geometry";

export type Tone = "good" | "bad" | "warning" | "info" | "blue";

export interface Arrow extends Move {
  /** "info" unless given. */
  tone?: Tone;
  /** Thickness and opacity, up to the default of 1. */
  weight?: number;
}

interface ShapeProps {
  arrow: Arrow;
  orientation: Side;
  /** The arrow then ends at the rim of the piece, so as not to hide it. */
  atPiece?: boolean;
}

interface Props {
  arrows: readonly Arrow[];
  orientation: Side;
  pieces?: Readonly<Record<string, Side | undefined>>;
}

/** Draws an arrow in units of one square, from the top left of the board. */
export function ArrowShape({ arrow, orientation, atPiece }: ShapeProps): JSX.Element {
  const from = cellOf(arrow.from, orientation);
  const to = cellOf(arrow.to, orientation);
  const dx = to.column - from.column;
  const dy = to.row - from.row;
  const weight = arrow.weight ?? 1;
  const shaft = 0.035 + 0.05 * weight;
  const head = 0.12 + 0.12 * weight;
  const tip = Math.hypot(dx, dy) + (atPiece ? -0.24 : 0.05);
  const neck = tip - 1.5 * head;
  return (
    <path
      class={`tone-${arrow.tone ?? "info"}`}
      opacity={0.45 + 0.45 * weight}
      transform={`translate(${from.column + 0.5} ${from.row + 0.5}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
      d={`M.25 ${-shaft}H${neck}V${-head}L${tip} 0L${neck} ${head}V${shaft}H.25Z`}
    />
  );
}

/** Arrows are only a picture: whoever draws one also says its move in text. */
export function Arrows({ arrows, orientation, pieces = {} }: Props): JSX.Element {
  return (
    <svg class="board-arrows" viewBox="0 0 8 8" aria-hidden="true">
      {arrows.map((arrow) => (
        <ArrowShape
          key={`${arrow.from}${arrow.to}${arrow.tone}`}
          arrow={arrow}
          orientation={orientation}
          atPiece={arrow.to in pieces}
        />
      ))}
    </svg>
  );
}

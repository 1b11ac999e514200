import { Component, type JSX } from "preact";
import type { Side, Square } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import type { Tone } from "./Arrows";
import { Piece } from "./Piece";

interface Props {
  square: Square;
  piece: Side | undefined;
  movable: boolean;
  selected: boolean;
  destination: boolean;
  lastMove: boolean;
  tone: Tone | undefined;
  remark: string | undefined;
  focusable: boolean;
  /** A change of language makes the square word its name again. */
  language: string;
}

function nameOf({ square, piece, selected, destination, lastMove, remark }: Props): string {
  const facts = [
    selected && t("board.square.selected"),
    destination && t("board.square.legal-move"),
    lastMove && t("board.square.last-move"),
    remark,
  ];
  let name = t("board.square", { square, piece: piece ?? "none" });
  for (const fact of facts) if (fact) name = t("board.square.with-fact", { name, fact });
  return name;
}

export class BoardSquare extends Component<Props> {
  // A tap changes a handful of squares; skipping the rest keeps it quick on a slow phone.
  override shouldComponentUpdate(next: Props): boolean {
    return (Object.keys(next) as Array<keyof Props>).some((key) => next[key] !== this.props[key]);
  }

  override render(props: Props): JSX.Element {
    const { square, piece, tone } = props;
    const classes = [
      "square",
      props.movable && "movable",
      props.selected && "selected",
      props.destination && (piece ? "destination capture" : "destination"),
      props.lastMove && "last-move",
    ];
    return (
      // biome-ignore lint/a11y/useSemanticElements: the board is laid out by CSS grid, not as a table.
      <div
        role="gridcell"
        class={classes.filter(Boolean).join(" ")}
        aria-label={nameOf(props)}
        tabIndex={props.focusable ? 0 : -1}
        data-square={square}
      >
        {tone && <span class={`mark tone-${tone}`} />}
        {piece && <Piece key={piece} side={piece} />}
      </div>
    );
  }
}

import type { JSX } from "preact";
import type { Move, MoveView, Square } from "../../core/bridge/go.gen";
import type { Pieces } from "../../core/bridge/types";
import { message, t } from "../../core/messages/say";
import { Board } from "../../parts/board/Board";
import { INK_TONES } from "../../parts/board/inks";
import { ScoresOnBoard } from "./ScoresOnBoard";
import type { Study } from "./study";

function piecesAfter(start: Pieces, moves: readonly MoveView[]): Pieces {
  const pieces = { ...start };
  for (const { from, to, side } of moves) {
    delete pieces[from];
    pieces[to] = side;
  }
  return pieces;
}

/** After a move by mouse, the arrow keys should step through the game and not walk the squares. */
function releaseFocus(event: PointerEvent): void {
  if (event.pointerType === "mouse" && document.activeElement?.matches("[role=gridcell]")) {
    (document.activeElement as HTMLElement).blur();
  }
}

function GameBoard({ study }: { study: Study }): JSX.Element {
  const { pieces, destinations } = study.position.value;
  const { sketch } = study;
  function onSelect(square: Square | undefined): void {
    study.chosenPiece.value = square;
  }
  const shared = { name: t("analysis.board"), orientation: study.bottom.value, onSelect };
  const preview = study.preview.value;
  if (preview) {
    const endPreview = (): void => study.showPreview(undefined);
    return (
      <Board {...shared} pieces={piecesAfter(pieces, preview)} lastMove={preview.at(-1)} onSquareTap={endPreview} />
    );
  }

  const drawing = sketch.ink.value !== undefined;
  const drawn = sketch.shapes.value.map(({ ink, from, to }) => ({ from, to, tone: INK_TONES[ink] }));
  const marked = drawn.filter(({ from, to }) => from === to);
  const marks = marked.map(({ from, tone }) => ({ square: from, tone, label: message("analysis.draw.marked") }));
  return (
    <Board
      {...shared}
      pieces={pieces}
      destinations={drawing ? undefined : destinations}
      lastMove={study.node.value.move}
      busy={study.awaitsMove.value}
      arrows={drawn.filter((shape) => !marked.includes(shape))}
      marks={[...marks, ...(study.comment.value?.marks ?? [])]}
      onMove={(move: Move): void => study.play([move])}
      onSquareTap={sketch.mark}
    >
      {drawing ? <div class="sketch-pad" /> : <ScoresOnBoard study={study} />}
    </Board>
  );
}

export function AnalysisBoard({ study }: { study: Study }): JSX.Element {
  const { sketch } = study;
  return (
    <div onPointerUp={releaseFocus}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keyboard draws through the board within. */}
      <div
        onPointerDown={sketch.down}
        onPointerMove={sketch.move}
        onPointerUp={sketch.up}
        onPointerCancel={sketch.up}
        onContextMenu={(event: Event): void => event.preventDefault()}
      >
        <GameBoard study={study} />
      </div>
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { messageOf } from "../bridge/errors";
import { pageReady } from "../bridge/page";
import { playPosition, viewPosition } from "../bridge/position";
import type { Move, PositionView } from "../bridge/types";
import { showToast } from "../shell/toasts";

const START = "pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1";

export function PlayView(): JSX.Element {
  const [{ position, move }, show] = useState<{ position?: PositionView; move?: Move }>({});
  useEffect(() => void pageReady.then(() => show({ position: viewPosition({ fen: START }) })), []);

  function play(tried: Move): void {
    try {
      show(playPosition({ fen: position?.fen ?? START, move: tried }));
    } catch (error) {
      showToast({ text: messageOf(error) });
    }
  }

  return (
    <div class="view" style={{ maxWidth: "680px" }}>
      <Board
        name="Board"
        pieces={position?.pieces ?? {}}
        destinations={position?.destinations}
        lastMove={move}
        onMove={play}
      />
    </div>
  );
}

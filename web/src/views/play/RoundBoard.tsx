import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Move, Snapshot, Square } from "../../core/bridge/go.gen";
import type { Pieces } from "../../core/bridge/types";
import { t } from "../../core/messages/say";
import { earlyMove, ready } from "../../data/round/store";
import { Board } from "../../parts/board/Board";
import { adviceOnBoard } from "./advice/advice";
import { ClockOverlay } from "./clock/Clock";
import { timekeeper } from "./clock/timekeeper";
import { Celebration } from "./end/parts";
import type { Play } from "./model";

function moved(pieces: Pieces, { from, to }: Move): Pieces {
  const { [from]: piece, ...others } = pieces;
  return piece ? { ...others, [to]: piece } : pieces;
}

export function RoundBoard({ play, snapshot }: { play: Play; snapshot: Snapshot }): JSX.Element {
  const { board, round, settings, shown, fen } = snapshot;
  const early = earlyMove.value?.fen === fen ? earlyMove.value.move : undefined;
  const pieces = useMemo(() => (early ? moved(board.pieces, early) : board.pieces), [board.pieces, early]);
  const advice = adviceOnBoard(play.advice);
  const blank = Object.keys(board.pieces).length === 0;

  return (
    <div class="round-board">
      <Board
        name={t("play.board")}
        pieces={pieces}
        destinations={board.destinations}
        lastMove={early ?? round.moves[shown - 1]}
        orientation={settings.bottom}
        arrows={early ? [] : advice.arrows}
        marks={advice.marks}
        scene={play.scene.value}
        busy={early !== undefined || (blank && !ready.value)}
        covered={timekeeper.paused.value}
        onMove={(move: Move): void => (move.from in board.destinations ? play.move(move, fen) : play.touch(move.from))}
        onSquareTap={(square: Square): void => play.touch(square)}
      >
        {round.outcome && <Celebration snapshot={snapshot} fresh={play.justEnded.value} />}
        {snapshot.clocks && <ClockOverlay />}
      </Board>
    </div>
  );
}

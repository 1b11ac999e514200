import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Move, Square } from "../../core/bridge/go.gen";
import type { Pieces } from "../../core/bridge/types";
import { t } from "../../core/messages/say";
import { earlyMove, ready } from "../../data/round/store";
import { Board, type Mark } from "../../parts/board/Board";
import { lazy } from "../../parts/loading";
import { adviceOnBoard } from "./advice/advice";
import { ClockOverlay } from "./clock/Clock";
import { timekeeper } from "./clock/timekeeper";
import { Celebration } from "./end/parts";
import type { RoundProps } from "./model";

const Hand = lazy(async () => (await import("./Hand")).Hand);
const HintHand = lazy(async () => (await import("./Hand")).HintHand, { quiet: true });

/** How long a newcomer looks at the board before a hand shows how to move. */
const IDLE_MS = 4000;

/** Becomes true once `waiting` has been for a few seconds. */
function useIdle(waiting: boolean): boolean {
  const [idle, setIdle] = useState(false);
  useEffect(() => {
    setIdle(false);
    const timer = waiting ? setTimeout(() => setIdle(true), IDLE_MS) : undefined;
    return (): void => clearTimeout(timer);
  }, [waiting]);
  return waiting && idle;
}

function moved(pieces: Pieces, { from, to }: Move): Pieces {
  const { [from]: piece, ...others } = pieces;
  return piece ? { ...others, [to]: piece } : pieces;
}

export function RoundBoard({ play, snapshot }: RoundProps): JSX.Element {
  const { board, round, settings, shown, fen } = snapshot;
  const early = earlyMove.value?.fen === fen ? earlyMove.value.move : undefined;
  const pieces = useMemo(() => (early ? moved(board.pieces, early) : board.pieces), [board.pieces, early]);
  const advice = adviceOnBoard(play.advice);
  const hint = play.advice.hint.value;
  const refused = (play.note.shown.value?.squares ?? []).map((square): Mark => ({ square, tone: "bad" }));
  const blank = Object.keys(board.pieces).length === 0;
  const [holding, setHolding] = useState(false);
  // The hand points at the fourth piece of the front row, which a handicap may have taken away.
  const awaitsFirstMove = round.moves.length < 2 && !snapshot.thinking && !early && !round.terms?.handicap;
  const showsHand = useIdle(
    play.showsGoal.value && awaitsFirstMove && !blank && !holding && !play.advice.speaking.value,
  );

  return (
    <div class="round-board" data-goal={play.showsGoal.value || undefined}>
      <Board
        name={t("play.board")}
        pieces={pieces}
        destinations={board.destinations}
        lastMove={early ?? round.moves[shown - 1]}
        orientation={settings.bottom}
        arrows={early ? [] : advice.arrows}
        marks={[...refused, ...advice.marks]}
        scene={play.scene.value}
        busy={early !== undefined || (blank && !ready.value)}
        covered={timekeeper.paused.value}
        onMove={(move: Move): void => (move.from in board.destinations ? play.move(move, fen) : play.touch(move.from))}
        onSquareTap={(square: Square): void => play.touch(square)}
        onSelect={(square: Square | undefined): void => setHolding(square !== undefined && play.showsGoal.peek())}
      >
        {showsHand && <Hand />}
        {hint && "move" in hint && <HintHand square={hint.move.from} bottom={settings.bottom} />}
        {round.outcome && <Celebration play={play} snapshot={snapshot} />}
        {snapshot.clocks && <ClockOverlay />}
      </Board>
    </div>
  );
}

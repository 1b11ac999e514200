import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { EvaluatedLine, Move, RecordInk, Side } from "../../core/bridge/go.gen";
import { otherSide } from "../../core/bridge/types";
import { Rich } from "../../core/messages/Rich";
import { type Message, message, say, t } from "../../core/messages/say";
import { type Arrow, Board, type Tone } from "../../parts/board/Board";
import { BoardNote } from "../../parts/board/BoardNote";
import { Piece } from "../../parts/board/Piece";
import { PastClock } from "../../parts/clock/PastClock";
import { namesOf } from "../../parts/games/words";
import { numberText } from "../../parts/moves/text";
import { describeMove, describeOutcome } from "../../parts/roundWords";
import type { Study } from "./study";
import { bluePercent, clipped } from "./words";

const ARROW_WEIGHTS = [1, 0.45, 0.2];
const TONES: Readonly<Record<RecordInk, Tone>> = { G: "good", R: "bad", Y: "warning", B: "blue" };

interface Props {
  study: Study;
}

function arrowsOf(lines: readonly EvaluatedLine[]): Arrow[] {
  return lines.flatMap(({ moves: [move] }, rank) => (move ? [{ ...move, weight: ARROW_WEIGHTS[rank] ?? 0 }] : []));
}

function ChancesBar({ study }: Props): JSX.Element {
  const { outcome } = study.position.value;
  const best = outcome
    ? { blueChances: 0, win: { winner: outcome.winner, moves: 0 } }
    : study.engine.search.value.evaluation?.lines[0];
  // Holding the last value until the engine answers keeps the bar from jumping to the middle.
  const shown = useRef(50);
  if (best) shown.current = bluePercent(best);
  const blue = shown.current;
  const red = 100 - shown.current;
  if (!study.engine.on.value) return <div class="chances off" />;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a native meter cannot be drawn in two colours with labels.
    <div
      class="chances"
      role="meter"
      aria-label={t("analysis.chances")}
      aria-valuenow={blue}
      aria-valuetext={t("analysis.chances.both", { blue, red })}
    >
      <span class="blue">{t("analysis.chances.side", { side: "blue", percent: blue })}</span>
      <span class="chances-track">
        <span style={{ width: `${blue}%` }} />
      </span>
      <span class="red">{t("analysis.chances.side", { side: "red", percent: red })}</span>
    </div>
  );
}

function Player({ study, side }: { study: Study; side: Side }): JSX.Element {
  const { pieces, turn, outcome } = study.position.value;
  const left = Object.values(pieces).filter((owner) => owner === side).length;
  const state = outcome
    ? outcome.winner === side && t("analysis.player.wins")
    : turn === side && t("analysis.player.to-move");
  return (
    <p class={`player ${study.bottom.value}-below`}>
      <Piece side={side} />
      <span class="player-name">
        <strong>
          <bdi>{namesOf(study.view.value.summary)[side]}</bdi>
        </strong>{" "}
        <span class="soft">{state}</span>
      </span>{" "}
      <span class="player-left soft">
        <Rich of={message("analysis.player.pieces", { count: left })} />
      </span>
      <PastClock times={study.view.value.clocks?.[study.at.value]} side={side} />
    </p>
  );
}

function describePosition(study: Study): Message[] {
  const { move, number, shapes = [] } = study.node.value;
  const { turn, outcome } = study.position.value;
  const id = study.at.value > study.view.value.plies ? "analysis.place.variation" : "analysis.place.move";
  return [
    move
      ? message(id, { number: numberText(number, move), move: describeMove(move) })
      : message("analysis.place.start"),
    outcome
      ? message("analysis.place.won", { side: outcome.winner, how: describeOutcome(outcome, undefined) })
      : message("analysis.place.to-move", { side: turn }),
    ...shapes.filter(({ from, to }) => from !== to).map(({ from, to }) => message("analysis.draw.arrow", { from, to })),
  ];
}

function SpokenPosition({ study }: Props): JSX.Element {
  // A screen reader would read a comment back to its writer at every pause.
  const live = study.typing.holds(study.commentField().key) ? "off" : "polite";
  return (
    <p class="visually-hidden" role="status" aria-live={live} aria-label={t("analysis.place")}>
      {[...describePosition(study).map(say), clipped(study.node.value.comment ?? "")].join(" ")}
    </p>
  );
}

/** After a move by mouse, the arrow keys should step through the game and not walk the squares. */
function releaseFocus(event: PointerEvent): void {
  if (event.pointerType === "mouse" && document.activeElement?.matches("[role=gridcell]")) {
    (document.activeElement as HTMLElement).blur();
  }
}

export function AnalysisBoard({ study }: Props): JSX.Element {
  const { pieces, destinations } = study.position.value;
  const { sketch } = study;
  const bottom = study.bottom.value;
  const drawing = sketch.ink.value !== undefined;
  const drawn = sketch.shapes.value.map(({ ink, from, to }) => ({ from, to, tone: TONES[ink] }));
  const marks = drawn.filter(({ from, to }) => from === to);
  return (
    <div class="analysis-board" onPointerUp={releaseFocus}>
      <Player study={study} side={otherSide[bottom]} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keyboard draws through the board within. */}
      <div
        onPointerDown={sketch.down}
        onPointerMove={sketch.move}
        onPointerUp={sketch.up}
        onPointerCancel={sketch.up}
        onContextMenu={(event: Event): void => event.preventDefault()}
      >
        <Board
          name={t("analysis.board")}
          pieces={pieces}
          destinations={drawing ? undefined : destinations}
          lastMove={study.node.value.move}
          orientation={bottom}
          arrows={[
            ...arrowsOf(study.engine.search.value.evaluation?.lines ?? []),
            ...drawn.filter((shape) => !marks.includes(shape)),
          ]}
          marks={marks.map(({ from, tone }) => ({ square: from, tone, label: message("analysis.draw.marked") }))}
          onMove={(move: Move): void => study.play(move)}
          onSquareTap={sketch.mark}
        >
          <BoardNote note={study.note} />
          {drawing && <div class="sketch-pad" />}
        </Board>
      </div>
      <Player study={study} side={bottom} />
      <ChancesBar study={study} />
      <SpokenPosition study={study} />
    </div>
  );
}

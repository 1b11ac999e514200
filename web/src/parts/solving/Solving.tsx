// The screen of a puzzle or a drill: the board and what stands around it, in the play view's layout.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Move, Side } from "../../core/bridge/types";
import { type Message, message, say, t } from "../../core/messages/say";
import { Button } from "../../ui/controls";
import { Piece } from "../board/Piece";
import { AttemptBoard, PieceList } from "../exercise/AttemptBoard";
import type { Attempt } from "../exercise/attempt";
import { RemarkLine } from "../exercise/RemarkLine";
import { type AttemptState, isLookingBack, isOver, type Remark } from "../exercise/state";
import { MoveList } from "../moves/MoveList";
import "./solving.css";

interface Props {
  attempt: Attempt;
  lastMove: Move | undefined;
  /** What a screen reader calls the board and the status. */
  names: { board: string; status: string };
  title: string;
  /** These end the bar above the board, and the one below it. */
  above: ComponentChildren;
  below: ComponentChildren;
  task: Message | undefined;
  remark: Remark | undefined;
  next: { label: string; disabled?: boolean; run(): void };
  /** Drawn under the moves. */
  children: ComponentChildren;
}

const HEADLINES = {
  wrong: "exercise.wrong",
  solved: "puzzle.status.solved",
  revealed: "puzzle.status.revealed",
} as const;

function headline(state: AttemptState, side: Side): Message {
  if (isLookingBack(state)) return message("puzzle.status.looking-back");
  const { phase } = state;
  return phase === "turn" || phase === "waiting" ? message("common.to-move", { side }) : message(HEADLINES[phase]);
}

function firstAction(attempt: Attempt): { label: string; run(): void } {
  const state = attempt.state.value;
  if (isOver(state)) return { label: t("exercise.start-over"), run: (): void => attempt.restart() };
  if (state.phase === "wrong") return { label: t("common.try-again"), run: (): void => attempt.takeBack() };
  return { label: t("exercise.hint"), run: (): void => void attempt.hint() };
}

function Actions({ attempt, next }: Pick<Props, "attempt" | "next">): JSX.Element {
  const { phase } = attempt.state.value;
  const over = isOver(attempt.state.value);
  const first = firstAction(attempt);
  return (
    <div class="solving-actions">
      <Button kind={phase === "wrong" ? "primary" : undefined} disabled={attempt.busy} onClick={first.run}>
        {first.label}
      </Button>
      <Button disabled={over || phase === "waiting"} onClick={(): void => void attempt.reveal()}>
        {t("exercise.show-solution")}
      </Button>
      <Button kind={over ? "primary" : undefined} disabled={next.disabled ?? false} onClick={next.run}>
        {next.label}
      </Button>
    </div>
  );
}

/** The element around this component must have the classes "play solving". */
export function Solving(props: Props): JSX.Element {
  const { attempt, names, task } = props;
  const state = attempt.state.value;
  const side = attempt.start.turn;
  useLayoutEffect(() => scrollTo(0, 0), [attempt]);
  return (
    <>
      <div class="player top">
        <h2 class="player-name">{props.title}</h2>
        <span class="player-left soft">{props.above}</span>
      </div>
      <div class="round-board">
        <AttemptBoard name={names.board} attempt={attempt} lastMove={props.lastMove} />
        <PieceList pieces={attempt.position.pieces} />
      </div>
      <p class={`player bottom ${side}-below`}>
        <Piece side={side} />
        <span class="player-name">
          <strong>{t("puzzle.you")}</strong> <span class="soft">{t("common.side", { side })}</span>
        </span>{" "}
        <span class="player-left soft">{props.below}</span>
      </p>
      <div class="round-panel">
        <div class={`status ${side}-below`} data-phase={state.phase} role="status" aria-label={names.status}>
          <Piece side={side} />
          <p>
            <strong>{say(headline(state, side))}</strong>
          </p>{" "}
          {task && <p class="solving-task">{say(task)}</p>}
        </div>
        <RemarkLine remark={props.remark} />
        <Actions attempt={attempt} next={props.next} />
        <MoveList
          moves={state.line.map(({ move }) => move)}
          start={attempt.start.fen}
          shown={state.shown}
          onShow={(to: number): void => attempt.show(to)}
        />
        {props.children}
      </div>
    </>
  );
}

/** Lists names, each with its figure. A figure that is still being worked out is left blank. */
export function Figures({ of }: { of: ReadonlyArray<readonly [string, string | number | undefined]> }): JSX.Element {
  return (
    <dl class="solving-figures">
      {of.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt> <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

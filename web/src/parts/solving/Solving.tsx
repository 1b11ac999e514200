import star from "art:star";
import { ArrowRight, Eye, Lightbulb, RotateCcw, Undo2 } from "lucide-static";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Move, Side } from "../../core/bridge/types";
import { type Message, message, say, sentence, t } from "../../core/messages/say";
import { Button } from "../../ui/controls";
import { Art, Icon } from "../../ui/icons";
import { Piece } from "../board/Piece";
import { AttemptBoard, PieceList } from "../exercise/AttemptBoard";
import type { Attempt } from "../exercise/attempt";
import { Coach } from "../exercise/Coach";
import { type AttemptState, isLookingBack, isOver, type Remark } from "../exercise/state";
import { MoveList } from "../moves/MoveList";
import { pointersOf } from "../stage/Said";
import { Stage } from "../stage/Stage";
import { SinglePresses } from "./SinglePresses";
import "./solving.css";

export interface Action {
  label: string;
  /** The picture of where it leads, in place of an arrow. */
  picture?: string;
  run(): void;
}

interface Props {
  attempt: Attempt;
  lastMove: Move | undefined;
  /** What a screen reader calls the board and the status. */
  names: { board: string; status: string };
  heading: ComponentChildren;
  /** The coach says the task and the tip until there is a remark. */
  task?: Message | undefined;
  tip?: Message | undefined;
  remark: Remark | undefined;
  /** It stands at the end of the status line. */
  aside?: ComponentChildren;
  /** The way on, if there is one yet. */
  next: Action | undefined;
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

function firstAction(attempt: Attempt): Action & { icon: string } {
  const state = attempt.state.value;
  if (isOver(state)) return { label: t("exercise.start-over"), icon: RotateCcw, run: (): void => attempt.restart() };
  if (state.phase === "wrong")
    return { label: t("common.try-again"), icon: Undo2, run: (): void => attempt.takeBack() };
  return { label: t("exercise.hint"), icon: Lightbulb, run: (): void => void attempt.hint() };
}

/** The first two buttons stay while their jobs change, so that the keyboard's focus does too. */
function Actions({ attempt, next }: Pick<Props, "attempt" | "next">): JSX.Element {
  const { phase } = attempt.state.value;
  const over = isOver(attempt.state.value);
  const { label, icon, run } = firstAction(attempt);
  return (
    <>
      <Button
        kind={phase === "wrong" ? "primary" : undefined}
        icon={icon}
        label={over ? label : undefined}
        disabled={attempt.busy}
        onClick={run}
      >
        {!over && label}
      </Button>
      <Button
        kind={over ? "primary" : undefined}
        disabled={phase === "waiting"}
        onClick={over ? next?.run : (): void => void attempt.reveal()}
      >
        {over && next?.picture ? <Art src={next.picture} /> : <Icon svg={over ? ArrowRight : Eye} />}
        {over ? next?.label : t("exercise.show-solution")}
      </Button>
      {next && !over && (
        <Button kind="quiet" onClick={next.run}>
          {t("exercise.skip")}
        </Button>
      )}
    </>
  );
}

/** The coach of a puzzle or a drill. The task stays in sight, over the words, while a hint for the first move is shown. */
function TaskCoach(props: Pick<Props, "attempt" | "task" | "tip" | "remark">): JSX.Element {
  const { attempt, task, tip, remark } = props;
  const { hint, line } = attempt.state.value;
  return (
    <Coach remark={remark} name={task && hint && line.length === 0 && sentence(task)}>
      {task && <strong>{sentence(task)}</strong>} {tip && say(tip)}
    </Coach>
  );
}

/** The stage of a puzzle or a drill. */
export function Solving(props: Props): JSX.Element {
  const { attempt, names } = props;
  const state = attempt.state.value;
  const side = attempt.start.turn;
  // A remark that is not the attempt's own opens the task, and a move that it names is the one to do better than.
  const { arrows } = pointersOf(attempt.remark ? [] : (props.remark?.says ?? []), "bad");
  useLayoutEffect(() => scrollTo(0, 0), [attempt]);
  return (
    <SinglePresses>
      <Stage
        heading={props.heading}
        speaker={<TaskCoach attempt={attempt} task={props.task} tip={props.tip} remark={props.remark} />}
        board={
          <>
            <AttemptBoard name={names.board} attempt={attempt} lastMove={props.lastMove} arrows={arrows} />
            <PieceList pieces={attempt.position.pieces} />
          </>
        }
        status={
          <>
            <p
              class={`row grow solving-status ${side}-below`}
              data-phase={state.phase}
              role="status"
              aria-label={names.status}
            >
              {state.phase === "solved" ? <Art src={star} class="pop" /> : <Piece side={side} />}{" "}
              {say(headline(state, side))}
            </p>
            {props.aside}
          </>
        }
        actions={<Actions attempt={attempt} next={props.next} />}
      >
        {props.children}
        {state.line.length > 0 && (
          <MoveList
            moves={state.line.map(({ move }) => move)}
            start={attempt.start.fen}
            shown={state.shown}
            onShow={(to: number): void => attempt.show(to)}
          />
        )}
      </Stage>
    </SinglePresses>
  );
}

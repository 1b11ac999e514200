import type { ComponentChildren, JSX } from "preact";
import type { PuzzleView } from "../../core/bridge/go.gen";
import { otherSide } from "../../core/bridge/types";
import { type Message, message, sentence, t } from "../../core/messages/say";
import { Board } from "../../parts/board/Board";
import { themes } from "../../parts/puzzleThemes";
import { PuzzlesHeading } from "../../parts/solving/PuzzlesHeading";
import { type Action, Solving } from "../../parts/solving/Solving";
import { Speaker } from "../../parts/stage/Speaker";
import { Stage } from "../../parts/stage/Stage";
import { Button } from "../../ui/controls";
import type { OpenPuzzle } from "./openPuzzle";

/** Tells a screen reader of the move that led to the puzzle, which others see on the board. */
export function LastMove({ puzzle: { position, lastMove } }: { puzzle: PuzzleView }): JSX.Element {
  return <p class="visually-hidden">{t("puzzle.just-moved", { side: otherSide[position.turn], ...lastMove })}</p>;
}

interface Props {
  opened: OpenPuzzle;
  heading: ComponentChildren;
  aside?: ComponentChildren;
  next: Action;
  children?: ComponentChildren;
}

export function PuzzleStage({ opened, children, ...props }: Props): JSX.Element {
  const { puzzle } = opened;
  const { tip } = themes[puzzle.topic];
  return (
    <Solving
      {...props}
      attempt={opened.attempt}
      lastMove={puzzle.lastMove}
      names={{ board: t("puzzle.title"), status: t("puzzle.status") }}
      task={puzzle.task}
      tip={tip && message(tip)}
      remark={opened.remark}
    >
      <LastMove puzzle={puzzle} />
      {children}
    </Solving>
  );
}

/** The stage while a puzzle loads, or with the reason why it cannot and a `way` to go on. */
export function WaitingStage(props: { title: string; problem: Message | undefined; way: Action }): JSX.Element {
  const { title, problem, way } = props;
  return (
    <Stage
      heading={<PuzzlesHeading title={title} />}
      speaker={
        <Speaker live={false}>{problem ? <p role="alert">{sentence(problem)}</p> : t("puzzle.finding")}</Speaker>
      }
      board={<Board name={t("puzzle.board-loading")} pieces={{}} />}
      actions={
        problem && (
          <Button kind="primary" onClick={way.run}>
            {way.label}
          </Button>
        )
      }
    >
      <div aria-busy={!problem} />
    </Stage>
  );
}

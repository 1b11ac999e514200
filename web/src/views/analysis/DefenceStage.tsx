import { Check, ListPlus, RotateCcw, Undo2 } from "lucide-static";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Move } from "../../core/bridge/go.gen";
import { otherSide } from "../../core/bridge/types";
import { type Message, message, say, sentence, t } from "../../core/messages/say";
import { Board } from "../../parts/board/Board";
import { lineText } from "../../parts/moves/text";
import { describeMove } from "../../parts/roundWords";
import { Speaker } from "../../parts/stage/Speaker";
import { Stage } from "../../parts/stage/Stage";
import { Tool } from "../../ui/controls";
import type { Defence } from "./defence";
import { Proven } from "./Proof";
import type { Study } from "./study";

interface Props {
  study: Study;
  defence: Defence;
  heading: ComponentChildren;
}

function remarkOn(defence: Defence): Message {
  const side = defence.winner;
  if (defence.position.value.outcome) return message("analysis.defence.lost", { side });
  return defence.hasMoved.value ? message("analysis.defence.go-on") : message("analysis.defence.invite", { side });
}

/** The button that leads here is gone, and may have lain far below the board. */
function turnToBoard(): void {
  document.querySelector<HTMLElement>(".stage [role=gridcell][tabindex='0']")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** "Try to stop it" takes the stage until the player is done. */
export function DefenceStage({ study, defence, heading }: Props): JSX.Element {
  const { pieces, destinations } = defence.position.value;
  const moves = defence.steps.value.map(({ move }) => move);
  const last = moves.at(-1);
  const problem = defence.problem.value;
  const unmoved = !defence.hasMoved.value;
  useEffect(turnToBoard, []);

  function keep(): void {
    study.play(moves);
    study.stopDefending();
  }
  return (
    <Stage
      heading={heading}
      speaker={
        <Speaker>
          {last && <span class="visually-hidden">{sentence(describeMove(last))} </span>}
          {problem ? sentence(problem) : say(remarkOn(defence))}
        </Speaker>
      }
      board={
        <Board
          name={t("analysis.board")}
          pieces={pieces}
          destinations={defence.answering.value ? undefined : destinations}
          lastMove={last}
          orientation={otherSide[defence.winner]}
          onMove={(move: Move): void => defence.play(move)}
        />
      }
      status={
        <p class="grow centred" role="status" aria-label={t("analysis.proof")}>
          <Proven side={defence.winner} />
        </p>
      }
      actions={
        <>
          <Tool icon={Undo2} disabled={unmoved} onClick={(): void => defence.undo()}>
            {t("common.undo")}
          </Tool>
          <Tool icon={RotateCcw} disabled={unmoved && !problem} onClick={(): void => defence.restart()}>
            {t("analysis.defence.restart")}
          </Tool>
          <Tool icon={ListPlus} disabled={unmoved} onClick={keep}>
            {t("analysis.defence.keep")}
          </Tool>
          <Tool icon={Check} onClick={(): void => study.stopDefending()}>
            {t("analysis.done")}
          </Tool>
        </>
      }
    >
      <p class={last ? "card" : "visually-hidden"}>{lineText(moves, study.node.value.nextNumber)}</p>
    </Stage>
  );
}

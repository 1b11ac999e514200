import { Undo2 } from "lucide-static";
import type { JSX } from "preact";
import type { ExerciseView, Move } from "../../core/bridge/go.gen";
import { message, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import type { Mark } from "../../parts/board/Board";
import { AttemptBoard } from "../../parts/exercise/AttemptBoard";
import { Icon } from "../../ui/icons";
import { Moving } from "./moving";
import {
  type Actions,
  type ExerciseProps,
  hintAction,
  type Onward,
  onwardActions,
  Scene,
  startOverAction,
} from "./Scene";
import { Goal, Hand, marking } from "./signs";

function actionsOf({ attempt, lost }: Moving, onward: Onward): Actions {
  const { phase, kept } = attempt.state.value;
  if (phase === "solved") return onwardActions(onward);
  const hint = { ...hintAction(() => void attempt.hint()), disabled: phase === "waiting" || lost };
  if (phase === "wrong" && !lost) {
    const picture = <Icon svg={Undo2} />;
    return [hint, { label: t("course.take-back"), picture, run: (): void => attempt.takeBack(), primary: true }];
  }
  return [hint, { ...startOverAction(() => attempt.restart()), primary: lost, disabled: kept === 0 || attempt.busy }];
}

/** A rule with one piece and one answer is the first of its kind that a learner meets, so a hand shows how it is done. */
function moveToShow({ task, goal, position }: ExerciseView): Move | undefined {
  const [from, ...otherPieces] = Object.keys(position.destinations);
  const [to, ...otherAnswers] = goal;
  return task === "rule" && from && to && otherPieces.length + otherAnswers.length === 0 ? { from, to } : undefined;
}

export function MoveScene({ exercise, place, onward }: ExerciseProps): JSX.Element {
  const trial = useModel(() => new Moving(exercise));
  const { attempt, goal } = trial;
  const { pieces } = attempt.position;
  const collecting = exercise.task === "collect";
  const shown = attempt.state.value.shown === 0 && moveToShow(exercise);
  const atStart: Mark[] = [
    ...marking(collecting ? [] : exercise.marked, "info", "course.mark.marked"),
    ...exercise.offered.map(
      ({ from, to }): Mark => ({ square: to, tone: "info", label: message("course.mark.arrow", { from }) }),
    ),
  ];
  const lasting = [
    ...marking(trial.faulted, "warning", "course.mark.trouble"),
    ...marking(exercise.sign === "star" ? goal : [], "info", "course.mark.star"),
  ];
  return (
    <Scene trial={trial} place={place} pieces={pieces} remark={trial.remark} actions={actionsOf(trial, onward)}>
      <AttemptBoard
        name={t("course.board")}
        attempt={attempt}
        marks={atStart}
        arrows={exercise.offered}
        lasting={lasting}
      >
        <Goal sign={exercise.sign} squares={goal} pieces={pieces} />
        {shown && <Hand {...shown} />}
      </AttemptBoard>
    </Scene>
  );
}

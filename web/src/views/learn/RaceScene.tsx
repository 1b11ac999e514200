import type { JSX } from "preact";
import type { ExerciseView, Side } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { Board } from "../../parts/board/Board";
import { Guessing } from "./guessing";
import { type Action, type Actions, marking, type Onward, onwardActions, Scene } from "./Scene";

function actionsOf(trial: Guessing, onward: Onward): Actions {
  const outcome = trial.verdict.value?.outcome;
  if (outcome === "solved") return onwardActions(onward);
  const answer = (side: Side): Action => ({
    label: t("course.side-wins", { side }),
    run: (): void => void trial.guess(side),
    disabled: outcome !== undefined,
  });
  const tryAgain = { label: t("common.try-again"), run: (): void => trial.takeBack(), primary: true };
  return [answer("blue"), outcome ? tryAgain : answer("red")];
}

export function RaceScene({ exercise, onward }: { exercise: ExerciseView; onward: Onward }): JSX.Element {
  const trial = useModel(() => new Guessing(exercise));
  const { pieces } = trial.step?.position ?? exercise.position;
  return (
    <Scene
      says={exercise.says}
      pieces={pieces}
      remark={trial.remark.value}
      stars={trial.stars.value}
      actions={actionsOf(trial, onward)}
    >
      <Board
        name={t("course.board")}
        pieces={pieces}
        lastMove={trial.step?.move}
        marks={marking(trial.verdict.value?.note.squares ?? [], "info", "course.mark.start")}
      />
    </Scene>
  );
}

import { Undo2 } from "lucide-static";
import type { JSX } from "preact";
import type { Side } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { Board } from "../../parts/board/Board";
import { Piece } from "../../parts/board/Piece";
import { Icon } from "../../ui/icons";
import { Guessing } from "./guessing";
import { type Action, type Actions, type ExerciseProps, type Onward, onwardActions, Scene } from "./Scene";
import { Goal, marking } from "./signs";

function actionsOf(trial: Guessing, onward: Onward): Actions {
  const outcome = trial.verdict.value?.outcome;
  if (outcome === "solved") return onwardActions(onward);
  const answer = (side: Side): Action => ({
    label: t("course.side-wins", { side }),
    picture: <Piece side={side} />,
    run: (): void => void trial.guess(side),
    disabled: outcome !== undefined,
  });
  const picture = <Icon svg={Undo2} />;
  const tryAgain = { label: t("common.try-again"), picture, run: (): void => trial.takeBack(), primary: true };
  return [answer("blue"), outcome ? tryAgain : answer("red")];
}

export function RaceScene({ exercise, place, onward }: ExerciseProps): JSX.Element {
  const trial = useModel(() => new Guessing(exercise));
  const { pieces } = trial.step?.position ?? exercise.position;
  return (
    <Scene trial={trial} place={place} pieces={pieces} remark={trial.remark.value} actions={actionsOf(trial, onward)}>
      <Board
        name={t("course.board")}
        pieces={pieces}
        lastMove={trial.step?.move}
        marks={marking(trial.verdict.value?.note.squares ?? [], "info", "course.mark.start")}
      >
        <Goal sign={exercise.sign} squares={exercise.goal} pieces={pieces} />
      </Board>
    </Scene>
  );
}

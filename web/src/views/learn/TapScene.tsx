import type { JSX } from "preact";
import type { ExerciseView, Square } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { Board } from "../../parts/board/Board";
import { type Actions, marking, type Onward, onwardActions, pointing, Scene } from "./Scene";
import { Tapping } from "./tapping";

export function TapScene({ exercise, onward }: { exercise: ExerciseView; onward: Onward }): JSX.Element {
  const trial = useModel(() => new Tapping(exercise));
  const latest = trial.latest.value;
  const hinted = trial.hinted.value;
  const wrong = latest?.outcome === "wrong";
  const actions: Actions = [
    { label: t("exercise.hint"), run: (): void => trial.hint() },
    { ...onwardActions(onward)[1], primary: false, disabled: true },
  ];
  return (
    <Scene
      says={exercise.says}
      pieces={exercise.position.pieces}
      remark={trial.remark.value}
      stars={trial.stars.value}
      actions={trial.solved ? onwardActions(onward) : actions}
    >
      <Board
        name={t("course.board")}
        pieces={exercise.position.pieces}
        marks={[
          ...marking(trial.found.value, "good", "exercise.mark.right"),
          ...marking(wrong ? [latest.square] : [], "bad", "exercise.mark.mistake"),
          ...marking(hinted ? [hinted] : [], "warning", "exercise.mark.hint"),
          ...marking([...exercise.marked, ...(latest?.note.squares ?? [])], "info", "course.mark.marked"),
        ]}
        arrows={pointing(latest?.arrows ?? [], exercise.position.pieces)}
        onSquareTap={(square: Square): void => void trial.tap(square)}
      />
    </Scene>
  );
}

import { Circle, CircleCheck, MessageCircleQuestion } from "lucide-static";
import type { JSX } from "preact";
import type { Square } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { Board } from "../../parts/board/Board";
import { Icon } from "../../ui/icons";
import { type Actions, type ExerciseProps, hintAction, onwardActions, Scene } from "./Scene";
import { Goal, Hand, marking, pointing } from "./signs";
import { Tapping } from "./tapping";

export function TapScene({ exercise, place, onward }: ExerciseProps): JSX.Element {
  const trial = useModel(() => new Tapping(exercise));
  const { pieces } = exercise.position;
  const found = trial.found.value;
  const latest = trial.latest.value;
  const hinted = trial.hinted.value;
  const wrong = latest?.outcome === "wrong";
  const open = trial.solved ? [] : exercise.goal.filter((square) => !found.includes(square));
  const actions: Actions = [
    hintAction(() => trial.hint()),
    {
      label: t("course.ask-again"),
      picture: <Icon svg={MessageCircleQuestion} />,
      run: (): void => trial.askAgain(),
      disabled: !trial.remark.value,
    },
  ];
  return (
    <Scene
      trial={trial}
      place={place}
      pieces={pieces}
      remark={trial.remark.value}
      actions={trial.solved ? onwardActions(onward) : actions}
      count={exercise.sought.map((square, nth) => (
        <Icon key={square} svg={nth < found.length ? CircleCheck : Circle} />
      ))}
    >
      <Board
        name={t("course.board")}
        pieces={pieces}
        marks={[
          ...marking(found, "good", "exercise.mark.right"),
          ...marking(wrong ? [latest.square] : [], "bad", "exercise.mark.mistake"),
          ...marking(hinted ? [hinted] : [], "good", "exercise.mark.hint"),
          ...marking([...exercise.marked, ...(latest?.note.squares ?? [])], "info", "course.mark.marked"),
        ]}
        arrows={pointing(latest?.arrows ?? [], pieces)}
        onSquareTap={(square: Square): void => void trial.tap(square)}
      >
        <Goal sign={exercise.sign} squares={open} pieces={pieces} />
        {hinted && <Hand from={hinted} to={hinted} />}
      </Board>
    </Scene>
  );
}

import type { JSX } from "preact";
import type { ExerciseView, Square } from "../../core/bridge/go.gen";
import { message, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import type { Mark } from "../../parts/board/Board";
import { cellOf } from "../../parts/board/geometry";
import { AttemptBoard } from "../../parts/exercise/AttemptBoard";
import { Moving } from "./moving";
import { type Actions, marking, type Onward, onwardActions, Scene, STAR } from "./Scene";

/** The stars that lie on the board to be collected. */
function Prizes({ squares }: { squares: readonly Square[] }): JSX.Element {
  return (
    <svg class="prizes" viewBox="0 0 256 256" aria-hidden="true">
      {squares.map((square) => {
        const { column, row } = cellOf(square, "blue");
        return <path key={square} d={STAR} transform={`translate(${32 * column + 4} ${32 * row + 4})`} />;
      })}
    </svg>
  );
}

function actionsOf({ attempt, lost }: Moving, onward: Onward): Actions {
  const { phase, kept } = attempt.state.value;
  if (phase === "solved") return onwardActions(onward);
  const startOver = { label: t("exercise.start-over"), run: (): void => attempt.restart() };
  const takeBack = { label: t("course.take-back"), run: (): void => attempt.takeBack(), primary: true };
  return [
    { label: t("exercise.hint"), run: (): void => void attempt.hint(), disabled: phase === "waiting" || lost },
    phase === "wrong" && !lost ? takeBack : { ...startOver, primary: lost, disabled: kept === 0 || attempt.busy },
  ];
}

export function MoveScene({ exercise, onward }: { exercise: ExerciseView; onward: Onward }): JSX.Element {
  const trial = useModel(() => new Moving(exercise));
  const { attempt } = trial;
  const collecting = exercise.task === "collect";
  const prizes = collecting ? trial.uncollected : [];
  const atStart: Mark[] = [
    ...marking(collecting ? [] : exercise.marked, "info", "course.mark.marked"),
    ...exercise.offered.map(
      ({ from, to }): Mark => ({ square: to, tone: "info", label: message("course.mark.arrow", { from }) }),
    ),
  ];
  const lasting = [
    ...marking(trial.faulted, "warning", "course.mark.trouble"),
    ...marking(prizes, "info", "course.mark.star"),
  ];
  return (
    <Scene
      says={exercise.says}
      pieces={attempt.position.pieces}
      remark={trial.remark}
      stars={trial.stars.value}
      actions={actionsOf(trial, onward)}
    >
      <AttemptBoard
        name={t("course.board")}
        attempt={attempt}
        marks={atStart}
        arrows={exercise.offered}
        lasting={lasting}
      >
        {prizes.length > 0 && <Prizes squares={prizes} />}
      </AttemptBoard>
    </Scene>
  );
}

import type { JSX } from "preact";
import { Rich } from "../../core/messages/Rich";
import { message, t } from "../../core/messages/say";
import { isOver } from "../../parts/exercise/state";
import { themes } from "../../parts/puzzleThemes";
import { Solving } from "../../parts/solving/Solving";
import type { OpenPuzzle } from "./openPuzzle";
import type { Trainer } from "./trainer";

interface Props {
  trainer: Trainer;
  opened: OpenPuzzle;
}

function Rating({ trainer, opened }: Props): JSX.Element | null {
  const solver = trainer.solver.value.value;
  if (!solver) return null;
  const { id, change, hinted } = solver.latest;
  const own = opened.decided.value && id === opened.puzzle.id;
  return (
    <>
      <Rich of={message("puzzle.rating", { rating: solver.rating })} />{" "}
      {own && change !== 0 && <b class={change > 0 ? "gain" : "drop"}>{change > 0 ? `+${change}` : `−${-change}`}</b>}
      {own && hinted && t("puzzle.not-rated")}
    </>
  );
}

export function PuzzleRound({ trainer, opened }: Props): JSX.Element {
  const { puzzle, attempt } = opened;
  const over = isOver(attempt.state.value);
  return (
    <Solving
      attempt={attempt}
      lastMove={puzzle.lastMove}
      names={{ board: t("puzzle.title"), status: t("puzzle.status") }}
      title={t(opened.daily === trainer.today.value ? "puzzle.daily" : "puzzle.title")}
      above={<Rich of={message("puzzle.difficulty", { rating: puzzle.rating })} />}
      below={<Rating trainer={trainer} opened={opened} />}
      task={over ? message("puzzle.status.theme", { theme: message(themes[puzzle.topic].name) }) : puzzle.task}
      remark={opened.remark}
      next={{ label: t("puzzle.next-puzzle"), run: (): void => trainer.skip() }}
    >
      <a
        class={over ? "button quiet" : "button quiet invisible"}
        href={`#/analysis?fen=${encodeURIComponent(puzzle.position.fen)}`}
      >
        {t("puzzle.analyse")}
      </a>
    </Solving>
  );
}

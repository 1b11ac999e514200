import type { JSX } from "preact";
import { sentence, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { Board } from "../../parts/board/Board";
import { Button } from "../../ui/controls";
import { PuzzleRound } from "./PuzzleRound";
import { Training } from "./Training";
import { Trainer } from "./trainer";
import "./puzzles.css";

function Waiting({ trainer }: { trainer: Trainer }): JSX.Element {
  const { problem } = trainer.opened.value;
  const missing = problem?.id === "puzzle.unknown";
  return (
    <>
      <div class="round-board">
        <Board name={t("puzzle.board-loading")} pieces={{}} />
      </div>
      <div class="round-panel">
        {problem ? (
          <p class="card puzzle-failure" role="alert">
            {sentence(problem)}
            <Button kind="primary" onClick={(): void => (missing ? trainer.next() : trainer.retry())}>
              {t(missing ? "puzzle.find-another" : "common.try-again")}
            </Button>
          </p>
        ) : (
          <p class="card soft">{t("puzzle.finding")}</p>
        )}
      </div>
    </>
  );
}

export function PuzzlesView(): JSX.Element {
  const trainer = useModel(() => new Trainer());
  const opened = trainer.opened.value.value;
  return (
    <div class="play solving puzzles">
      {opened ? <PuzzleRound trainer={trainer} opened={opened} /> : <Waiting trainer={trainer} />}
      <Training trainer={trainer} />
    </div>
  );
}

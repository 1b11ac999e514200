import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { JSX } from "preact";
import { type PuzzleMode, type RunResults, runResults } from "../../../core/bridge/go.gen";
import { message, t } from "../../../core/messages/say";
import { type Answer, Model, useModel } from "../../../core/model";
import { navigate, route } from "../../../core/route";
import { StageHeading } from "../../../parts/stage/StageHeading";
import { missedLink, resultLink, screenOf } from "../address";
import { OpenPuzzle } from "../openPuzzle";
import { PuzzleStage, WaitingStage } from "../PuzzleStage";
import { MODES } from "./modes";
import { askAboutRuns } from "./runner";

/** A second try at the puzzles that the latest run missed. It changes no score and no rating. */
class SecondTry extends Model {
  readonly results: ReadonlySignal<Answer<RunResults>>;
  readonly opened = signal<OpenPuzzle | undefined>(undefined);
  readonly number = computed((): number => {
    const screen = screenOf(route.value);
    return screen.name === "missed" ? screen.number : 0;
  });

  constructor(mode: PuzzleMode) {
    super();
    this.results = this.ask((abort) => untracked(() => askAboutRuns(() => runResults(mode, { signal: abort }))));
    this.watch(() => {
      const puzzle = this.results.value.value?.last?.missed[this.number.value - 1];
      const opened = puzzle && untracked(() => new OpenPuzzle(puzzle));
      this.opened.value = opened;
      return (): void => opened?.dispose();
    });
  }
}

export function MissedScreen({ mode }: { mode: PuzzleMode }): JSX.Element {
  const second = useModel(() => new SecondTry(mode));
  const { value: results, problem } = second.results.value;
  const opened = second.opened.value;
  const name = t(MODES[mode].name);
  const finish = { label: t("drill.finish"), run: (): void => navigate(resultLink(mode)) };
  if (!opened)
    return <WaitingStage title={name} problem={results ? message("puzzle.unknown") : problem} way={finish} />;
  const number = second.number.value;
  const count = results?.last?.missed.length ?? 0;
  const next = { label: t("puzzle.next-puzzle"), run: (): void => navigate(missedLink(mode, number + 1)) };
  return (
    <PuzzleStage
      opened={opened}
      heading={
        <StageHeading title={t("run.missed.place", { number, count })} back={{ href: resultLink(mode), label: name }} />
      }
      next={number < count ? next : finish}
    />
  );
}

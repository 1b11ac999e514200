import { CalendarDays, Check, Search } from "lucide-static";
import type { JSX } from "preact";
import type { ProgressPlan, PuzzleDay, SolverView } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { message, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { navigate } from "../../core/route";
import { isOver } from "../../parts/exercise/state";
import { themes } from "../../parts/puzzleThemes";
import { Figures } from "../../parts/solving/Figures";
import { PuzzlesHeading } from "../../parts/solving/PuzzlesHeading";
import type { Action } from "../../parts/solving/Solving";
import { dayPlan, stepAfter } from "../../parts/today/day";
import { pictureOf, stepLabel, takeStep } from "../../parts/today/StepButton";
import { Button, Segmented } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { dailyLink } from "./address";
import { Calendar, showCalendar } from "./Calendar";
import type { RatedPuzzle } from "./openPuzzle";
import { PuzzleStage, WaitingStage } from "./PuzzleStage";
import { Trainer } from "./trainer";

function Rating({ solver, opened }: { solver: SolverView; opened: RatedPuzzle }): JSX.Element {
  const { id, change } = solver.latest;
  const hasChanged = opened.decided.value && id === opened.puzzle.id && change !== 0;
  return (
    <p class={`pill puzzle-rating ${hasChanged && change > 0 ? "toned-green" : "toned-blue"}`}>
      <span>
        <Rich of={message("puzzle.rating", { rating: solver.rating })} />
      </span>{" "}
      {hasChanged && <b class="pop">{change > 0 ? `▲ ${change}` : `▼ ${-change}`}</b>}
    </p>
  );
}

function DailyChoice({ easy, today }: { easy: boolean; today: PuzzleDay | undefined }): JSX.Element {
  function label(name: string, solved: boolean | undefined): JSX.Element {
    return (
      <>
        {name} {solved && <Icon svg={Check} />}
        {solved && <span class="visually-hidden">{t("puzzle.progress.solved")}</span>}
      </>
    );
  }
  return (
    <Segmented
      legend={t("puzzle.daily")}
      hideLegend
      options={[
        { value: "easy", label: label(t("worksheet.easy"), today?.easy) },
        { value: "hard", label: label(t("worksheet.hard"), today?.hard) },
      ]}
      value={easy ? "easy" : "hard"}
      onChange={(chosen): void => navigate(dailyLink(chosen === "easy"), { replace: true })}
    />
  );
}

function Progress({ solver }: { solver: SolverView }): JSX.Element {
  return (
    <Figures
      title={t("puzzle.progress.title")}
      of={[
        [t("puzzle.progress.rating"), solver.rating, "told already"],
        [t("puzzle.progress.solved"), solver.solved],
        [t("puzzle.progress.streak"), solver.streak],
      ]}
    />
  );
}

/** What is told of a puzzle only when it is over, since its theme would give it away. */
function About({ solver, opened }: { solver: SolverView | undefined; opened: RatedPuzzle }): JSX.Element {
  const { id, topic, rating, position } = opened.puzzle;
  return (
    <div class="row wrap">
      <p class="pill">{t("puzzle.status.theme", { theme: message(themes[topic].name) })}</p>
      <p class="pill">
        <Rich of={message("puzzle.difficulty", { rating })} />
      </p>
      {solver?.latest.id === id && solver.latest.hinted && <p class="pill">{t("puzzle.not-rated")}</p>}
      <Button kind="quiet" icon={Search} href={`#/analysis?fen=${encodeURIComponent(position.fen)}`}>
        {t("puzzle.analyse")}
      </Button>
    </div>
  );
}

function Waiting({ trainer }: { trainer: Trainer }): JSX.Element {
  const { problem } = trainer.opened.value;
  const isUnknown = problem?.id === "puzzle.unknown";
  const way = isUnknown
    ? { label: t("puzzle.find-another"), run: (): void => trainer.next() }
    : { label: t("common.try-again"), run: (): void => trainer.retry() };
  return <WaitingStage title={t("puzzle.title")} problem={problem} way={way} />;
}

/** A daily puzzle that is solved leads on through the day's plan, and any other puzzle to the next. */
function wayOn(trainer: Trainer, opened: RatedPuzzle, plan: ProgressPlan | undefined): Action {
  const isSolvedDaily = opened.daily && opened.attempt.state.value.phase === "solved";
  const step = isSolvedDaily && stepAfter(plan, "puzzle");
  if (step) return { label: stepLabel(step), picture: pictureOf(step), run: (): void => takeStep(step) };
  return { label: t("puzzle.next-puzzle"), run: (): void => trainer.next() };
}

export function PuzzleScreen(): JSX.Element {
  const trainer = useModel(() => new Trainer());
  const opened = trainer.opened.value.value;
  if (!opened) return <Waiting trainer={trainer} />;
  const solver = trainer.solver.value.value;
  const today = trainer.today.value;
  const daily = opened.daily?.date === today ? opened.daily : undefined;
  const over = isOver(opened.attempt.state.value);
  const title = trainer.topic ? themes[trainer.topic].name : "puzzle.title";
  return (
    <PuzzleStage
      opened={opened}
      heading={
        <PuzzlesHeading title={t(daily ? "puzzle.daily" : title)}>
          {daily && <Button kind="quiet" icon={CalendarDays} label={t("puzzle.calendar")} onClick={showCalendar} />}
          {solver && <Rating solver={solver} opened={opened} />}
        </PuzzlesHeading>
      }
      aside={daily && <DailyChoice easy={daily.easy} today={solver?.today} />}
      next={wayOn(trainer, opened, dayPlan())}
    >
      {over && <About solver={solver} opened={opened} />}
      {daily ? <Calendar key={today} today={today} /> : solver && <Progress solver={solver} />}
    </PuzzleStage>
  );
}

import type { JSX } from "preact";
import type { PuzzleRecord } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { message, t } from "../../core/messages/say";
import { checkDate } from "../../core/today";
import { themeOptions, themes } from "../../parts/puzzleThemes";
import { Figures } from "../../parts/solving/Solving";
import { Select } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { DAILY, puzzleLink, type Trainer } from "./trainer";

function Choice({ trainer }: { trainer: Trainer }): JSX.Element {
  const { today, weakest } = trainer.solver.value.value ?? {};
  const dailyDone = today?.hard;
  return (
    <section class="card puzzle-choice" aria-label={t("puzzle.choose")}>
      <a class="button" href={puzzleLink("", DAILY)} onClick={checkDate}>
        <Icon path={dailyDone ? "M4 13l5 5L20 7" : "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4"} />
        {t(dailyDone ? "puzzle.daily-done" : "puzzle.daily")}
      </a>
      <Select
        label={t("puzzle.theme")}
        value={trainer.topic ?? ""}
        options={themeOptions()}
        onChange={(topic): void => trainer.next(topic)}
      />
      {weakest && weakest !== trainer.topic && (
        <a class="button" href={puzzleLink(weakest)}>
          {t("puzzle.record.weakest", { theme: message(themes[weakest].name) })}
        </a>
      )}
    </section>
  );
}

function RecordRow({ record, chosen }: { record: PuzzleRecord; chosen: boolean }): JSX.Element {
  const { topic, tried, right } = record;
  return (
    <li>
      <a href={puzzleLink(topic)} aria-current={chosen || undefined}>
        <span>{t(themes[topic].name)}</span>{" "}
        <span class="soft">
          {tried > 0 ? t("puzzle.progress.share", { solved: right, total: tried }) : t("puzzle.record.none")}
        </span>
        <span class="puzzle-share" style={{ "--share": `${(100 * right) / Math.max(tried, 1)}%` }} />
      </a>
    </li>
  );
}

/** What to solve next, and how the solver is doing. */
export function Training({ trainer }: { trainer: Trainer }): JSX.Element {
  const solver = trainer.solver.value.value;
  const share = solver && t("puzzle.progress.share", { solved: solver.solved, total: solver.total });
  return (
    <div class="side-panel">
      <Choice trainer={trainer} />
      <section class="card puzzle-progress" aria-labelledby="puzzle-progress">
        <h2 id="puzzle-progress">{t("puzzle.progress.title")}</h2>
        <Figures
          of={[
            [t("puzzle.progress.rating"), solver?.rating],
            [t("puzzle.progress.solved"), share],
            [t("puzzle.progress.streak"), solver?.streak],
          ]}
        />
        <p class="soft">
          {/* biome-ignore lint/a11y/useAnchorContent: the message gives it its text. */}
          <Rich of={message("puzzle.progress.advice")} tags={{ a: <a href="#/learn" /> }} />
        </p>
      </section>
      {solver && (
        <section class="card puzzle-record" aria-labelledby="puzzle-record">
          <h2 id="puzzle-record">{t("puzzle.record.title")}</h2>
          <ul>
            {solver.records.map((record) => (
              <RecordRow key={record.topic} record={record} chosen={record.topic === trainer.topic} />
            ))}
          </ul>
        </section>
      )}
      <a class="button" href={`#/worksheet${trainer.topic ? `?theme=${trainer.topic}` : ""}`}>
        {t("worksheet.link")}
      </a>
    </div>
  );
}

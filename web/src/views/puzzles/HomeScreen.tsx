import bullseye from "art:bullseye";
import flag from "art:chequered-flag";
import swords from "art:crossed-swords";
import eyes from "art:eyes";
import hourglass from "art:hourglass-not-done";
import key from "art:key";
import magnet from "art:magnet";
import hand from "art:raised-hand";
import shoe from "art:running-shoe";
import calendar from "art:spiral-calendar";
import stopwatch from "art:stopwatch";
import { Play, Printer } from "lucide-static";
import type { ComponentChildren, JSX } from "preact";
import type { ProgressToday, PuzzleMode, PuzzleRecord, PuzzleTopic, SolverView } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { message, sentence, t } from "../../core/messages/say";
import { useModel } from "../../core/model";
import { RunSlot } from "../../data/runs";
import { Picture } from "../../parts/board/Picture";
import { themes, topics } from "../../parts/puzzleThemes";
import { Button } from "../../ui/controls";
import { Art } from "../../ui/icons";
import { dailyLink, puzzleLink, runLink } from "./address";
import { Home } from "./home";
import { MODES } from "./runs/modes";

function Offer({ home }: { home: Home }): JSX.Element {
  const { value: puzzle, problem, fresh } = home.offered.value;
  const rating = home.solver.value.value?.rating;
  return (
    <section class="card puzzle-offer" aria-busy={!fresh}>
      <Picture
        pieces={puzzle?.position.pieces ?? {}}
        orientation={puzzle?.position.turn ?? "blue"}
        lastMove={puzzle?.lastMove}
      />
      <div class="stack">
        <p class="small soft">{rating && <Rich of={message("puzzle.home.rating", { rating })} />}</p>
        {problem ? (
          <>
            <p role="alert">{sentence(problem)}</p>
            <Button onClick={(): void => home.retry()}>{t("common.try-again")}</Button>
          </>
        ) : (
          <>
            <h3>{puzzle ? sentence(puzzle.task) : t("puzzle.finding")}</h3>
            <Button kind="primary" icon={Play} href={home.link.value}>
              {t("puzzle.home.solve")}
            </Button>
          </>
        )}
      </div>
    </section>
  );
}

interface TileProps {
  href: string;
  tone: string;
  picture: string;
  name: string;
  children: ComponentChildren;
}

function Tile({ href, tone, picture, name, children }: TileProps): JSX.Element {
  return (
    <a class={`card puzzle-tile toned-${tone}`} href={href}>
      <Art src={picture} />
      <strong>{name}</strong> <span class="small">{children}</span>
    </a>
  );
}

function RunTile({ mode, best }: { mode: PuzzleMode; best: number | undefined }): JSX.Element {
  const { name, limit, tone, picture } = MODES[mode];
  const isPaused = new RunSlot(mode).read() !== undefined;
  return (
    <Tile href={runLink(mode)} tone={tone} picture={picture} name={t(name)}>
      {t(isPaused ? "run.paused" : limit)} {best && <span class="pill">{t("run.best", { best })}</span>}
    </Tile>
  );
}

function DailyTile({ solver }: { solver: SolverView | undefined }): JSX.Element {
  const isDone = solver?.today.easy || solver?.today.hard;
  return (
    <Tile href={dailyLink(solver?.suitsEasy ?? true)} tone="green" picture={calendar} name={t("puzzle.daily")}>
      {t(isDone ? "puzzle.home.done" : "puzzle.home.daily")}
    </Tile>
  );
}

function DrillsTile({ today }: { today: ProgressToday | undefined }): JSX.Element {
  const { drills: count = 0, drilled = 0 } = today ?? {};
  const rest = drilled > 0 ? "puzzle.home.done" : "puzzle.home.no-drills";
  return (
    <Tile href="#/drills" tone="blue" picture={bullseye} name={t("drill.home")}>
      {count > 0 ? t("puzzle.home.drills", { count }) : t(rest)}
    </Tile>
  );
}

/** Each theme has the picture of the course's stage that teaches it. */
const THEME_PICTURES: Readonly<Record<PuzzleTopic, string>> = {
  "win-in-1": flag,
  "stop-runner": hand,
  runner: shoe,
  race: stopwatch,
  sacrifice: key,
  deflection: magnet,
  "two-threats": swords,
  zugzwang: hourglass,
  defence: eyes,
};

function Themes({ solver }: { solver: SolverView | undefined }): JSX.Element {
  const records = solver?.records ?? topics.map((topic): PuzzleRecord => ({ topic, tried: 0, right: 0 }));
  const weakest = solver?.weakest;
  return (
    <section class="stack" aria-labelledby="puzzle-themes">
      <div class="row wrap spread">
        <h2 id="puzzle-themes">{t("puzzle.home.themes")}</h2>
        <Button kind="quiet" icon={Printer} href="#/worksheet">
          {t("worksheet.link")}
        </Button>
      </div>
      {weakest && (
        <a class="card toned-gold" href={puzzleLink(weakest)}>
          {t("puzzle.record.weakest", { theme: message(themes[weakest].name) })}
        </a>
      )}
      <ul class="tiles puzzle-themes">
        {records.map(({ topic, tried, right }) => (
          <li key={topic}>
            <a class="card puzzle-tile" href={puzzleLink(topic)}>
              <Art src={THEME_PICTURES[topic]} class="on-white" />
              {t(themes[topic].name)}{" "}
              {tried > 0 && (
                <small class="soft" title={t("puzzle.record.title")}>
                  {t("puzzle.progress.share", { solved: right, total: tried })}
                </small>
              )}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function HomeScreen(): JSX.Element {
  const home = useModel(() => new Home());
  const solver = home.solver.value.value;
  return (
    <div class="view puzzle-home">
      <h2 class="visually-hidden">{t("app.view.puzzles")}</h2>
      <Offer home={home} />
      <div class="tiles puzzle-tiles">
        <RunTile mode="sprint" best={solver?.best.sprint} />
        <RunTile mode="climb" best={solver?.best.climb} />
        <DailyTile solver={solver} />
        <DrillsTile today={home.today.value.value} />
      </div>
      <Themes solver={solver} />
    </div>
  );
}

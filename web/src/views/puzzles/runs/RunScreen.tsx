import asleep from "art:coach-asleep";
import heart from "art:red-heart";
import trophy from "art:trophy";
import { Check, Flag, Pause, Play, RotateCcw, X } from "lucide-static";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PastRunView, PuzzleMode, RunResults, RunView } from "../../../core/bridge/go.gen";
import { message, paragraph, sentence, t } from "../../../core/messages/say";
import { useModel } from "../../../core/model";
import { Board } from "../../../parts/board/Board";
import { Picture } from "../../../parts/board/Picture";
import { LAST_SECONDS_MS, spellTime } from "../../../parts/clock/times";
import { AttemptBoard, PieceList } from "../../../parts/exercise/AttemptBoard";
import { Coach } from "../../../parts/exercise/Coach";
import type { AttemptState, Remark } from "../../../parts/exercise/state";
import { PuzzlesHeading } from "../../../parts/solving/PuzzlesHeading";
import { SinglePresses } from "../../../parts/solving/SinglePresses";
import { Stage } from "../../../parts/stage/Stage";
import { Button, Meter } from "../../../ui/controls";
import { Art, Icon } from "../../../ui/icons";
import { missedLink } from "../address";
import { LastMove, WaitingStage } from "../PuzzleStage";
import { MODES } from "./modes";
import { type InPlay, Runner } from "./runner";

interface Props {
  runner: Runner;
  results: RunResults;
}

function TimeLeft({ runner, results }: Props): JSX.Element {
  const left = Math.max(results.timeLimit - runner.stopwatch.spent.value, 0);
  return (
    <p class={left > LAST_SECONDS_MS ? "pill" : "pill toned-red"} role="timer" aria-label={t("run.time")}>
      <Art src={MODES.sprint.picture} /> {spellTime(left)}
    </p>
  );
}

/** Shows the time to someone who cannot read a clock. */
function TimeBar({ runner, results: { timeLimit } }: Props): JSX.Element {
  return <Meter label={t("run.time")} value={timeLimit - runner.stopwatch.spent.value} max={timeLimit} />;
}

function Hearts({ limit, misses }: { limit: number; misses: number }): JSX.Element {
  const count = limit - misses;
  return (
    <p class="pill" role="img" aria-label={t("run.hearts", { count })}>
      {Array.from({ length: limit }, (_, index) => (
        <Art key={index} src={heart} class={index < count ? undefined : "unearned"} />
      ))}
    </p>
  );
}

function Standing({ runner, results, run }: Props & { run: RunView }): JSX.Element {
  const { score, misses } = run;
  return (
    <div class="row grow run-standing">
      <p class="row grow" role="status" aria-label={t("run.score")}>
        <span class="pill toned-green" aria-hidden="true">
          <Icon svg={Check} /> {score}
        </span>
        {misses > 0 && !results.missLimit && (
          <span class="pill toned-red" aria-hidden="true">
            <Icon svg={X} /> {misses}
          </span>
        )}
        <span class="visually-hidden">{t("run.standing", { score, misses })}</span>
      </p>
      {results.timeLimit > 0 && <TimeLeft runner={runner} results={results} />}
      {results.missLimit > 0 && <Hearts limit={results.missLimit} misses={misses} />}
    </div>
  );
}

/** Takes the place of the pieces, which also keeps a pause from being time to think. */
function Cover(props: {
  look: { tone: string; picture: string };
  onTap?: () => void;
  children?: ComponentChildren;
}): JSX.Element {
  const { tone, picture } = props.look;
  return (
    <>
      <div inert>
        <Board name={t("puzzle.title")} pieces={{}} />
      </div>
      {/* biome-ignore lint/a11y: a tap on the picture only repeats the main button, which the keyboard reaches. */}
      <div class={`card run-cover toned-${tone}`} tabIndex={-1} onClick={props.onTap}>
        <Art key={picture} src={picture} class="pop" />
        {props.children}
      </div>
    </>
  );
}

function Missed({ mode, last }: { mode: PuzzleMode; last: PastRunView }): JSX.Element {
  return (
    <section class="card stack" aria-labelledby="run-missed">
      <h3 id="run-missed">{t("run.missed")}</h3>
      <ol class="tiles run-missed">
        {last.missed.map(({ id, position }, index) => (
          <li key={id}>
            <a
              href={missedLink(mode, index + 1)}
              aria-label={t("run.missed.place", { number: index + 1, count: last.missed.length })}
            >
              <Picture pieces={position.pieces} orientation={position.turn} />
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** What differs between the states of the screen. They share one stage, so that the keyboard's focus and the speaker last. */
interface Parts {
  says: ComponentChildren;
  remark?: Remark | undefined;
  board: JSX.Element;
  main: { label: string; icon: string; run(): void };
  other?: JSX.Element | false;
}

function endButton(runner: Runner): JSX.Element {
  return (
    <Button icon={Flag} onClick={(): void => runner.end()}>
      {t("run.end")}
    </Button>
  );
}

/** A verdict is in sight only for a moment, so it has few words. */
const VERDICTS: Partial<Record<AttemptState["phase"], Remark>> = {
  solved: { tone: "good", says: [message("puzzle.status.solved")] },
  wrong: { tone: "bad", says: [message("exercise.wrong")] },
};

function playing(runner: Runner, { puzzle, attempt }: InPlay): Parts {
  return {
    says: <strong>{sentence(puzzle.task)}</strong>,
    remark: VERDICTS[attempt.state.value.phase] ?? attempt.remark,
    board: (
      <>
        <AttemptBoard name={t("puzzle.title")} attempt={attempt} lastMove={puzzle.lastMove} />
        <PieceList pieces={attempt.position.pieces} />
        <LastMove puzzle={puzzle} />
      </>
    ),
    main: { label: t("run.pause"), icon: Pause, run: (): void => runner.pause() },
  };
}

function paused(runner: Runner): Parts {
  return {
    says: t("run.paused.says"),
    board: (
      <Cover look={{ tone: "blue", picture: asleep }} onTap={(): void => runner.play()}>
        <p class="title">{t("run.paused")}</p>
      </Cover>
    ),
    main: { label: t("run.continue"), icon: Play, run: (): void => runner.play() },
    other: endButton(runner),
  };
}

function ready(runner: Runner): Parts {
  const { rules, limit } = MODES[runner.mode];
  return {
    says: t(rules),
    board: (
      <Cover look={MODES[runner.mode]}>
        <p class="title">{t(limit)}</p>
      </Cover>
    ),
    main: { label: t("run.start"), icon: Play, run: (): void => runner.play() },
  };
}

function ended(runner: Runner, { score, wasBest, missed }: PastRunView): Parts {
  const says = [t("run.result", { score }), wasBest ? t("run.result.best") : ""];
  return {
    says: paragraph(says),
    board: (
      <Cover look={wasBest ? { tone: "gold", picture: trophy } : { ...MODES[runner.mode], tone: "green" }}>
        <p class="run-score">{score}</p>
        <p class="title">{t("puzzle.progress.solved")}</p>
        {wasBest && <p class="pill">{t("run.new-best")}</p>}
      </Cover>
    ),
    main: { label: t("run.again"), icon: RotateCcw, run: (): void => runner.play() },
    other: missed.length > 0 && <Button href={missedLink(runner.mode, 1)}>{t("run.retry")}</Button>,
  };
}

function partsOf(runner: Runner, last: PastRunView | undefined): Parts {
  const inPlay = runner.inPlay.value;
  if (inPlay) return playing(runner, inPlay);
  if (runner.run.value) return paused(runner);
  if (runner.isCounting) return { ...ready(runner), says: "", board: <Cover look={MODES[runner.mode]} /> };
  return last ? ended(runner, last) : ready(runner);
}

/** Puts the keyboard on the board as play begins. If the board goes from under it, it rests on the cover, where Enter does nothing. */
function useFocusOnBoard(isPlaying: boolean): void {
  const hasPlayed = useRef(false);
  useEffect(() => {
    hasPlayed.current ||= isPlaying;
    const wasLost = hasPlayed.current && document.activeElement === document.body;
    const target = isPlaying ? ".run [role=gridcell][tabindex='0']" : ".run-cover";
    if (isPlaying || wasLost) document.querySelector<HTMLElement>(target)?.focus({ preventScroll: true });
  }, [isPlaying]);
}

export function RunScreen({ mode, showsResult }: { mode: PuzzleMode; showsResult: boolean }): JSX.Element {
  const runner = useModel(() => new Runner(mode));
  const results = runner.results.value.value;
  const problem = runner.problem.value ?? runner.results.value.problem;
  const run = runner.run.value;
  const isPlaying = runner.inPlay.value !== undefined;
  const title = t(MODES[mode].name);
  useFocusOnBoard(isPlaying);
  if (problem || !results || !runner.loaded.value) {
    const way = { label: t("common.try-again"), run: (): void => runner.retry() };
    return <WaitingStage title={title} problem={problem} way={way} />;
  }
  const last = run || runner.isCounting ? undefined : results.last;
  const { says, remark, board, main, other } = partsOf(runner, showsResult ? last : undefined);
  return (
    <SinglePresses>
      <Stage
        class="run"
        heading={
          <PuzzlesHeading title={title}>
            {results.best > 0 && (
              <p class="pill toned-gold">
                <Art src={trophy} /> {t("run.best", { best: results.best })}
              </p>
            )}
          </PuzzlesHeading>
        }
        speaker={<Coach remark={remark}>{says}</Coach>}
        board={board}
        status={run && <Standing runner={runner} results={results} run={run} />}
        actions={
          <>
            <Button
              kind={isPlaying ? undefined : "primary"}
              icon={main.icon}
              label={isPlaying ? main.label : undefined}
              onClick={main.run}
            >
              {!isPlaying && main.label}
            </Button>
            {isPlaying && results.timeLimit > 0 && <TimeBar runner={runner} results={results} />}
            {other}
          </>
        }
      >
        {last && last.missed.length > 0 && <Missed mode={mode} last={last} />}
      </Stage>
    </SinglePresses>
  );
}

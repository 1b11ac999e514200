import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { reasonOf } from "../../../core/bridge/errors";
import {
  type Move,
  type PuzzleMode,
  type PuzzleView,
  type RunResults,
  type RunView,
  runOpen,
  runPlay,
  runResults,
  runStart,
  type VerdictView,
} from "../../../core/bridge/go.gen";
import type { Message } from "../../../core/messages/say";
import { type Answer, Model } from "../../../core/model";
import { navigate } from "../../../core/route";
import { puzzleFile } from "../../../data/files";
import { askProgress, noteEvent } from "../../../data/log";
import { RunSlot } from "../../../data/runs";
import { turns } from "../../../data/turns";
import { Attempt, soundMoves } from "../../../parts/exercise/attempt";
import { FRESH } from "../../../parts/exercise/state";
import { playSound } from "../../../parts/sounds";
import { resultLink, runLink } from "../address";
import { randomSeed } from "../choosing";
import { Stopwatch } from "./stopwatch";

/** How long the last move of a puzzle stays on the board: time to land, or to see that it was wrong. */
const SHOWN_MS = { solved: 300, wrong: 700 };
/** The time in play is saved this often, in case the browser is closed without a word. */
const SAVE_MS = 1000;

/** The puzzle that is being played in a run. */
export interface InPlay {
  puzzle: PuzzleView;
  attempt: Attempt;
}

/** Makes a request that needs both the player's progress and the puzzles. */
export function askAboutRuns<Reply>(request: () => Promise<Reply>): Promise<Reply> {
  return askProgress(() => puzzleFile.with(request));
}

/** Plays a Sprint or a Climb. Go deals and judges. This keeps the time, and saves the run after every answer. */
export class Runner extends Model {
  readonly results: ReadonlySignal<Answer<RunResults>>;
  /** The run that is under way. */
  readonly run = signal<RunView | undefined>(undefined);
  /** It is missing while that run is paused. */
  readonly inPlay = signal<InPlay | undefined>(undefined);
  /** Whether a saved run has been looked for. */
  readonly loaded = signal(false);
  readonly problem = signal<Message | undefined>(undefined);
  readonly stopwatch = new Stopwatch((spent) => this.tick(spent));
  private readonly slot: RunSlot;
  /** Each change to the run waits for the one before it, so a move that is being judged as the time ends still counts. */
  private readonly inTurn = turns();
  private savedAt = 0;
  private isBehind = false;
  /** The ID of the run that ended here last. */
  private endedId: string | undefined;

  constructor(readonly mode: PuzzleMode) {
    super();
    this.slot = new RunSlot(mode);
    this.results = this.ask((abort) => askAboutRuns(() => runResults(mode, { signal: abort })));
    this.watch(() => {
      const attempt = this.inPlay.value?.attempt;
      return attempt && soundMoves(attempt);
    });
    const options = { signal: this.lifetime };
    document.addEventListener("visibilitychange", () => this.followVisibility(), options);
    addEventListener("pagehide", () => this.pause(), options);
    this.slot.onChangeInOtherTab(() => this.giveWay(), this.lifetime);
    this.change(() => this.load());
  }

  /** Whether a run has just ended, and the results are still those from before it. */
  get isCounting(): boolean {
    const { value, fresh } = this.results.value;
    return !fresh && this.endedId !== undefined && value?.last?.id !== this.endedId;
  }

  /** Goes on with the saved run, or starts one if there is none. */
  play(): void {
    this.change(async () => {
      if (this.inPlay.peek()) return;
      const hadRun = this.slot.read() !== undefined;
      await this.load();
      if (!hadRun) this.keep(await askAboutRuns(() => runStart({ mode: this.mode, seed: randomSeed() })));
      if (!this.run.peek() || this.lifetime.aborted || document.hidden) return;
      navigate(runLink(this.mode), { replace: true });
      // Saving at once tells any other tab that this one has taken the run over.
      this.save();
      this.stopwatch.start();
      this.showPuzzle();
    });
  }

  pause(): void {
    if (!this.inPlay.peek()) return;
    this.leaveBoard();
    this.save();
  }

  /** Ends the run before its limit. What was solved so far counts. */
  end(): void {
    this.pause();
    this.change(async () => this.finish());
  }

  override retry(): void {
    super.retry();
    this.change(() => this.load());
  }

  override dispose(): void {
    this.pause();
    super.dispose();
  }

  private change(work: () => Promise<void>): void {
    this.problem.value = undefined;
    this.inTurn(work).catch((error: unknown) => {
      this.pause();
      this.problem.value = reasonOf(error);
    });
  }

  /** Takes the run as it is saved, and ends it if Go says that it is over. */
  private async load(): Promise<void> {
    await this.showSaved();
    const run = this.run.peek();
    if (run && !run.puzzle) this.finish();
  }

  private async showSaved(): Promise<void> {
    const saved = this.slot.read();
    const run = saved && (await puzzleFile.with(() => runOpen(saved)));
    if (saved && !run) this.slot.remove();
    batch(() => {
      this.leaveBoard();
      this.run.value = run ?? undefined;
      this.stopwatch.spent.value = run ? saved.spent : 0;
      this.loaded.value = true;
    });
  }

  private followVisibility(): void {
    if (document.hidden) this.pause();
    else if (this.isBehind) this.giveWay();
  }

  /** Another tab has taken the run over. This one must not save what it has, which is older, nor end it. */
  private giveWay(): void {
    this.leaveBoard();
    // The other tab saves every second, so a hidden one catches up only when it is shown.
    this.isBehind = document.hidden;
    if (this.isBehind) return;
    this.change(async () => {
      // The player may have gone on here while this waited for its turn.
      if (!this.inPlay.peek()) await this.showSaved();
    });
  }

  private keep(run: RunView): void {
    this.run.value = run;
    this.save();
  }

  private save(): void {
    const run = this.run.peek()?.run;
    this.savedAt = this.stopwatch.read();
    if (run) this.slot.write({ run, spent: this.savedAt });
  }

  private tick(spent: number): void {
    const limit = this.results.peek().value?.timeLimit;
    if (limit && spent >= limit) {
      this.stopwatch.stop();
      this.save();
      this.change(() => this.load());
    } else if (spent - this.savedAt >= SAVE_MS) {
      this.save();
    }
  }

  private showPuzzle(): void {
    const { puzzle, line = [] } = this.run.peek() ?? {};
    if (!puzzle) {
      this.finish();
      return;
    }
    const attempt: Attempt = new Attempt(puzzle.position, {
      try: (_, { move }): Promise<VerdictView> => this.inTurn(() => this.judge(move, attempt)),
    });
    attempt.state.value = { ...FRESH, line, kept: line.length, shown: line.length };
    this.inPlay.peek()?.attempt.dispose();
    this.inPlay.value = { puzzle, attempt };
  }

  /** The request is never cancelled, so that a pause cannot take a move back. */
  private async judge(move: Move, attempt: Attempt): Promise<VerdictView> {
    const run = this.run.peek()?.run ?? null;
    const { verdict, after } = await askAboutRuns(() => runPlay({ run, move }));
    this.keep(after);
    if (verdict.outcome !== "solved" && verdict.outcome !== "wrong") return verdict;
    setTimeout(() => this.inPlay.peek()?.attempt === attempt && this.showPuzzle(), SHOWN_MS[verdict.outcome]);
    // The refutation is left for the second try, since there is no time to watch it now.
    return { ...verdict, line: verdict.line.slice(0, 1) };
  }

  private leaveBoard(): void {
    this.stopwatch.stop();
    this.inPlay.peek()?.attempt.dispose();
    this.inPlay.value = undefined;
  }

  private finish(): void {
    const run = this.run.peek();
    // Someone else may have the device by now. The run stays saved, and ends when its player comes back to it.
    if (!run || this.lifetime.aborted) return;
    this.endedId = run.result.id;
    if (run.score > 0) playSound("win");
    batch(() => {
      this.leaveBoard();
      noteEvent({ run: run.result });
      this.slot.remove();
      this.run.value = undefined;
      navigate(resultLink(this.mode), { replace: true });
    });
  }
}

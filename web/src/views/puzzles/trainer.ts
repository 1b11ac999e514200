import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import {
  type PuzzleTopic,
  type PuzzleView,
  puzzleDaily,
  puzzleGet,
  puzzleNext,
  puzzleProgress,
  type SolverView,
} from "../../core/bridge/go.gen";
import { type Answer, Model } from "../../core/model";
import { navigate, type Route, route } from "../../core/route";
import { DOUBLE_CLICK_MS } from "../../core/timing";
import { followDate, spellDate } from "../../core/today";
import { puzzleFile } from "../../data/files";
import { askProgress } from "../../data/log";
import { playerId } from "../../data/players";
import { isOver } from "../../parts/exercise/state";
import { topics } from "../../parts/puzzleThemes";
import { OpenPuzzle } from "./openPuzzle";

// `#/puzzles` picks a puzzle, `#/puzzles/ID` names one, and `#/puzzles/daily` is today's.

export const DAILY = "daily";

export function puzzleLink(topic = "", id = ""): string {
  return `#/puzzles${id && `/${id}`}${topic && `?theme=${topic}`}`;
}

/** What an address asks for. The ID is empty if any puzzle of the topic will do. */
export function wantedBy({ path, query }: Route): { id: string; topic: PuzzleTopic | undefined } {
  return { id: path[0] ?? "", topic: topics.find((topic) => topic === query.get("theme")) };
}

/** By player, the address at which this tab left the puzzles. */
const leftAt = new Map<string, string>();

/** The puzzles view: it keeps on the board the puzzle that the address and the date ask for. */
export class Trainer extends Model {
  private readonly date = followDate();
  readonly today = computed((): string => spellDate(this.date.value));
  readonly opened: ReadonlySignal<Answer<OpenPuzzle | undefined>>;
  readonly solver: ReadonlySignal<Answer<SolverView>>;
  private readonly retries = signal(0);
  private skipped = -DOUBLE_CLICK_MS;
  private onBoard: OpenPuzzle | undefined;
  /** The ID and the topic that the address had when that puzzle was put on the board. */
  private arrivedAs = "";
  private arrivedIn: PuzzleTopic | undefined;
  private readonly player = playerId.peek();

  constructor() {
    super();
    void puzzleFile.fetch();
    const left = leftAt.get(this.player);
    if (left && location.hash === puzzleLink()) navigate(left, { replace: true });
    this.opened = this.ask((abort) => this.open(abort));
    this.solver = this.ask(async (abort) => {
      this.retries.value;
      const today = this.today.value;
      return askProgress(() => puzzleFile.with(() => puzzleProgress(today, { signal: abort })));
    });
    this.watch(() => this.opened.subscribe((answer) => this.arrive(answer)));
  }

  get topic(): PuzzleTopic | undefined {
    return wantedBy(route.value).topic;
  }

  /** Goes to the next puzzle. The second half of a double click is ignored, or it would skip one unseen. */
  skip(): void {
    if (performance.now() - this.skipped < DOUBLE_CLICK_MS) return;
    this.skipped = performance.now();
    this.next(this.topic);
  }

  next(topic?: string): void {
    navigate(puzzleLink(topic));
  }

  retry(): void {
    this.retries.value++;
  }

  override dispose(): void {
    const opened = this.onBoard;
    const unfinished = opened && !opened.daily && !isOver(opened.attempt.state.peek());
    leftAt.set(this.player, puzzleLink(this.arrivedIn, unfinished ? opened.puzzle.id : ""));
    super.dispose();
  }

  private async open(abort: AbortSignal): Promise<OpenPuzzle | undefined> {
    const { onBoard } = this;
    const { id, topic } = wantedBy(route.value);
    const date = id === DAILY ? this.today.value : undefined;
    const options = { signal: abort };
    this.retries.value;
    const alreadyOpen = date ? onBoard?.daily === date : onBoard?.puzzle.id === id;
    if (route.value.view !== "puzzles" || alreadyOpen) return onBoard;
    if (date && this.staysOvernight(onBoard)) return onBoard;
    if (date) return new OpenPuzzle(await puzzleFile.with(() => puzzleDaily({ date }, options)), date);
    if (id) return new OpenPuzzle(await puzzleFile.with(() => puzzleGet({ id }, options)));
    const seed = Math.floor(Math.random() * 2 ** 32);
    const not = onBoard?.puzzle.id ?? "";
    const next = (): Promise<PuzzleView> => puzzleFile.with(() => puzzleNext({ seed, topic, not }, options));
    return new OpenPuzzle(await untracked(() => askProgress(next)));
  }

  /** When the date turns, a daily puzzle that is under way stays on the board, at its own address. */
  private staysOvernight(opened: OpenPuzzle | undefined): boolean {
    return opened?.underWay === true && this.arrivedAs === DAILY;
  }

  private arrive({ value, fresh }: Answer<OpenPuzzle | undefined>): void {
    if (!fresh || route.peek().view !== "puzzles") return;
    const { id, topic } = wantedBy(route.peek());
    this.onBoard = value;
    this.arrivedIn = topic;
    this.arrivedAs = id;
    if (value && (!id || (id === DAILY && value.daily !== this.today.peek()))) this.nameInAddress(value);
  }

  /** Puts the puzzle's ID in the address, so that a reload, Back or a friend finds the same one. */
  private nameInAddress({ puzzle }: OpenPuzzle): void {
    navigate(puzzleLink(this.topic, puzzle.id), { replace: true });
  }
}

import { computed, type ReadonlySignal } from "@preact/signals";
import { type PuzzleTopic, puzzleDaily, puzzleGet, type SolverView } from "../../core/bridge/go.gen";
import { type Answer, Model } from "../../core/model";
import { navigate, route } from "../../core/route";
import { followDate, spellDate } from "../../core/today";
import { puzzleFile } from "../../data/files";
import { playerId } from "../../data/players";
import { isOver } from "../../parts/exercise/state";
import { DAILY, puzzleLink, screenOf, type Wanted } from "./address";
import { askSolver, choosePuzzle, leftAt } from "./choosing";
import { type Daily, RatedPuzzle } from "./openPuzzle";

/** The puzzle that the address asks for. There is none in the moment between leaving the screen and its disposal. */
function wanted(): Wanted | undefined {
  const screen = screenOf(route.value);
  return route.value.view === "puzzles" && screen.name === "puzzle" ? screen : undefined;
}

/** The screen of one puzzle: it keeps on the board the puzzle that the address and the date ask for. */
export class Trainer extends Model {
  private readonly date = followDate();
  readonly today = computed((): string => spellDate(this.date.value));
  readonly opened: ReadonlySignal<Answer<RatedPuzzle | undefined>>;
  readonly solver: ReadonlySignal<Answer<SolverView>>;
  private readonly player = playerId.peek();
  private onBoard: RatedPuzzle | undefined;
  /** Whether the address was that of a daily puzzle when that puzzle was put on the board. */
  private arrivedAsDaily = false;

  constructor() {
    super();
    const left = leftAt.get(this.player);
    if (left && location.hash === puzzleLink()) navigate(puzzleLink(left.topic, left.id), { replace: true });
    this.opened = this.ask((abort) => this.open(abort));
    this.solver = this.ask((abort) => askSolver(this.today.value, abort));
    this.watch(() => this.opened.subscribe((answer) => this.arrive(answer)));
    this.watch(() => this.rememberPlace());
  }

  get topic(): PuzzleTopic | undefined {
    return wanted()?.topic;
  }

  next(): void {
    navigate(puzzleLink(this.topic));
  }

  private async open(abort: AbortSignal): Promise<RatedPuzzle | undefined> {
    const { onBoard } = this;
    const asked = wanted();
    if (!asked || asked.id === onBoard?.puzzle.id) return onBoard;
    const { id, easy, topic } = asked;
    if (id === DAILY) return this.openDaily({ date: this.today.value, easy }, abort);
    if (id) return new RatedPuzzle(await puzzleFile.with(() => puzzleGet({ id }, { signal: abort })));
    return new RatedPuzzle(await choosePuzzle(topic, onBoard?.puzzle.id ?? "", abort));
  }

  private async openDaily(daily: Daily, abort: AbortSignal): Promise<RatedPuzzle> {
    const { onBoard } = this;
    const isSameKind = onBoard?.daily?.easy === daily.easy;
    if (isSameKind && (onBoard.daily?.date === daily.date || this.staysOvernight(onBoard))) return onBoard;
    return new RatedPuzzle(await puzzleFile.with(() => puzzleDaily(daily, { signal: abort })), daily);
  }

  /** When the date turns, a daily puzzle that is under way stays on the board, at its own address. */
  private staysOvernight({ attempt }: RatedPuzzle): boolean {
    const state = attempt.state.peek();
    return this.arrivedAsDaily && state.line.length > 0 && !isOver(state);
  }

  private arrive({ value, fresh }: Answer<RatedPuzzle | undefined>): void {
    const asked = wanted();
    if (!fresh || !asked) return;
    this.onBoard = value;
    this.arrivedAsDaily = asked.id === DAILY;
    const isOutdated = this.arrivedAsDaily && value?.daily?.date !== this.today.peek();
    // With its ID in the address, a reload, Back or a friend finds the same puzzle.
    if (value && (!asked.id || isOutdated)) navigate(puzzleLink(asked.topic, value.puzzle.id), { replace: true });
  }

  private rememberPlace(): void {
    const asked = wanted();
    const { value: opened, fresh } = this.opened.value;
    if (!asked || !fresh || !opened || opened.daily) return;
    leftAt.set(this.player, { id: isOver(opened.attempt.state.value) ? "" : opened.puzzle.id, topic: asked.topic });
  }
}

import { batch, computed, signal, untracked } from "@preact/signals";
import { reasonOf } from "../../core/bridge/errors";
import type { DebriefView, PositionView, Review, ReviewedGame } from "../../core/bridge/go.gen";
import { type Message, message } from "../../core/messages/say";
import { Model } from "../../core/model";
import { route } from "../../core/route";
import { showToast } from "../../core/toasts";
import { makeDrills } from "../../data/drills";
import { runDeepReview, runReview } from "../../data/games/review";
import { type Attempt, soundMoves } from "../../parts/exercise/attempt";
import { attemptAt } from "./moment";
import { openReviewed, type Source } from "./open";
import { type Page, pageQuery, pagesOf, turnTo } from "./pages";

export type Work =
  | { state: "running" | "done" | "stopped" }
  | { state: "deepening"; percent: number }
  | { state: "failed"; problem: Message };

/** A game under review, and where the reader is in it. */
export class ReviewSession extends Model {
  readonly game: Source["game"];
  /** This review has a person's chances, so it must not be stored. */
  readonly review = signal<Review | undefined>(undefined);
  readonly debriefs = signal<readonly DebriefView[]>([]);
  readonly debrief = computed((): DebriefView | undefined => {
    const all = this.debriefs.value;
    const wanted = route.value.query.get("side") ?? this.source.player;
    return all.find(({ side }) => side === wanted) ?? all[0];
  });
  readonly work = signal<Work>({ state: "running" });
  private readonly isDone = computed(() => this.work.value.state === "done");
  private readonly practised = computed(() => Number(route.value.query.get("practise")));
  /** There are no pages while the coach is at work. */
  readonly pages = computed((): Page[] => {
    const review = this.review.value;
    const debrief = this.debrief.value;
    return this.isDone.value && review && debrief ? pagesOf(review, debrief, this.practised.value) : [];
  });
  readonly page = computed((): Page | undefined => {
    const wanted = pageQuery(route.value.query);
    return this.pages.value.find(({ query }) => query === wanted) ?? this.pages.value[0];
  });
  /** The attempt at the page's moment, if it is one. */
  readonly attempt = signal<Attempt | undefined>(undefined);
  /** The ply that the reader has chosen on the graph. The board shows it in place of the page. */
  readonly browsed = signal<number | undefined>(undefined);
  /** How many of the game's moves lead to what the board is about. */
  readonly ply = computed((): number => this.browsed.value ?? this.plyOfPage());
  /** The win that the page's move missed, if the page is about one. */
  readonly missedWin = computed((): string | undefined => {
    if (this.browsed.value !== undefined) return undefined;
    const move = this.review.value?.moves[this.ply.value - 1];
    const kind = this.page.value?.kind;
    if (kind === "proof") return move?.win;
    const isAboutWinning = kind === "end" && this.debrief.value?.idea.says.id === "coach.idea.finish";
    return isAboutWinning ? (move?.mistake ?? move?.slip)?.betterLine[0] : undefined;
  });
  /** How many moves the board shows. A moment and a missed win are shown before their move. */
  readonly shown = computed((): number => {
    const isAtMoment = this.browsed.value === undefined && this.page.value?.kind === "moment";
    return isAtMoment || this.missedWin.value ? this.ply.value - 1 : this.ply.value;
  });
  private stored: Review | undefined;
  private running = new AbortController();

  constructor(readonly source: Source) {
    super();
    this.game = source.game;
    if (this.game.shown) this.finish(this.game, source.record.review as Review);
    else void this.run();
    this.watch(() => {
      const page = this.page.value;
      return untracked(() => this.begin(page));
    });
  }

  /** The position after so many of the game's moves. */
  positionAt(plies: number): PositionView {
    return this.game.steps[plies - 1]?.position ?? this.game.start;
  }

  /** The analysis board with this review on it. */
  allMovesLink(): string {
    return `#/analysis/${this.source.storedId ?? "round"}?at=${this.ply.value}`;
  }

  /** Turns to the next page, or with -1 to the one before. */
  turn(by: 1 | -1): void {
    const pages = this.pages.peek();
    const page = this.page.peek();
    const next = page && pages[pages.indexOf(page) + by];
    if (next) this.open(next);
  }

  open({ query }: Page): void {
    this.browse(undefined);
    turnTo(query);
    // On a phone the list of pages lies under the board, which may have been scrolled out of view.
    scrollTo(0, 0);
  }

  browse(ply: number | undefined): void {
    this.browsed.value = ply;
  }

  async run(): Promise<void> {
    const abort = this.start({ state: "running" });
    const onProgress = (sofar: Review): void => {
      this.review.value = sofar;
    };
    try {
      await this.keep(await runReview(this.source.record.pgn, abort, onProgress), abort);
    } catch (error) {
      if (!abort.aborted) this.work.value = { state: "failed", problem: reasonOf(error) };
    }
  }

  /** Makes the deep review. If it is stopped or fails, the quick one stays. */
  async deepen(): Promise<void> {
    if (!this.stored) return;
    const abort = this.start({ state: "deepening", percent: 0 });
    const onProgress = (percent: number): void => {
      if (!abort.aborted) this.work.value = { state: "deepening", percent };
    };
    try {
      await this.keep(await runDeepReview(this.source.record.pgn, this.stored, abort, onProgress), abort);
      turnTo("proof");
    } catch (error) {
      if (abort.aborted) return;
      this.stop();
      showToast({ problem: true, text: reasonOf(error) });
    }
  }

  stop(): void {
    this.running.abort();
    this.work.value = { state: this.stored ? "done" : "stopped" };
  }

  override dispose(): void {
    this.running.abort();
    super.dispose();
  }

  private plyOfPage(): number {
    const page = this.page.value;
    const debrief = this.debrief.value;
    const end = this.game.steps.length;
    switch (page?.kind) {
      case "story":
        return debrief?.turn.ply ?? end;
      case "proof":
        return debrief?.proved[0]?.ply ?? end;
      case "sequel":
      case "praise":
        return page.point.ply;
      case "moment":
        return page.move.ply;
      case "end":
        return debrief?.idea.ply ?? end;
      default:
        return end;
    }
  }

  /** Begins a page, and returns the function that ends it. */
  private begin(page: Page | undefined): (() => void) | undefined {
    const attempt = page?.kind === "moment" ? attemptAt(this.positionAt(page.move.ply - 1), page.move) : undefined;
    this.attempt.value = attempt;
    this.browse(undefined);
    if (!attempt) return undefined;
    const silence = soundMoves(attempt);
    return (): void => {
      silence();
      attempt.dispose();
    };
  }

  private start(work: Work): AbortSignal {
    this.running.abort();
    this.running = new AbortController();
    this.work.value = work;
    return this.running.signal;
  }

  private async keep(review: Review, abort: AbortSignal): Promise<void> {
    await this.source.save(review).catch((error: unknown) => {
      showToast({ problem: true, text: [message("review.not-saved"), reasonOf(error)] });
    });
    this.finish(await openReviewed({ ...this.source.record, review }, abort), review);
  }

  private finish({ shown, debriefs }: ReviewedGame, stored: Review): void {
    this.stored = stored;
    void makeDrills(this.source.record, stored);
    batch(() => {
      this.review.value = shown;
      this.debriefs.value = debriefs;
      this.work.value = { state: "done" };
    });
  }
}

import { batch, computed, signal } from "@preact/signals";
import { reasonOf } from "../../core/bridge/errors";
import {
  type DebriefView,
  type LineStep,
  type PositionView,
  type Review,
  type ReviewedGame,
  reviewOpen,
  type Side,
} from "../../core/bridge/go.gen";
import { otherSide } from "../../core/bridge/types";
import { type Message, message } from "../../core/messages/say";
import { Model } from "../../core/model";
import { route } from "../../core/route";
import { showToast } from "../../core/toasts";
import { makeDrills } from "../../data/drills";
import { runReview } from "../../data/games/review";
import { someone } from "../../data/players";
import { isMarked, type MarkedMove } from "../../parts/review/marks";
import type { Source } from "./open";
import { Practice, stepsOf } from "./practice";

export type Work = { state: "running" | "done" | "stopped" } | { state: "failed"; problem: Message };

/** The sentences of a summary that the board can show. */
export type Pointed = "good" | "turn";

/** A line that is on the board in place of the game, from a marked move on. */
interface Detour {
  from: MarkedMove;
  kind: "line" | "betterLine";
  steps: readonly LineStep[];
}

const LINE_MS = 800;

/** A game under review, and where the reader is in it. */
export class ReviewSession extends Model {
  readonly game: Source["game"];
  readonly practice: Practice;
  /** This review has a person's chances, so it must not be stored. */
  readonly review = signal<Review | undefined>(undefined);
  readonly debriefs = signal<readonly DebriefView[]>([]);
  readonly debrief = computed((): DebriefView | undefined => {
    const all = this.debriefs.value;
    const wanted = route.value.query.get("side") ?? this.source.player;
    return all.find(({ side }) => side === wanted) ?? all[0];
  });
  readonly pointed = signal<Pointed>("turn");
  readonly work = signal<Work>({ state: "running" });
  /** How many moves of `steps` are on the board. */
  readonly shown = signal(0);
  readonly bottom = signal<Side>("blue");
  readonly detour = signal<Detour | undefined>(undefined);
  /** Whether the resignation is what is being explained, and not the move before it. */
  readonly atClosing = signal(false);
  readonly steps = computed((): readonly LineStep[] => this.detour.value?.steps ?? this.game.steps);
  readonly marked = computed((): MarkedMove[] => this.review.value?.moves.filter(isMarked) ?? []);
  /** The place in the game itself, during a detour too. */
  readonly ply = computed((): number => this.detour.value?.from.ply ?? this.shown.value);
  readonly explained = computed((): MarkedMove | undefined =>
    this.atClosing.value ? undefined : this.marked.value.find(({ ply }) => ply === this.ply.value),
  );
  private running = new AbortController();
  private playing: number | undefined;
  private explored = false;

  constructor(readonly source: Source) {
    super();
    this.game = source.game;
    this.shown.value = this.game.steps.length;
    this.bottom.value = source.player ?? "blue";
    const debriefedSide = computed(() => this.debrief.value?.side);
    this.watch(() => {
      if (debriefedSide.value) this.bottom.value = debriefedSide.value;
    });
    if (this.game.shown) this.finish(this.game, source.record.review as Review);
    else void this.run();
    this.practice = new Practice(this);
  }

  /** Returns the moves that can be tried again. There are none while the coach is busy with the review. */
  exercises(): MarkedMove[] {
    return this.work.value.state === "running" ? [] : this.marked.value.filter(({ mistake }) => mistake.exercise);
  }

  moments(): MarkedMove[] {
    return this.exercises().filter(({ ply }) => this.debrief.value?.moments.includes(ply));
  }

  pointAt(sentence: Pointed): void {
    this.pointed.value = sentence;
  }

  /** The position after so many of the game's own moves. */
  positionAt(plies: number): PositionView {
    return this.game.steps[plies - 1]?.position ?? this.game.start;
  }

  async run(): Promise<void> {
    this.running = new AbortController();
    const { signal: abort } = this.running;
    this.work.value = { state: "running" };
    const onProgress = (sofar: Review): void => {
      this.review.value = sofar;
    };
    try {
      const { record } = this.source;
      const review = await runReview(record.pgn, abort, onProgress);
      await this.source.save(review).catch((error: unknown) => {
        showToast({ problem: true, text: [message("review.not-saved"), reasonOf(error)] });
      });
      this.finish(await reviewOpen({ game: { ...record, review }, viewer: someone() }, { signal: abort }), review);
    } catch (error) {
      if (!abort.aborted) this.work.value = { state: "failed", problem: reasonOf(error) };
    }
  }

  stop(): void {
    this.running.abort();
    if (this.work.peek().state === "running") this.work.value = { state: "stopped" };
  }

  flip(): void {
    this.bottom.value = otherSide[this.bottom.peek()];
  }

  /** Steps within whatever is on the board. Stepping back out of a detour returns to the game. */
  step(plies: number): void {
    const detour = this.detour.peek();
    if (detour && plies >= detour.from.ply - 1) this.show(plies, detour);
    else this.goTo(plies);
  }

  /** Goes to a place in the game itself. */
  goTo(plies: number): void {
    this.show(plies, undefined);
  }

  /** Plays one of a marked move's lines on the board. */
  playLine(from: MarkedMove, kind: Detour["kind"]): void {
    const before = from.ply - 1;
    const steps = [...this.game.steps.slice(0, before), ...stepsOf(this.positionAt(before), from.mistake[kind])];
    const advance = (plies: number): void => {
      this.show(plies, { from, kind, steps });
      if (plies < steps.length) this.playing = setTimeout(advance, LINE_MS, plies + 1);
    };
    advance(kind === "line" ? from.ply : before);
  }

  override dispose(): void {
    clearTimeout(this.playing);
    this.running.abort();
    this.practice.dispose();
    super.dispose();
  }

  private show(plies: number, detour: Detour | undefined): void {
    clearTimeout(this.playing);
    this.explored = true;
    batch(() => {
      this.atClosing.value = false;
      this.detour.value = detour;
      this.shown.value = Math.max(0, Math.min(plies, this.steps.peek().length));
    });
  }

  /** The list of moves opens on the summary's moment, unless the reader has already gone elsewhere. */
  private finish({ shown, debriefs }: ReviewedGame, stored: Review): void {
    void makeDrills(this.source.record, stored);
    const turn = debriefs[0]?.turn;
    batch(() => {
      this.review.value = shown;
      this.debriefs.value = debriefs;
      this.work.value = { state: "done" };
      if (this.explored) return;
      if (shown?.closing) this.atClosing.value = true;
      else if (turn?.ofMove) this.goTo(turn.ply);
    });
  }
}

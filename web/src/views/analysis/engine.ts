import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { reasonOf } from "../../core/bridge/errors";
import { analysisGlance, analysisThreat, type Move, type ScoredMove } from "../../core/bridge/go.gen";
import type { Message } from "../../core/messages/say";
import { Model } from "../../core/model";
import { engineSwitch } from "../../data/drafts";
import { wideNetworkFile } from "../../data/files";
import { snapshot } from "../../data/round/store";
import { type Candidate, Deepening } from "./deepening";

/** A search ends by itself, so that a board left open does not drain a battery. */
const FIRST_LOOK_MS = 20_000;
const DEEPER_LOOK_MS = 300_000;
/** Scores come by the hundred at first, and drawing each would slow the page and blur the figures. */
const DRAWING_INTERVAL_MS = 250;
const USUAL_LINES = 2;

export interface Search {
  fen?: string | undefined;
  /** Every legal move, the best first. */
  candidates?: readonly Candidate[] | undefined;
  done?: boolean;
  problem?: Message;
}

/** Scores the moves of a position while the engine is on and the view can be seen. */
export class Engine extends Model {
  readonly on = signal(engineSwitch.read() !== false);
  readonly lines: ReadonlySignal<number> = computed(() => snapshot.value.settings.engineLines || USUAL_LINES);
  /** What is known of the position on the board. */
  readonly search: ReadonlySignal<Search> = computed(() =>
    this.fen.value !== undefined && this.latest.value.fen === this.fen.value ? this.latest.value : {},
  );
  readonly thinking: ReadonlySignal<boolean> = computed(
    () => this.fen.value !== undefined && this.visible.value && !this.search.value.done,
  );
  readonly showsThreat = signal(false);
  /** What the other side would play if it were its turn. */
  readonly threat: ReadonlySignal<ScoredMove | undefined>;

  private readonly fen: ReadonlySignal<string | undefined>;
  private readonly latest = signal<Search>({});
  private readonly visible = signal(!document.hidden);
  private deeper: string | undefined;

  /** `position` is the FEN to analyse, if there is one, and `played` gives the last moves before it. */
  constructor(
    position: ReadonlySignal<string | undefined>,
    private readonly played: () => Move[],
  ) {
    super();
    this.fen = computed(() => (this.on.value ? position.value : undefined));
    const followVisibility = (): void => {
      this.visible.value = !document.hidden;
    };
    document.addEventListener("visibilitychange", followVisibility, { signal: this.lifetime });
    this.ask(async (abort) => this.thinking.value && this.think(this.fen.value ?? "", abort));

    const threat = this.ask(async (abort) => {
      const fen = this.showsThreat.value && this.fen.value;
      return fen ? wideNetworkFile.with(() => analysisThreat(fen, { signal: abort })) : undefined;
    });
    this.threat = computed(() => (threat.value.fresh && threat.value.value) || undefined);
  }

  turn(on: boolean): void {
    this.on.value = on;
    engineSwitch.write("", on);
  }

  /** Thinks for longer, or again after a failure. */
  goOn(): void {
    const { fen, candidates, problem } = this.search.peek();
    if (!problem) this.deeper = fen;
    this.latest.value = { fen, candidates };
  }

  private async think(fen: string, abort: AbortSignal): Promise<void> {
    try {
      const first = this.search.peek().candidates ?? (await this.glance(fen, abort));
      const candidates = await this.deepen(fen, first, abort);
      if (!abort.aborted) this.latest.value = { fen, candidates, done: true };
    } catch (error) {
      if (!abort.aborted) this.latest.value = { fen, done: true, problem: reasonOf(error) };
    }
  }

  private async glance(fen: string, abort: AbortSignal): Promise<Candidate[]> {
    const args = { fen, played: untracked(this.played) };
    const moves = await wideNetworkFile.with(() => analysisGlance(args, { signal: abort }));
    const candidates = moves.flatMap(({ score, people }) =>
      score.line[0] ? { move: score.line[0], score, people } : [],
    );
    this.latest.value = { fen, candidates };
    return candidates;
  }

  private async deepen(fen: string, first: readonly Candidate[], abort: AbortSignal): Promise<Candidate[]> {
    if (abort.aborted) return [];
    const running = new AbortController();
    const stop = (): void => running.abort();
    abort.addEventListener("abort", stop, { signal: running.signal });
    const deadline = setTimeout(stop, this.deeper === fen ? DEEPER_LOOK_MS : FIRST_LOOK_MS);

    let drawing: number | undefined;
    const draw = (): void => {
      drawing = undefined;
      if (!running.signal.aborted) this.latest.value = { fen, candidates: deepening.candidates() };
    };
    const drawSoon = (): void => {
      if (drawing === undefined) drawing = setTimeout(draw, DRAWING_INTERVAL_MS);
    };
    const deepening = new Deepening(fen, first, () => this.lines.peek(), drawSoon);
    try {
      await deepening.run(running.signal);
    } catch (error) {
      if (!running.signal.aborted) throw error;
    } finally {
      clearTimeout(deadline);
      stop();
    }
    return deepening.candidates();
  }
}

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { reasonOf } from "../../core/bridge/errors";
import { analysisSearch, type Evaluation } from "../../core/bridge/go.gen";
import type { Message } from "../../core/messages/say";
import { Model } from "../../core/model";
import { engineSwitch } from "../../data/drafts";
import { wideNetworkFile } from "../../data/files";

/** A search ends by itself, so that a board left open does not drain a battery. */
const FIRST_LOOK_MS = 20_000;
const DEEPER_LOOK_MS = 300_000;

export interface Search {
  fen?: string | undefined;
  evaluation?: Evaluation | undefined;
  done?: boolean;
  problem?: Message;
}

/** Analyses a position while the engine is on and the view can be seen. */
export class Engine extends Model {
  readonly on = signal(engineSwitch.read() !== false);
  /** What is known of the position on the board. */
  readonly search: ReadonlySignal<Search> = computed(() =>
    this.fen.value !== undefined && this.latest.value.fen === this.fen.value ? this.latest.value : {},
  );
  readonly thinking: ReadonlySignal<boolean> = computed(
    () => this.fen.value !== undefined && this.visible.value && !this.search.value.done,
  );

  private readonly fen: ReadonlySignal<string | undefined>;
  private readonly latest = signal<Search>({});
  private readonly visible = signal(!document.hidden);
  private deeper: string | undefined;

  /** `position` gives the FEN to analyse, if there is one. */
  constructor(position: () => string | undefined) {
    super();
    this.fen = computed(() => (this.on.value ? position() : undefined));
    const followVisibility = (): void => {
      this.visible.value = !document.hidden;
    };
    document.addEventListener("visibilitychange", followVisibility, { signal: this.lifetime });
    this.ask(async (abort) => this.thinking.value && this.think(this.fen.value ?? "", abort));
  }

  turn(on: boolean): void {
    this.on.value = on;
    engineSwitch.write("", on);
  }

  /** Thinks for longer, or again after a failure. */
  goOn(): void {
    const { fen, evaluation, problem } = this.search.peek();
    if (!problem) this.deeper = fen;
    this.latest.value = { fen, evaluation };
  }

  private async think(fen: string, abort: AbortSignal): Promise<void> {
    // A search that starts again must not replace what a deeper one has shown.
    const show = (evaluation: Evaluation, done = false): void => {
      const old = this.search.peek().evaluation;
      this.latest.value = { fen, evaluation: old && old.depth > evaluation.depth ? old : evaluation, done };
    };
    const milliseconds = this.deeper === fen ? DEEPER_LOOK_MS : FIRST_LOOK_MS;
    const search = (): Promise<Evaluation> =>
      analysisSearch({ fen, milliseconds }, { signal: abort, onProgress: show });
    try {
      show(await wideNetworkFile.with(search), true);
    } catch (error) {
      if (!abort.aborted) this.latest.value = { fen, done: true, problem: reasonOf(error) };
    }
  }
}

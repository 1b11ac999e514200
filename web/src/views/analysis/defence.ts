import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { reasonOf } from "../../core/bridge/errors";
import {
  analysisAnswer,
  analysisDefend,
  type LineStep,
  type Move,
  type PositionView,
  type Side,
} from "../../core/bridge/go.gen";
import type { Message } from "../../core/messages/say";
import { Model } from "../../core/model";
import { wideNetworkFile } from "../../data/files";

/** An answer that came at once would hide the move that it answers. */
const PAUSE_MS = 450;

/** "Try to stop it": the player defends a lost position, and the page answers from the proof. The game is left as it is. */
export class Defence extends Model {
  readonly steps = signal<readonly LineStep[]>([]);
  readonly position: ReadonlySignal<PositionView> = computed(() => this.steps.value.at(-1)?.position ?? this.start);
  readonly answering: ReadonlySignal<boolean> = computed(() => {
    const { turn, outcome } = this.position.value;
    return turn === this.winner && !outcome;
  });
  readonly hasMoved: ReadonlySignal<boolean> = computed(() =>
    this.steps.value.some(({ move }) => move.side !== this.winner),
  );
  /** Why the latest move was refused, or got no answer. */
  readonly problem = signal<Message | undefined>(undefined);

  constructor(
    private readonly start: PositionView,
    readonly winner: Side,
  ) {
    super();
    this.ask(async (abort) => {
      const steps = this.steps.value;
      if (this.answering.peek()) await this.extend(steps, this.answer(abort));
    });
  }

  play({ from, to }: Move): void {
    void this.extend(this.steps.peek(), analysisDefend({ fen: this.position.peek().fen, move: { from, to } }));
  }

  /** Takes back the player's last move, with its answer. */
  undo(): void {
    const steps = this.steps.peek();
    const last = steps.map(({ move }) => move.side === this.winner).lastIndexOf(false);
    if (last >= 0) this.show(steps.slice(0, last));
  }

  restart(): void {
    this.show([]);
  }

  private async answer(abort: AbortSignal): Promise<LineStep> {
    const { fen } = this.position.peek();
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const step = await wideNetworkFile.with(() => analysisAnswer(fen, { signal: abort }));
    await pause;
    return step;
  }

  /** Adds a step, unless the board has changed while it was on its way. */
  private async extend(steps: readonly LineStep[], coming: Promise<LineStep>): Promise<void> {
    try {
      const step = await coming;
      if (this.steps.peek() === steps) this.show([...steps, step]);
    } catch (error) {
      if (this.steps.peek() === steps) this.problem.value = reasonOf(error);
    }
  }

  private show(steps: readonly LineStep[]): void {
    this.problem.value = undefined;
    this.steps.value = steps;
  }
}

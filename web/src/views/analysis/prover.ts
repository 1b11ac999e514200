import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { reasonOf } from "../../core/bridge/errors";
import { analysisProve, type ProofProgress, type ProofView } from "../../core/bridge/go.gen";
import type { Message } from "../../core/messages/say";
import { Model } from "../../core/model";
import { wideNetworkFile } from "../../data/files";
import type { Engine } from "./engine";

/** Every position gets a moment, in which the solver finds what it has already proved and the shortest wins. */
const MOMENT_MS = 50;
const UNASKED_MS = 15_000;
const ASKED_MS = 600_000;
const MOST_KEPT = 200;

/** What the solver has done for one position. */
export interface Attempt extends ProofView {
  /** The most time that it has used up there. It starts again only for more. */
  hadMs: number;
  /** Whether the player has asked for the proof. */
  asked?: boolean;
  /** How many positions the run that is under way has looked at. */
  positions?: number | undefined;
  problem?: Message | undefined;
}

const UNTRIED: Attempt = { moves: [], hadMs: 0 };

/** Proves the position on the board and its moves: when asked, and by itself where one side is far ahead. */
export class Prover extends Model {
  readonly attempt: ReadonlySignal<Attempt> = computed(() => this.attempts.value.get(this.fen.value ?? "") ?? UNTRIED);
  /** Whether it is at work for long enough to say so. */
  readonly working: ReadonlySignal<boolean> = computed(() => this.dueMs.value > MOMENT_MS);
  /** Whether it is looking for the winner because the player asked. */
  readonly seeking: ReadonlySignal<boolean> = computed(() => {
    const { asked = false, winner } = this.attempt.value;
    return asked && !winner && this.working.value;
  });

  private readonly attempts = signal<ReadonlyMap<string, Attempt>>(new Map());
  private readonly dueMs: ReadonlySignal<number> = computed(() => {
    const deserved = this.deservedMs();
    return deserved > this.attempt.value.hadMs ? deserved : 0;
  });

  constructor(
    private readonly fen: ReadonlySignal<string | undefined>,
    private readonly engine: Engine,
  ) {
    super();
    this.ask(async (abort) => {
      const position = fen.value;
      const milliseconds = this.dueMs.value;
      if (position && milliseconds > 0) await this.prove(position, milliseconds, abort);
    });
  }

  start(): void {
    this.note(this.fen.peek(), { asked: true, hadMs: 0, problem: undefined });
  }

  stop(): void {
    this.note(this.fen.peek(), { asked: true, hadMs: ASKED_MS });
  }

  private deservedMs(): number {
    if (this.attempt.value.asked) return ASKED_MS;
    // The first scores come first.
    const [best] = this.engine.search.value.candidates ?? [];
    if (!best) return 0;
    return best.score.farAhead || this.attempt.value.winner ? UNASKED_MS : MOMENT_MS;
  }

  private async prove(fen: string, milliseconds: number, abort: AbortSignal): Promise<void> {
    const onProgress = ({ positions, proof }: ProofProgress): void =>
      this.note(fen, proof ? this.added(fen, proof) : { positions });
    const request = (): Promise<ProofView> => analysisProve({ fen, milliseconds }, { signal: abort, onProgress });
    try {
      const proof = await wideNetworkFile.with(request);
      this.note(fen, { ...this.added(fen, proof), hadMs: milliseconds, positions: undefined });
    } catch (error) {
      if (!abort.aborted) this.note(fen, { hadMs: milliseconds, problem: reasonOf(error) });
    }
  }

  /** What was proved stays true, though a later run may be stopped before it has found that again. */
  private added(fen: string, proof: ProofView): ProofView {
    const { winner, moves } = this.attempts.peek().get(fen) ?? UNTRIED;
    const fresh = proof.moves.filter(({ line }) => !moves.some((old) => old.line[0]?.text === line[0]?.text));
    return { winner: winner ?? proof.winner, moves: [...moves, ...fresh] };
  }

  private note(fen: string | undefined, news: Partial<Attempt>): void {
    if (fen === undefined) return;
    const attempts = this.attempts.peek();
    const others = [...attempts].filter(([key]) => key !== fen).slice(-MOST_KEPT);
    this.attempts.value = new Map(others).set(fen, { ...(attempts.get(fen) ?? UNTRIED), ...news });
  }
}

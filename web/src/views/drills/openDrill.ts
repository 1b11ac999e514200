import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type DrillView, drillReason, drillTry, type LineStep, type VerdictView } from "../../core/bridge/go.gen";
import { type Message, message } from "../../core/messages/say";
import { type Answer, Model } from "../../core/model";
import { wideNetworkFile } from "../../data/files";
import { noteEvent } from "../../data/log";
import { Attempt, type AttemptEvent, soundMoves } from "../../parts/exercise/attempt";
import { info, type Remark } from "../../parts/exercise/state";

/** A drill on the board. Only the first answer goes into the log, and a hint counts as a failure. */
export class OpenDrill extends Model {
  readonly attempt: Attempt;
  readonly answered = signal(false);
  private readonly revealed = computed(() => this.attempt.state.value.phase === "revealed");
  /** What the solution does, once it has been shown. */
  private readonly reason: ReadonlySignal<Answer<readonly Message[]>>;

  /** `place` is its number among the day's drills. */
  constructor(
    readonly drill: DrillView,
    readonly place: { number: number; count: number },
  ) {
    super();
    this.attempt = new Attempt(drill.position, {
      try: (_, { move: { from, to } }, abort): Promise<VerdictView> =>
        wideNetworkFile.with(() => drillTry({ card: drill.card, move: { from, to } }, { signal: abort })),
      solve: async (): Promise<readonly LineStep[]> => drill.solution,
      hear: (event: AttemptEvent): void => this.record(event),
    });
    this.reason = this.ask(async (abort) =>
      this.revealed.value ? (await drillReason(drill.card, { signal: abort })).messages : [],
    );
    this.watch(() => soundMoves(this.attempt));
  }

  get remark(): Remark | undefined {
    const { remark, state } = this.attempt;
    if (remark && this.revealed.value) return info(...remark.says, ...(this.reason.value.value ?? []));
    if (remark || state.value.line.length > 0) return remark;
    if (!this.drill.played) return info(message("practise.ask"));
    const move = this.drill.played.text;
    return info(this.drill.mirrored ? message("drill.played-mirrored", { move }) : message("drill.played", { move }));
  }

  override dispose(): void {
    this.attempt.dispose();
    super.dispose();
  }

  private record(event: AttemptEvent): void {
    if (this.answered.peek()) return;
    noteEvent({ drill: { id: this.drill.id, outcome: event === "solved" ? "solved" : "failed" } });
    this.answered.value = true;
  }
}

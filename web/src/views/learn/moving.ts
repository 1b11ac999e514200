import { signal } from "@preact/signals";
import {
  type CoachNote,
  courseHint,
  courseTry,
  type ExerciseView,
  type LineStep,
  type Move,
  positionPlay,
  type Square,
  type VerdictView,
} from "../../core/bridge/go.gen";
import { message } from "../../core/messages/say";
import { navigate, route } from "../../core/route";
import { Attempt, type AttemptEvent, soundMoves } from "../../parts/exercise/attempt";
import { FRESH, info, type Remark, standing } from "../../parts/exercise/state";
import { Trial } from "./trial";

/** A trial of an exercise that is answered by moves. */
export class Moving extends Trial {
  readonly attempt: Attempt;
  private readonly lastNote = signal<CoachNote | undefined>(undefined);

  constructor(exercise: ExerciseView) {
    super(exercise);
    const { id } = exercise;
    this.attempt = new Attempt(exercise.position, {
      try: async (played: Move[], { move }: LineStep, signal: AbortSignal): Promise<VerdictView> => {
        const verdict = await courseTry({ id, played, move }, { signal });
        this.lastNote.value = verdict.note;
        return verdict;
      },
      solve: (played: Move[], signal: AbortSignal): Promise<readonly LineStep[]> =>
        courseHint({ id, played }, { signal }),
      hear: (event: AttemptEvent): void => (event === "solved" ? this.succeed() : this.slips.add()),
    });
    if (exercise.task === "play") this.keepInAddress();
    this.lifetime.addEventListener("abort", soundMoves(this.attempt));
  }

  /** A move that keeps to the task is praised. Where a position is played out, no move is vouched for. */
  get remark(): Remark | undefined {
    const { remark, state } = this.attempt;
    if (remark?.tone !== "good" || state.value.phase === "solved") return remark;
    return this.exercise.task === "play"
      ? info(...remark.says)
      : { ...remark, says: [message("course.good"), ...remark.says] };
  }

  /** The squares that the answer to a wrong try speaks of. */
  get faulted(): readonly Square[] {
    return this.attempt.state.value.phase === "wrong" ? (this.lastNote.value?.squares ?? []) : [];
  }

  /** Whether taking one move back would not save the round. */
  get lost(): boolean {
    return this.attempt.state.value.phase === "wrong" && this.lastNote.value?.code === "too-late";
  }

  /** The squares that still bear the goal's sign. A star is picked up, and a target is captured. */
  get goal(): readonly Square[] {
    const { line, shown, phase } = this.attempt.state.value;
    const { goal, task } = this.exercise;
    if (phase === "solved") return [];
    if (task === "collect")
      return goal.filter((square) => !line.slice(0, shown).some(({ move }) => move.to === square));
    // These signs are on pieces, which may have moved by now.
    return shown > 0 && ["safe", "defend", "gain"].includes(task) ? [] : goal;
  }

  override dispose(): void {
    this.attempt.dispose();
    super.dispose();
  }

  /** Playing a position out takes a while, so a reload or Back finds it where it was. */
  private keepInAddress(): void {
    const { query } = route.peek();
    const [path = ""] = location.hash.split("?");
    const line = this.replay(query.get("moves")?.split("-") ?? []);
    this.attempt.state.value = { ...FRESH, line, kept: line.length, shown: line.length };
    this.watch(() => {
      const state = this.attempt.state.value;
      const moves = standing(state).map(({ move }) => move.from + move.to);
      const address = state.phase === "solved" || moves.length === 0 ? path : `${path}?moves=${moves.join("-")}`;
      if (location.hash.split("?")[0] === path && location.hash !== address) navigate(address, { replace: true });
    });
  }

  /** Plays the moves of an address, if they lead to a turn of the learner's. */
  private replay(moves: string[]): LineStep[] {
    const line: LineStep[] = [];
    try {
      for (const move of moves) {
        const { fen } = line.at(-1)?.position ?? this.exercise.position;
        line.push(positionPlay({ fen, move: { from: move.slice(0, 2), to: move.slice(2) } }));
      }
    } catch {
      return [];
    }
    return line.length % 2 === 0 && !line.at(-1)?.position.outcome ? line : [];
  }
}

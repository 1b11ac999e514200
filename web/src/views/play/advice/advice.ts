// The coach's part in a round: a hint and a warning for the position in play.
import { computed, signal } from "@preact/signals";
import { reasonOf } from "../../../core/bridge/errors";
import { type CoachNote, coachHint, coachWarning, type HintView, roundShow } from "../../../core/bridge/go.gen";
import { sharedWorker } from "../../../core/bridge/worker";
import { type Message, message, type PlainId } from "../../../core/messages/say";
import { type Answer, Model } from "../../../core/model";
import { nextPaint } from "../../../core/timing";
import { noteHelp } from "../../../data/round/actions";
import { change, ready, snapshot } from "../../../data/round/store";
import type { Mark } from "../../../parts/board/Board";
import { type Pointers, pointersOf } from "../../../parts/stage/Said";

/** A hint gives the piece first, and the move when it is asked for again. */
export type Hint =
  { stage: "thinking" } | { stage: "failed"; problem: Message } | ({ stage: "piece" | "move" } & HintView);

/** Whether a person is to move, in a round that allows help. */
export const mayHelp = computed((): boolean => {
  const { round, thinking, settings, clocks } = snapshot.value;
  return ready.value && !round.outcome && !thinking && !clocks?.paused && !settings.fairMatch;
});

function countAsHelp(): void {
  if (!snapshot.peek().round.helped) noteHelp();
}

export class Advice extends Model {
  readonly hint = signal<Hint | undefined>(undefined);
  private readonly watching = computed((): boolean => {
    const { settings, round } = snapshot.value;
    return settings.warnings && !settings.fairMatch && !round.outcome;
  });
  /** Names the turn that advice is for, and is undefined while none may be shown. */
  private readonly turn = computed((): string | undefined => {
    const { round, fen, shown } = snapshot.value;
    return mayHelp.value && shown === round.moves.length ? `${round.id} ${fen}` : undefined;
  });
  private readonly warned = this.ask(async (abort): Promise<CoachNote | undefined> => {
    if (!this.watching.value || !this.turn.value) return undefined;
    const { note } = await coachWarning({ fen: snapshot.peek().fen }, { signal: abort });
    if (note && !abort.aborted) countAsHelp();
    return note;
  });
  /** Whether there is a hint or a warning to read. */
  readonly speaking = computed((): boolean => Boolean(this.hint.value ?? this.warning.value ?? this.warning.problem));
  private hinting = new AbortController();

  constructor() {
    super();
    // Effects run with the move itself, so a hint never stands on a later position.
    this.watch(() => (this.turn.value ? (): void => this.dropHint() : undefined));
    // Between two people nothing else loads the worker, and the first hint should not wait for it.
    const mayBeAsked = computed(() => mayHelp.value && snapshot.value.round.moves.length > 0);
    this.watch(() => {
      if (mayBeAsked.value) void nextPaint().then(() => sharedWorker.start());
    });
  }

  /** Never that of an earlier position. */
  get warning(): Answer<CoachNote | undefined> {
    return this.warned.value.fresh ? this.warned.value : { fresh: false };
  }

  async askHint(): Promise<void> {
    const { round, shown } = snapshot.peek();
    if (shown < round.moves.length) change(() => roundShow(round.moves.length));
    const given = this.hint.peek();
    if (given?.stage === "thinking") return;
    if (given && given.stage !== "failed") {
      this.hint.value = { ...given, stage: "move" };
      return;
    }
    this.hinting = new AbortController();
    const { signal: abort } = this.hinting;
    this.hint.value = { stage: "thinking" };
    try {
      this.hint.value = { stage: "piece", ...(await coachHint({ fen: snapshot.peek().fen }, { signal: abort })) };
      countAsHelp();
    } catch (error) {
      if (!abort.aborted) this.hint.value = { stage: "failed", problem: reasonOf(error) };
    }
  }

  private dropHint(): void {
    this.hinting.abort();
    this.hint.value = undefined;
  }
}

const WARNING_MARKS: Readonly<Record<string, readonly [Mark["tone"], PlainId]>> = {
  "can-win": ["good", "advice.mark.can-win"],
  "breaking-through": ["bad", "advice.mark.breaking-through"],
  hanging: ["warning", "advice.mark.in-danger"],
  "free-capture": ["info", "advice.mark.can-be-taken"],
};

function warningOnBoard({ code, squares, messages }: CoachNote): Pointers {
  const [tone, label] = WARNING_MARKS[code] ?? ["warning", "advice.mark.in-danger"];
  const marks = squares.map((square) => ({ square, tone, label: message(label) }));
  const { arrows } = pointersOf(messages, tone);
  // A mark barely shows on a piece of its own colour, so the gap that a runner heads for gets an arrow.
  const { piece, square: gap }: Record<string, unknown> = { ...messages[0]?.values };
  if (code === "breaking-through" && piece && gap) arrows.push({ from: String(piece), to: String(gap), tone });
  return { marks, arrows };
}

/** What the advice draws on the board. It points at all that `AdviceLines` names. */
export function adviceOnBoard(advice: Advice): Pointers {
  const warning = advice.warning.value;
  const warned = warning ? warningOnBoard(warning) : { marks: [], arrows: [] };
  const given = advice.hint.value;
  if (!given || !("move" in given)) return warned;
  const { from, to } = given.move;
  const piece: Mark = { square: from, tone: "good", label: message("advice.mark.hint") };
  if (given.stage === "piece") return { marks: [piece, ...warned.marks], arrows: warned.arrows };
  const { marks, arrows } = warning ? warned : pointersOf(given.reason.messages);
  // An arrow that is not the hint's own would be a threat, or a second way to win.
  const threats = warning?.code === "can-win" ? [] : arrows.map((arrow) => ({ ...arrow, tone: "bad" as const }));
  return { marks: [piece, ...marks], arrows: [...threats, { from, to, tone: "good" }] };
}

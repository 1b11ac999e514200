import { signal } from "@preact/signals";
import { reasonOf } from "../../core/bridge/errors";
import {
  type LineStep,
  type Move,
  type PositionView,
  positionPlay,
  type Square,
  type VerdictView,
} from "../../core/bridge/go.gen";
import { type Message, message } from "../../core/messages/say";
import { Model } from "../../core/model";
import { DOUBLE_CLICK_MS, pause } from "../../core/timing";
import { playSound } from "../sounds";
import { type AttemptState, canMove, FRESH, info, isLookingBack, isOver, type Remark, standing } from "./state";

export type AttemptEvent = "hint" | "wrong" | "solved" | "revealed";

/** A judge knows the answer. In its methods, `played` holds both sides' moves so far. */
export interface Judge {
  try(played: Move[], tried: LineStep, signal: AbortSignal): Promise<VerdictView>;
  solve?(played: Move[], signal: AbortSignal): Promise<readonly LineStep[]>;
  /** Hears of each event as the solver is shown it. */
  hear?(event: AttemptEvent): void;
}

const REPLY_MS = 350;
const LINE_MS = 750;
const TAKE_BACK_MS = 1100;
const SLOW_MS = 600;
const NOTE_MS = 3500;

/** An attempt at an exercise or a puzzle. It sends tries to the judge, and paces the answers on the board. */
export class Attempt extends Model {
  readonly state = signal<AttemptState>(FRESH);
  /** The note says why a tap did nothing. It covers the remark for a moment. */
  private readonly note = signal<Remark | undefined>(undefined);
  private readonly justReturned = signal(false);
  private work = new AbortController();
  private refusals = 0;

  constructor(
    readonly start: PositionView,
    private readonly judge: Judge,
  ) {
    super();
  }

  get position(): PositionView {
    const { line, shown } = this.state.value;
    return line[shown - 1]?.position ?? this.start;
  }

  /** Returns the position in which the solver is to move, whatever the board shows. */
  private get turnPosition(): PositionView {
    return standing(this.state.peek()).at(-1)?.position ?? this.start;
  }

  get remark(): Remark | undefined {
    if (isLookingBack(this.state.value)) return info(message("exercise.looking-back"));
    return this.note.value ?? this.state.value.remark;
  }

  /** Disables a button whose job changes as it is pressed, so that a double click does not do both. */
  get busy(): boolean {
    return this.state.value.phase === "waiting" || this.justReturned.value;
  }

  async play(move: Move): Promise<void> {
    let tried: LineStep;
    try {
      tried = positionPlay({ fen: this.position.fen, move });
    } catch (error) {
      this.refuse("info", message("exercise.refused", { reason: reasonOf(error) }));
      return;
    }
    const before = standing(this.state.peek());
    const shown = before.length + 1;
    this.update({ phase: "waiting", line: [...before, tried], shown, remark: undefined, hint: undefined });
    await this.consult(
      (played, abort) => this.judge.try(played, tried, abort),
      (verdict, abort) => this.follow(verdict, [...before, ...verdict.line], abort),
    );
  }

  /** Answers a tap that picked nothing up. */
  touch(square: Square): void {
    const state = this.state.peek();
    if (isLookingBack(state)) {
      this.resume(state.phase === "turn" ? state.remark : undefined);
    } else if (isOver(state)) {
      this.showNote(message("exercise.finished"));
    } else if (!this.position.pieces[square]) {
      if (canMove(state)) this.showNote(message("exercise.pick-first"));
    } else if (canMove(state)) {
      this.refuse("info", message("exercise.your-side", { side: this.start.turn }));
    } else if (state.phase === "wrong") {
      this.showNote(message("exercise.take-back-first"));
    }
  }

  dropNote(): void {
    this.note.value = undefined;
  }

  async hint(): Promise<void> {
    // Pointing at the only piece that can move would tell nothing.
    const wholeMove = this.state.peek().hint !== undefined || Object.keys(this.turnPosition.destinations).length === 1;
    await this.askSolution(([next]) => {
      if (!next) return;
      const { from, to } = next.move;
      this.judge.hear?.("hint");
      this.showTurn(
        info(wholeMove ? message("exercise.hint-move", { from, to }) : message("exercise.hint-piece", { from })),
      );
      this.update({ hint: wholeMove ? { from, to } : { from } });
    });
  }

  /** Plays the rest of the solution. */
  async reveal(): Promise<void> {
    await this.askSolution(async (rest, abort) => {
      this.judge.hear?.("revealed");
      this.showTurn(info(message("exercise.solution", { moves: rest.map(({ move }) => move.text).join(", ") })));
      this.update({ phase: "revealed", line: [...this.state.peek().line, ...rest], hint: undefined });
      await this.playOut(abort);
    });
  }

  /** Returns to the solver's last turn. */
  takeBack(): void {
    this.resume(undefined);
    this.justReturned.value = true;
    void pause(DOUBLE_CLICK_MS, this.lifetime).then(() => {
      this.justReturned.value = false;
    });
  }

  restart(): void {
    this.state.value = FRESH;
    this.takeBack();
  }

  /** Steps to a place in the line. */
  show(shown: number): void {
    const { phase, line } = this.state.peek();
    if (phase === "waiting") return;
    this.stop();
    this.update({ shown: Math.max(0, Math.min(shown, line.length)) });
  }

  override dispose(): void {
    this.stop();
    super.dispose();
  }

  /** Drops whatever is being asked or played out. */
  private stop(): void {
    this.work.abort();
    this.work = new AbortController();
  }

  private async follow({ outcome, note }: VerdictView, line: LineStep[], abort: AbortSignal): Promise<void> {
    const says = note.messages;
    if (outcome === "solved") {
      this.judge.hear?.(outcome);
      this.update({ phase: "solved", line, kept: line.length, remark: { tone: "good", says } });
    } else if (outcome === "wrong") {
      this.judge.hear?.(outcome);
      this.update({ phase: "wrong", line, remark: { tone: "bad", says } });
      await this.playOut(abort);
    } else if (outcome === "right") {
      if (line.length > this.state.peek().shown) await pause(REPLY_MS, abort);
      this.update({ line, kept: line.length });
      this.showTurn({ tone: "good", says });
    } else {
      this.update({ line, remark: info(...says) });
      await this.playOut(abort);
      await pause(TAKE_BACK_MS, abort);
      this.showTurn(info(...says));
    }
  }

  private async playOut(abort: AbortSignal): Promise<void> {
    const { shown, line } = this.state.peek();
    for (let next = shown + 1; next <= line.length; next++) {
      await pause(LINE_MS, abort);
      this.update({ shown: next });
    }
  }

  private async askSolution(use: (rest: readonly LineStep[], abort: AbortSignal) => unknown): Promise<void> {
    await this.consult(async (played, abort) => (await this.judge.solve?.(played, abort)) ?? [], use);
  }

  /** If the judge cannot be reached, the solver is told so and loses nothing. */
  private async consult<Answer>(
    question: (played: Move[], abort: AbortSignal) => Promise<Answer>,
    use: (answer: Answer, abort: AbortSignal) => unknown,
  ): Promise<void> {
    this.stop();
    const abort = this.work.signal;
    const slow = setTimeout(() => {
      if (!abort.aborted) this.update({ remark: info(message("exercise.checking")) });
    }, SLOW_MS);
    const played = standing(this.state.peek()).map(({ move }) => move);
    try {
      const answer = await question(played, abort).finally(() => clearTimeout(slow));
      if (!abort.aborted) await use(answer, abort);
    } catch (error) {
      if (abort.aborted) return;
      this.showTurn(undefined);
      this.refuse("bad", reasonOf(error));
    }
  }

  private showNote(said: Message): void {
    this.refusals++;
    const note = { ...info(said), refusal: this.refusals };
    this.note.value = note;
    void pause(NOTE_MS, this.lifetime).then(() => {
      if (this.note.peek() === note) this.dropNote();
    });
  }

  private refuse(tone: Remark["tone"], reason: Message): void {
    this.refusals++;
    this.update({ remark: { tone, says: [reason], refusal: this.refusals } });
  }

  private resume(remark: Remark | undefined): void {
    this.stop();
    this.showTurn(remark);
  }

  /** Puts the solver's turn on the board, with the moves that stand. */
  private showTurn(remark: Remark | undefined): void {
    const state = this.state.peek();
    this.update({ phase: "turn", line: standing(state), shown: state.kept, remark });
  }

  private update(change: Partial<AttemptState>): void {
    if ("remark" in change) this.dropNote();
    this.state.value = { ...this.state.peek(), ...change };
  }
}

/** Sounds each move as it comes onto the board, and each verdict. Returns what stops it. */
export function soundMoves({ state }: Attempt): () => void {
  let before = state.peek();
  return state.subscribe((now) => {
    const move = now.shown === before.shown + 1 ? now.line[before.shown]?.move : undefined;
    const verdict = now.phase === before.phase ? undefined : now.phase;
    if (verdict === "solved") playSound("right");
    else if (verdict === "wrong") playSound("wrong");
    else if (move) playSound(move.capture ? "capture" : "move");
    before = now;
  });
}

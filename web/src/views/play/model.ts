// What the player can do to the round, and what the view has to say of it.

import { batch, computed, signal } from "@preact/signals";
import { reasonOf } from "../../core/bridge/errors";
import * as go from "../../core/bridge/go.gen";
import { type Message, message } from "../../core/messages/say";
import { Model } from "../../core/model";
import { showToast } from "../../core/toasts";
import { change, moveEarly, ready, snapshot, whenReady } from "../../data/round/store";
import { PassingNote } from "../../parts/board/BoardNote";
import { against } from "../../parts/opponents/opponents";
import { playMoveSound } from "../../parts/sounds";
import { Advice } from "./advice/advice";
import { describeHistoryChange, describeMoment, describeMoveMeanwhile } from "./words";

/** Names what the status describes, so that news of one moment is not told of another. */
function momentOf({ round, fen, shown, clocks }: go.Snapshot): string {
  return `${round.id} ${fen} ${shown} ${round.outcome?.by} ${clocks?.paused}`;
}

export class Play extends Model {
  readonly note = new PassingNote();
  readonly advice = new Advice();
  /** The sheet that is open. */
  readonly sheet = signal<"settings" | "opponents" | "play-on" | undefined>(undefined);
  /** Changes when the board should let go of its selected piece. */
  readonly scene = signal(0);

  private readonly news = signal<{ moment: string; text: Message } | undefined>(undefined);
  /** What just happened. */
  readonly detail = computed((): Message => {
    const news = this.news.value;
    return news?.moment === momentOf(snapshot.value) ? news.text : describeMoment(snapshot.value);
  });

  /** The side that is being asked if it means to resign. */
  readonly resigning = signal<go.Side | undefined>(undefined);
  /** Whether the round ended before the player's eyes, and not before they came. */
  readonly justEnded = signal(false);

  constructor() {
    super();
    let before = snapshot.peek();
    this.watch(() => {
      const now = snapshot.value;
      const sameRound = now.round.id === before.round.id;
      const moved = sameRound && now.round.moves.length > before.round.moves.length;
      if (moved && now.shown < now.round.moves.length) this.tell(describeMoveMeanwhile(now));
      // A refusal is about one position, such as one in which the computer had the turn.
      if (!sameRound || now.fen !== before.fen) this.note.show(undefined);
      // The question whether to resign was about one side in one round.
      if (!sameRound || !now.canResign || now.resigner !== before.resigner) this.resigning.value = undefined;
      if (!sameRound || !now.round.outcome) this.justEnded.value = false;
      else if (!before.round.outcome) this.justEnded.value = true;
      before = now;
    });
  }

  override dispose(): void {
    this.advice.dispose();
    super.dispose();
  }

  private tell(text: Message | undefined): void {
    this.news.value = text && { moment: momentOf(snapshot.peek()), text };
  }

  private attempt(request: (current: go.Snapshot) => go.Update, then?: (before: go.Snapshot) => void): void {
    whenReady(() =>
      batch(() => {
        const before = snapshot.peek();
        try {
          if (!change(request)) return;
        } catch (error) {
          this.note.show(reasonOf(error));
          return;
        }
        this.note.show(undefined);
        then?.(before);
      }),
    );
  }

  /** Makes a change after which the board shows something else, and no piece stays chosen. */
  private cutTo(request: () => go.Update, news?: (before: go.Snapshot, now: go.Snapshot) => Message | undefined): void {
    this.attempt(request, (before) => {
      this.scene.value++;
      this.tell(news?.(before, snapshot.peek()));
    });
  }

  /** `fen` is the position that the move was chosen in. */
  move(move: go.Move, fen: string): void {
    const { board, clocks } = snapshot.peek();
    // With a clock, only Go can say whether the move is in time.
    if (!ready.peek() && !clocks && board.destinations[move.from]?.includes(move.to)) {
      this.note.show(undefined);
      moveEarly({ fen, move });
      return;
    }
    this.attempt(
      () => go.roundPlay({ fen, move }),
      () => {
        this.resigning.value = undefined;
        playMoveSound(snapshot.peek());
      },
    );
  }

  /** Answers a tap or a drag that picked nothing up. */
  touch(square: go.Square): void {
    const { board, round, shown, turn } = snapshot.peek();
    if (shown < round.moves.length) this.show(round.moves.length);
    else if (!board.pieces[square] || round.outcome) this.note.show(undefined);
    else if (round.players.computer) this.note.show(message("play.not-your-piece", { side: round.players.human }));
    else this.note.show(message("play.not-its-turn", { side: turn }));
  }

  readonly newRound = (): void => this.cutTo(() => go.roundNew());
  readonly rematch = (): void => this.cutTo(() => go.roundRematch());
  readonly bringBack = (): void =>
    this.cutTo(
      () => go.roundBringBack(),
      () => message("play.status.brought-back"),
    );
  readonly undo = (): void => this.cutTo(() => go.roundUndo(), describeHistoryChange);
  readonly redo = (): void => this.cutTo(() => go.roundRedo(), describeHistoryChange);
  /** Looks at the position after so many moves. */
  readonly show = (plies: number): void => this.cutTo(() => go.roundShow(plies));

  readonly askToResign = (side: go.Side): void => {
    this.resigning.value = side;
  };

  readonly cancelResigning = (): void => {
    this.resigning.value = undefined;
  };

  readonly resign = (side: go.Side): void => this.cutTo(() => go.roundResign(side));

  readonly openSettings = (): void => {
    this.sheet.value = "settings";
  };

  readonly openOpponents = (): void => {
    this.sheet.value = "opponents";
  };

  readonly openPlayOn = (): void => {
    this.sheet.value = "play-on";
  };

  readonly closeSheet = (): void => {
    this.sheet.value = undefined;
  };

  changeTerms(changes: go.RecordTerms): void {
    this.attempt(({ settings }) => go.roundConfigure({ ...settings, terms: { ...settings.terms, ...changes } }));
  }

  configure(changes: Partial<go.RoundSettings>): void {
    this.attempt(({ settings }) => go.roundConfigure({ ...settings, ...changes }));
  }

  /** Another opponent starts a new round. After the end, so does the same one. */
  readonly chooseOpponent = (opponent: number): void => {
    this.configure(against(opponent));
    if (snapshot.peek().round.outcome) this.newRound();
  };

  /** Starts a round from the position that is shown: against an opponent, or without one between two players. */
  readonly playOnFromHere = (opponent: number | undefined): void => {
    const { board, round } = snapshot.peek();
    const human = round.players.computer ? round.players.human : undefined;
    this.closeSheet();
    this.cutTo(() => go.roundPlayFrom({ fen: board.fen, computer: opponent !== undefined, human }));
    if (opponent !== undefined) this.configure(against(opponent));
  };

  readonly resetTally = (): void => {
    const action = {
      label: message("play.tally.put-back"),
      run: (): void => this.attempt(() => go.roundRestoreTally()),
    };
    this.attempt(
      () => go.roundResetTally(),
      () => showToast({ text: message("play.tally.was-reset"), action }),
    );
  };
}

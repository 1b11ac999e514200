// What the player can do to the round, and what the view has to say of it.

import { batch, computed, signal, untracked } from "@preact/signals";
import { Refusal, reasonOf } from "../../core/bridge/errors";
import * as go from "../../core/bridge/go.gen";
import { type Message, message } from "../../core/messages/say";
import { Model } from "../../core/model";
import { followDate } from "../../core/today";
import { isFromEarlierDay } from "../../data/round/storage";
import { change, moveEarly, ready, snapshot, whenReady } from "../../data/round/store";
import { PassingNote } from "../../parts/board/passingNote";
import { playMoveSound } from "../../parts/sounds";
import { askLater, dayPlan, isNewcomer } from "../../parts/today/day";
import { Advice } from "./advice/advice";
import { describeHistoryChange, describeMoment, describeMoveMeanwhile } from "./words";

/** Names what the status describes, so that news of one moment is not told of another. */
function momentOf({ round, fen, shown, clocks }: go.Snapshot): string {
  return `${round.id} ${fen} ${shown} ${round.outcome?.by} ${clocks?.paused}`;
}

/** What every part of the view is given. */
export interface RoundProps {
  play: Play;
  snapshot: go.Snapshot;
  /** Face to face, the player whom the part is for. Otherwise there is one for all. */
  seat?: go.Side | undefined;
}

/** A newcomer is shown the goal for so many moves of both sides. */
const GOAL_MOVES = 4;

/** The stage's style sheet gives these screens a panel beside the board. */
const WIDE_SCREEN = "(orientation: landscape) and (min-width: 720px) and (min-height: 521px)";

/** Names the round against the computer that has ended on the board, if one has. */
const endedRound = computed((): string | undefined => {
  const { round } = snapshot.value;
  return ready.value && round.outcome && round.players.computer ? round.id : undefined;
});

export class Play extends Model {
  readonly note = new PassingNote();
  readonly advice = new Advice();
  /** The sheet that is open. */
  readonly sheet = signal<"settings" | "terms" | "play-on" | undefined>(undefined);
  /** Changes when the board should let go of its selected piece. */
  readonly scene = signal(0);

  private readonly news = signal<{ moment: string; text: Message } | undefined>(undefined);
  /** What just happened. */
  readonly detail = computed((): Message => {
    const news = this.news.value;
    return news?.moment === momentOf(snapshot.value) ? news.text : describeMoment(snapshot.value);
  });

  /** Whether the detail tells of more than the latest move. */
  readonly hasNews = computed((): boolean => {
    const { round, shown, clocks } = snapshot.value;
    const isTold = this.news.value?.moment === momentOf(snapshot.value);
    return isTold || shown < round.moves.length || Boolean(round.outcome ?? clocks?.paused);
  });

  readonly faceToFace = computed((): boolean => {
    const { settings, round } = snapshot.value;
    return settings.faceToFace === true && !round.players.computer;
  });

  /** Whether a newcomer is at the start of a round, with the goal at the top of the board. */
  readonly showsGoal = computed((): boolean => {
    const { round, settings } = snapshot.value;
    const isAtStart = round.moves.length < GOAL_MOVES && !round.outcome && !round.setUp;
    return isNewcomer.value && isAtStart && round.players.computer && settings.bottom === round.players.human;
  });

  private readonly nextAsked = this.ask(async (abort): Promise<go.ProgressNext | undefined> => {
    if (!endedRound.value) return undefined;
    const fromCourse = snapshot.peek().round.endsChapter === true;
    return askLater(() => go.progressNext(fromCourse, { signal: abort }));
  });
  /** The step that follows from the round that has ended. One that was set up leads nowhere. */
  readonly next = computed((): go.ProgressNext | undefined => {
    const next = this.nextAsked.value.value;
    return next?.after && next.after === endedRound.value ? next : undefined;
  });

  /** Set once the player has changed the round in this visit. */
  readonly hasActed = signal(false);
  /** The day's plan, while a player who has come back has yet to move. */
  readonly plan = computed((): go.ProgressPlan | undefined => {
    const { round, clocks, canBringBack, canRedo, thinking } = snapshot.value;
    const plan = dayPlan();
    const isFresh = round.moves.every(({ side }) => side !== round.players.human);
    const isWaiting = isFresh || (isFromEarlierDay(round) && !this.hasActed.value);
    const isOffering = canRedo || (canBringBack && this.hasActed.value);
    const needsTheLine = round.outcome !== undefined || clocks?.live || thinking || isOffering;
    return plan?.returning && round.players.computer && isWaiting && !needsTheLine ? plan : undefined;
  });

  /** Whether the panel stands beside the board, with room to fill. It is set once the round can be played, so that the filling delays nothing. */
  readonly isWide = signal(false);
  /** Whether that room is there, and has no moves to list. */
  readonly awaitsMoves = computed((): boolean => this.isWide.value && snapshot.value.round.moves.length === 0);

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
      else if (!before.round.outcome) this.justEnded.value = !isFromEarlierDay(now.round);
      before = now;
    });
    whenReady(() => this.followWidth());
    // A new day opens on a fresh board. An old round that the player asks for later is left alone.
    const sitting = computed(() => `${followDate().value.day} ${snapshot.value.player}`);
    this.watch(() => {
      // Midnight does not take away a result that the player is looking at.
      if (ready.value && sitting.value && !this.justEnded.peek()) untracked(() => this.clearOldResult());
    });
    whenReady(() => document.addEventListener("visibilitychange", () => this.returnToTab(), { signal: this.lifetime }));
  }

  private returnToTab(): void {
    if (!document.hidden && this.justEnded.peek()) this.clearOldResult();
  }

  private followWidth(): void {
    const screen = matchMedia(WIDE_SCREEN);
    const follow = (): void => {
      this.isWide.value = screen.matches;
    };
    screen.addEventListener("change", follow, { signal: this.lifetime });
    follow();
  }

  private clearOldResult(): void {
    const { round } = snapshot.peek();
    this.hasActed.value = false;
    if (!round.outcome || !isFromEarlierDay(round) || this.sheet.peek()) return;
    change(() => go.roundMoveOn());
    // Without an answer from the worker, the rematch stays.
    if (round.players.computer) this.seatNextOpponent(round.id).catch(() => undefined);
  }

  /** Swaps the new day's rematch for the round that follows from the `ended` one, unless the player has begun. */
  private async seatNextOpponent(ended: string): Promise<void> {
    const rematch = snapshot.peek().round.id;
    const next = await askLater(() => go.progressNext(false, { signal: this.lifetime }));
    const step = [next.step, next.other].find((each) => each?.kind === "round");
    const { id, moves, players } = snapshot.peek().round;
    const isUntouched = id === rematch && !this.sheet.peek() && moves.every(({ side }) => side !== players.human);
    if (next.after !== ended || !step || !isUntouched) return;
    change(() => go.roundPlayAgainst({ opponent: step.opponent, handicap: step.handicap ?? 0 }));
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
          this.note.show(reasonOf(error), error instanceof Refusal ? error.squares.slice(-1) : []);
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
      this.hasActed.value = true;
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
    else if (round.players.computer)
      this.note.show(message("play.not-your-piece", { side: round.players.human }), [square]);
    else this.note.show(message("play.not-its-turn", { side: turn }), [square]);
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

  readonly openTerms = (): void => {
    this.sheet.value = "terms";
  };

  readonly openPlayOn = (): void => {
    this.sheet.value = "play-on";
  };

  readonly closeSheet = (): void => {
    this.sheet.value = undefined;
  };

  configure(changes: Partial<go.RoundSettings>): void {
    this.attempt(({ settings }) => go.roundConfigure({ ...settings, ...changes }));
  }

  /** Goes on with the seats and terms of the sheet. With `from`, the new round starts at that position. */
  start(settings: go.RoundSettings, from?: string): void {
    batch(() => {
      this.closeSheet();
      this.cutTo(() => go.roundStart({ settings, from }));
    });
  }
}

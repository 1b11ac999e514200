import { batch, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type DeckView, type DrillView, drillDeck, drillRenew } from "../../core/bridge/go.gen";
import { message } from "../../core/messages/say";
import { type Answer, Model } from "../../core/model";
import { DOUBLE_CLICK_MS } from "../../core/timing";
import { showToast } from "../../core/toasts";
import { followDate } from "../../core/today";
import { makeDrills } from "../../data/drills";
import { findIds } from "../../data/games/gameIndex";
import { readGame } from "../../data/games/store";
import { askProgress, followProgress, noteEvent } from "../../data/log";
import { OpenDrill } from "./openDrill";

/** How many of the newest games with a habit are turned into drills. */
const HABIT_GAMES = 20;

/** Gives a study's drill the study's answers of today, or returns nothing if the study or its move is gone. */
async function renew(drill: DrillView): Promise<DrillView | undefined> {
  const study = await readGame(drill.game);
  return study && (await drillRenew({ id: drill.id, card: drill.card, study })).drill;
}

/** The drills view: it goes through the drills that are due. One stays on the board until the player leaves it. */
export class Drills extends Model {
  readonly deck: ReadonlySignal<Answer<DeckView>>;
  readonly opened = signal<OpenDrill | undefined>(undefined);
  /** Set for a moment after a drop, so that a double click drops one drill. */
  readonly justDropped = signal(false);
  private readonly leaving = signal(false);

  /** With a `habit`, it practises that kind of mistake, from the games behind a `figure` of the insights. */
  constructor(
    readonly habit: string | undefined,
    figure: string,
  ) {
    super();
    const date = followDate();
    const made = habit ? this.makeForHabit(habit, figure) : undefined;
    this.deck = this.ask(async (abort) => {
      const args = { date: date.value, shown: this.opened.value?.drill.id, habit };
      followProgress();
      await made;
      const deck = await askProgress(() => drillDeck(args, { signal: abort }));
      const due = deck.next;
      if (!due || due.played) return deck;
      // A drill can be practised although its study cannot be read.
      const next = await renew(due).catch(() => due);
      // The event has the deck asked for again.
      if (!next && !abort.aborted) noteEvent({ drill: { id: due.id, outcome: "retired" } });
      return { ...deck, next };
    });
    this.watch(() => {
      const { value: deck, fresh } = this.deck.value;
      if (deck && fresh && (this.leaving.value || !this.opened.peek())) untracked(() => this.turnTo(deck));
    });
  }

  next(): void {
    this.leaving.value = true;
  }

  drop(id: string): void {
    noteEvent({ drill: { id, outcome: "dropped" } });
    this.next();
    this.justDropped.value = true;
    setTimeout(() => {
      this.justDropped.value = false;
    }, DOUBLE_CLICK_MS);
    const action = { label: message("common.undo"), run: (): void => this.bringBack(id) };
    showToast({ text: message("drill.dropped"), action });
  }

  bringBack(id: string): void {
    noteEvent({ drill: { id, outcome: "returned" } });
  }

  override dispose(): void {
    this.opened.peek()?.dispose();
    super.dispose();
  }

  /** Reviews made in the background make no drills, since hundreds would bury the day's drills. */
  private async makeForHabit(habit: string, figure: string): Promise<void> {
    // The drills that there are can be practised although My games cannot be read.
    const ids = await findIds({ player: "", result: "", figure }).catch(() => []);
    for (const id of ids.slice(0, HABIT_GAMES)) {
      const game = await readGame(id).catch(() => undefined);
      if (game && !this.lifetime.aborted) await makeDrills(game, game.review, habit);
    }
  }

  private turnTo({ next, answered, due }: DeckView): void {
    this.opened.peek()?.dispose();
    batch(() => {
      this.leaving.value = false;
      this.opened.value = next && new OpenDrill(next, { number: answered + 1, count: answered + due });
    });
  }
}

import { type ReadonlySignal, signal } from "@preact/signals";
import {
  type LibraryStored,
  type PracticeOverview,
  practiceOverview,
  practiceResume,
  type Side,
} from "../../core/bridge/go.gen";
import { message } from "../../core/messages/say";
import { type Answer, Model } from "../../core/model";
import { showToast } from "../../core/toasts";
import { whyMissing } from "../../data/games/bin";
import { readOwnGame } from "../../data/games/store";
import { askProgress, followProgress, noteEvent } from "../../data/log";
import { playerId } from "../../data/players";
import { PracticeBookmark } from "../../data/practice";
import { Line } from "./line";

async function openStudy(id: string): Promise<LibraryStored> {
  const game = await readOwnGame(id);
  if (!game) throw await whyMissing(id, message("library.missing"));
  return game;
}

/** The practice of a study: how far each side has come, and the line that is on the board. */
export class Practice extends Model {
  readonly overview: ReadonlySignal<Answer<PracticeOverview>>;
  /** There is no line before a side is chosen, or when all are done. */
  readonly line: ReadonlySignal<Answer<Line | undefined>>;
  private readonly linesOpened = signal(0);

  constructor(
    readonly id: string,
    readonly side: Side | undefined,
  ) {
    super();
    const study = openStudy(id);
    this.overview = this.ask(async (abort) => {
      followProgress();
      const game = await study;
      return askProgress(() => practiceOverview(game, { signal: abort }));
    });
    this.line = this.ask(async (abort) => {
      this.linesOpened.value;
      if (!side) return undefined;
      const game = await study;
      const played = new PracticeBookmark(id, side).read();
      const { place } = await askProgress(() => practiceResume({ game, side, played }, { signal: abort }));
      return place && new Line(game, side, place);
    });
  }

  readonly next = (): void => {
    this.linesOpened.value++;
  };

  startAgain(side: Side): void {
    const game = this.id;
    const player = playerId.peek();
    const done = this.overview.peek().value?.sides[side]?.logged ?? [];
    noteEvent({ practice: { game, side } });
    new PracticeBookmark(game, side).remove();
    this.next();
    const undo = (): void => {
      // The lines would go to whoever has taken over.
      if (playerId.peek() !== player) return;
      noteEvent(...done.map((line) => ({ practice: { game, side, line } })));
      this.next();
    };
    showToast({ text: message("practise.started-again"), action: { label: message("common.undo"), run: undo } });
  }
}

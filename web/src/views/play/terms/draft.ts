// The terms of a round while they are being chosen. Nothing changes for the round on the board until they are accepted.
import { computed, signal } from "@preact/signals";
import type { RecordTerms, RoundSettings, Side } from "../../../core/bridge/go.gen";
import { say, t } from "../../../core/messages/say";
import { Model } from "../../../core/model";
import { playerOf } from "../../../data/players";
import { snapshot } from "../../../data/round/store";
import { controlsOf, sideIndex } from "../../../parts/clock/times";
import { opponentName, opponentOf } from "../../../parts/opponents/opponents";
import { nameOf } from "../../../parts/players/names";
import type { Play } from "../model";

type Choices = Partial<Pick<RoundSettings, "level" | "match" | "human" | "pair" | "faceToFace">>;

export class TermsDraft extends Model {
  private readonly choices = signal<Choices>({});
  private readonly termsChosen = signal<RecordTerms>({});
  /** Whether the clock's own fields were asked for. */
  readonly customClock = signal(false);
  /** What was shown when the sheet opened. */
  private readonly opened = snapshot.peek();

  /** The settings of the table that is shown, with what has been chosen. */
  readonly settings = computed((): RoundSettings => ({ ...snapshot.value.settings, ...this.choices.value }));
  readonly terms = computed((): RecordTerms => ({ ...snapshot.value.settings.terms, ...this.termsChosen.value }));

  /** With `fromHere`, the new round starts from the position on the board. */
  constructor(
    private readonly play: Play,
    readonly fromHere: boolean,
  ) {
    super();
  }

  choose(choices: Choices): void {
    this.choices.value = { ...this.choices.peek(), ...choices };
  }

  chooseTerms(terms: RecordTerms): void {
    this.termsChosen.value = { ...this.termsChosen.peek(), ...terms };
  }

  /** The two sides change hands, and each player's handicap and time go with them. */
  swapSides(choices: Choices): void {
    const { handicap, clock, redClock } = this.terms.peek();
    this.choose(choices);
    if (handicap) this.chooseTerms({ handicap: [handicap[1], handicap[0]] });
    if (redClock) this.chooseTerms({ clock: redClock, redClock: clock });
  }

  /** Each table has its own players and terms, so the other one is shown behind the sheet. The terms chosen so far are kept. */
  readonly chooseTable = (computer: boolean): void => {
    this.choices.value = {};
    this.play.configure({ computer });
  };

  /** Who would have a side. Call it while drawing. */
  readonly nameOn = (side: Side): string => {
    const settings = this.settings.value;
    if (settings.computer) return side === settings.human ? t("play.you") : say(opponentName(opponentOf(settings)));
    return settings.pair ? nameOf(playerOf(settings.pair[sideIndex(side)])) : t("common.side", { side });
  };

  readonly cancel = (): void => {
    // A dialog also reports that it has closed after its terms were accepted.
    if (!this.play.sheet.peek()) return;
    const { computer } = this.opened.settings;
    if (snapshot.peek().settings.computer !== computer) this.play.configure({ computer });
    this.play.closeSheet();
  };

  readonly accept = (): void => {
    const chosen = this.terms.peek();
    const isOneClock = controlsOf({ clock: chosen.clock }) === controlsOf({ clock: chosen.redClock });
    const terms = isOneClock ? { ...chosen, redClock: undefined } : chosen;
    this.play.start({ ...this.settings.peek(), terms }, this.fromHere ? this.opened.board.fen : undefined);
  };
}

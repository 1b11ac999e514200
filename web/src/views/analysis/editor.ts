import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Refusal, reasonOf, wasRefused } from "../../core/bridge/errors";
import {
  analysisLink,
  analysisRead,
  analysisSetUp,
  type LibraryEntry,
  positionView,
  type SetUpArgs,
  type Side,
  type Square,
} from "../../core/bridge/go.gen";
import { type Message, message } from "../../core/messages/say";
import { type Answer, Model } from "../../core/model";
import { showToast } from "../../core/toasts";
import { setUpBoards } from "../../data/drafts";
import { keepGame } from "../../data/games/store";
import { playerId } from "../../data/players";
import firstSnapshot from "../../data/round/first-snapshot.golden.json";

/** The position, or why no round could go on from it. */
interface Checked {
  fen?: string;
  fault?: Refusal;
}

function layoutOf(fen: string): SetUpArgs {
  try {
    const { pieces, turn } = positionView({ fen });
    return { pieces, turn };
  } catch {
    return layoutOf(firstSnapshot.fen);
  }
}

async function check(layout: SetUpArgs): Promise<Checked> {
  try {
    return { fen: await analysisSetUp(layout) };
  } catch (error) {
    if (wasRefused(error)) return { fault: error };
    throw error;
  }
}

/** A game too long for a link can have an address only in My games. */
async function addressOf(entry: LibraryEntry): Promise<string> {
  try {
    return await analysisLink(entry.game.pgn);
  } catch (error) {
    if (!wasRefused(error)) throw error;
    return `#/analysis/${await keepGame(entry)}`;
  }
}

/** A board whose pieces are placed by hand. The latest is kept, and found again from the position it began with. */
export class PositionEditor extends Model {
  readonly layout: Signal<SetUpArgs>;
  /** Whether the board is one that was left earlier. */
  readonly resumed: Signal<boolean>;
  readonly brush = signal<Side>("blue");
  readonly checked: ReadonlySignal<Answer<Checked>>;
  readonly pasted = signal("");
  readonly pasteProblem = signal<Message | undefined>(undefined);
  private readonly given: SetUpArgs;
  private readonly player = playerId.peek();

  constructor(
    fen: string,
    private readonly open: (address: string, notices: readonly Message[] | undefined) => void,
  ) {
    super();
    this.given = layoutOf(fen);
    // Earlier versions kept one board for the device, under no name.
    const left = setUpBoards.read(this.player) ?? setUpBoards.read();
    const sameBeginning = JSON.stringify(left?.given) === JSON.stringify(this.given);
    const earlier = sameBeginning && left?.layout?.pieces ? left.layout : undefined;
    this.layout = signal(earlier ?? this.given);
    this.resumed = signal(earlier !== undefined);
    this.checked = this.ask(() => check(this.layout.value));
  }

  tap(square: Square): void {
    const { [square]: old, ...others } = this.layout.peek().pieces;
    this.change({ pieces: old === this.brush.peek() ? others : { ...others, [square]: this.brush.peek() } });
  }

  change(change: Partial<SetUpArgs>): void {
    this.layout.value = { ...this.layout.peek(), ...change };
    setUpBoards.write(this.player, { given: this.given, layout: this.layout.peek() });
  }

  toStartPosition(): void {
    this.change(layoutOf(firstSnapshot.fen));
  }

  startAfresh(): void {
    this.layout.value = this.given;
    this.resumed.value = false;
    setUpBoards.remove(this.player);
    setUpBoards.remove("");
  }

  /** Goes on with the position, if it can be played. */
  finish(go: (fen: string) => void): void {
    check(this.layout.peek()).then(
      ({ fen }) => {
        if (fen && !this.lifetime.aborted) go(fen);
      },
      (error: unknown) => showToast({ problem: true, text: reasonOf(error) }),
    );
  }

  async openPasted(): Promise<void> {
    try {
      const { entry, flipped, notices } = await analysisRead({ text: this.pasted.peek() });
      const address = await addressOf(entry);
      if (this.lifetime.aborted) return;
      this.open(address, notices);
      if (flipped) showToast({ text: message("analysis.flipped") });
    } catch (error) {
      this.pasteProblem.value = reasonOf(error);
    }
  }
}

// Analysing a round that can go on is help, whichever address leads to it.
import { computed, type ReadonlySignal, untracked } from "@preact/signals";
import { Model } from "../../core/model";
import { noteStudied } from "../../data/games/edits";
import { isInPlay } from "../../data/games/rounds";
import { noteHelp } from "../../data/round/actions";
import { snapshot } from "../../data/round/store";
import type { EditedGame } from "./game";

export class FairPlay extends Model {
  readonly inPlay: ReadonlySignal<boolean>;
  /** Set while the game is a fair match in progress, which is not shown. */
  readonly barred: ReadonlySignal<boolean>;

  constructor(game: EditedGame) {
    super();
    this.inPlay = computed(() => isInPlay(game.view.value.entry.game));
    this.barred = computed(() => this.inPlay.value && snapshot.value.settings.fairMatch);
    const helping = computed(() => this.inPlay.value && !this.barred.value && snapshot.value.round.moves.length > 0);
    this.watch(() => {
      if (helping.value) untracked(() => noteHelp());
    });

    if (game.stored.peek() && !this.inPlay.peek()) untracked(() => noteStudied(game.view.peek().entry.game));
  }
}

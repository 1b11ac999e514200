import { computed, type ReadonlySignal } from "@preact/signals";
import { type LogProfile, playersLedger, type RatingView, ratingHistory } from "../../core/bridge/go.gen";
import { type Answer, Model } from "../../core/model";
import { playerEvents } from "../../data/log";
import { profileOf } from "../../data/players";
import { snapshot } from "../../data/round/store";

export interface Rivalry {
  rival: LogProfile;
  wins: number;
  losses: number;
}

/** How the current player has come on. */
export class Progress extends Model {
  readonly history: ReadonlySignal<Answer<RatingView>> = this.ask(async (signal) => {
    const rounds = (await playerEvents()).filter(({ round }) => round);
    return ratingHistory(rounds, { signal });
  });

  readonly rivalries = computed((): Rivalry[] => {
    const { player } = snapshot.value;
    return (playersLedger().duels ?? [])
      .flatMap(({ pair: [one, other], wins: [wins, losses] }) => {
        if (one === player) return [{ rival: profileOf(other), wins, losses }];
        return other === player ? [{ rival: profileOf(one), wins: losses, losses: wins }] : [];
      })
      .filter(({ rival }) => !rival.removed);
  });
}

import { computed, type ReadonlySignal, untracked } from "@preact/signals";
import { type ProgressPlan, type ProgressStep, progressPlan } from "../../core/bridge/go.gen";
import { type Answer, Model } from "../../core/model";
import { nextPaint } from "../../core/timing";
import { followDate } from "../../core/today";
import { ready, snapshot } from "../../data/round/store";
import { opponentOf } from "../opponents/opponents";

/** Changes with the current player's progress. It is undefined until something has been done on this device, and the worker is left alone. */
const past = computed((): string | undefined => {
  const { log, player } = snapshot.value;
  return ready.value && log.events > 0 ? `${player} ${log.events} ${log.revision}` : undefined;
});

/** Asks about the player's progress from the first screen, which does without the code that reads the log until then. */
export async function askLater<Reply>(request: () => Promise<Reply>): Promise<Reply> {
  return (await import("../../data/log")).askProgress(request);
}

/** Whether the current player has yet to finish a round. */
export const isNewcomer = computed((): boolean => snapshot.value.standing.newcomer === true);

/** Whether the current player is a beginner who has yet to beat an opponent. */
export const awaitsFirstWin = computed((): boolean => {
  const { beginner, ladder } = snapshot.value.standing;
  return beginner === true && !ladder?.some(Boolean);
});

/** The opponent of the round that the player has begun against the computer, and has yet to finish. */
const playing = computed((): number | undefined => {
  const { players, moves, outcome } = snapshot.value.round;
  if (!players.computer || outcome || moves.every(({ side }) => side !== players.human)) return undefined;
  return opponentOf(players);
});

class Day extends Model {
  readonly plan: ReadonlySignal<Answer<ProgressPlan | undefined>> = this.ask(async (abort) => {
    if (!past.value) return undefined;
    const date = followDate().value;
    const opponent = playing.value;
    await nextPaint();
    const args = opponent === undefined ? { date } : { date, playing: opponent };
    return askLater(() => progressPlan(args, { signal: abort }));
  });
}

let day: Day | undefined;

/** The current player's plan, which every screen shares. It reads a signal, which follows the date and the log. */
export function dayPlan(): ProgressPlan | undefined {
  day ??= untracked(() => new Day());
  return day.plan.value.value;
}

/** What a returning player has left to do today, once the step of this kind is done. */
export function stepAfter(plan: ProgressPlan | undefined, kind: ProgressStep["kind"]): ProgressStep | undefined {
  return plan?.returning ? plan.steps.find((step) => !step.done && step.kind !== kind) : undefined;
}

import { computed, type ReadonlySignal } from "@preact/signals";
import { type ProgressPlan, type ProgressStep, progressPlan } from "../../core/bridge/go.gen";
import { type Answer, Model } from "../../core/model";
import { nextPaint } from "../../core/timing";
import { followDate } from "../../core/today";
import { ready, snapshot } from "../../data/round/store";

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
export const isNewcomer = computed((): boolean => {
  const { tally, standing } = snapshot.value;
  return tally.computer.length + tally.blue + tally.red === 0 && !standing.ladder && !standing.headToHead;
});

/** The current player's day. It follows the date and the log. */
export class Day extends Model {
  readonly plan: ReadonlySignal<Answer<ProgressPlan | undefined>> = this.ask(async (abort) => {
    if (!past.value) return undefined;
    const date = followDate().value;
    await nextPaint();
    return askLater(() => progressPlan(date, { signal: abort }));
  });
}

/** What a returning player has left to do today, once the step of this kind is done. */
export function stepAfter(plan: ProgressPlan | undefined, kind: ProgressStep["kind"]): ProgressStep | undefined {
  return plan?.returning ? plan.steps.find((step) => !step.done && step.kind !== kind) : undefined;
}

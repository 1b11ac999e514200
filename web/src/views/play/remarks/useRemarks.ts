import { useComputed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { ready, snapshot } from "../../../data/round/store";
import type { Play } from "../model";
import type { Remarks } from "./remarks";

/** Gives the opponent's remarks once they have loaded. Nothing is fetched while a newcomer is shown the goal. */
export function useRemarks({ showsGoal, plan }: Play): Remarks | undefined {
  const wanted = useComputed((): boolean => {
    const { round, settings } = snapshot.value;
    return ready.value && round.players.computer && !settings.noRemarks && !showsGoal.value;
  });
  const returned = useComputed((): boolean => plan.value !== undefined);
  const [remarks, setRemarks] = useState<Remarks | undefined>(undefined);
  const isMissing = wanted.value && !remarks;
  useEffect(() => {
    let isNeeded = isMissing;
    if (isNeeded) {
      // The round goes on without remarks if they cannot be fetched.
      import("./remarks")
        .then((loaded) => isNeeded && setRemarks(new loaded.Remarks(wanted, returned)))
        .catch(() => undefined);
    }
    return (): void => {
      isNeeded = false;
    };
  }, [isMissing]);
  useEffect(() => (): void => remarks?.dispose(), [remarks]);
  return remarks;
}

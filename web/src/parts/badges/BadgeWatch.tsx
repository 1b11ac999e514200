import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { playerId } from "../../data/players";
import { ready, snapshot } from "../../data/round/store";
import { lazy } from "../loading";

const NewBadges = lazy(async () => (await import("./NewBadges")).NewBadges, { quiet: true });

let hasNoted = false;

/** Only an event can bring a badge, so nothing is loaded until this visit has seen one. */
const isNeeded = computed((): boolean => {
  hasNoted ||= ready.value && snapshot.value.log.pending > 0;
  return hasNoted;
});

export function BadgeWatch(): JSX.Element | null {
  return isNeeded.value ? <NewBadges key={playerId.value} /> : null;
}

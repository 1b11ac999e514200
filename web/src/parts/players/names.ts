// What the players are called. Call these while drawing.
import type { LogProfile, RecordSeat, Side } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { presentPlayers, profileOf } from "../../data/players";
import { snapshot } from "../../data/round/store";

/** Takes a seat across from one of the device's players, and is none of them. */
export const GUEST = "guest";

/** Someone who has given no name is "You" until there are others. */
export function nameOf({ id, name }: LogProfile): string {
  const { profiles = [] } = snapshot.value;
  if (id === GUEST) return t("players.guest");
  if (name || presentPlayers().length < 2) return name || t("play.you");
  return t("players.numbered", {
    number:
      Math.max(
        profiles.findIndex((each) => each.id === id),
        0,
      ) + 1,
  });
}

/** The player in a seat, unless that is the computer, a stranger, or one of two people who did not say who they are. */
export function seatedPlayer([blue, red]: readonly [RecordSeat, RecordSeat], side: Side): LogProfile | undefined {
  const seat = side === "blue" ? blue : red;
  const unsaid = blue.who === red.who && blue.player === red.player;
  return seat.who === "local" && !unsaid ? profileOf(seat.player) : undefined;
}

/** Who has a side in the next round: a name if two people have given theirs, or else the colour. */
export function nameOnSide(side: Side): string {
  const { computer, pair } = snapshot.value.settings;
  return pair && !computer ? nameOf(profileOf(pair[side === "blue" ? 0 : 1])) : t("common.side", { side });
}

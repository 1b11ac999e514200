// What the players are called. Call these while drawing.
import type { RecordSeat, RoundPlayer, Side } from "../../core/bridge/go.gen";
import { t } from "../../core/messages/say";
import { playerId, playerOf, presentPlayers } from "../../data/players";
import { snapshot } from "../../data/round/store";

/** Takes a seat across from one of the device's players, and is none of them. */
export const GUEST = "guest";

/** Someone who has given no name is "You" until there are others. */
export function nameOf({ id, name }: RoundPlayer): string {
  if (id === GUEST) return t("players.guest");
  if (name) return name;
  if (presentPlayers().length < 2) return t("play.you");
  const index = snapshot.value.players.findIndex((player) => player.id === id);
  return t("players.numbered", { number: Math.max(index, 0) + 1 });
}

/** Whether the page knows the current player as more than "You": they have a name, or others to be told from. */
export function isToldApart(): boolean {
  return Boolean(playerOf(playerId.value).name) || snapshot.value.players.length > 1;
}

/** The player in a seat, unless that is the computer, a stranger, or one of two people who did not say who they are. */
export function seatedPlayer([blue, red]: readonly [RecordSeat, RecordSeat], side: Side): RoundPlayer | undefined {
  const seat = side === "blue" ? blue : red;
  const unsaid = blue.who === red.who && blue.player === red.player;
  return seat.who === "local" && !unsaid ? playerOf(seat.player) : undefined;
}

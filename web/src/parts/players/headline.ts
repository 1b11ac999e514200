import type { Snapshot } from "../../core/bridge/go.gen";
import { type Message, message } from "../../core/messages/say";
import { opponentName, opponentOf } from "../opponents/opponents";
import { seatedPlayer } from "./names";

/** Says by name whose turn it is, or who has won. Players who have given no names go by their colours. */
export function friendlyHeadline({ round, turn, thinking }: Snapshot): Message | undefined {
  const { players, outcome } = round;
  const side = outcome?.winner ?? turn;
  if (players.computer) {
    const name = opponentName(opponentOf(players));
    if (side === players.human)
      return outcome ? message("play.status.you-beat", { name }) : message("play.status.your-turn");
    if (thinking) return message("play.status.thinking", { name });
    return message(outcome ? "play.status.named-winner" : "play.status.named-turn", { name });
  }
  const name = seatedPlayer(round.seats, side)?.name;
  return name ? message(outcome ? "play.status.named-winner" : "play.status.named-turn", { name }) : undefined;
}

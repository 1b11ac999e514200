import type { JSX } from "preact";
import type { Side, Snapshot } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { message } from "../../core/messages/say";
import { Clock } from "./clock/Clock";
import { PlayerName } from "./PlayerName";

interface Props {
  snapshot: Snapshot;
  side: Side;
  /** Answers a tap on the computer's name. */
  onOpponent?: () => void;
}

/** Who plays a side, how many pieces it has left, and its clock. */
export function PlayerBar({ snapshot, side, onOpponent }: Props): JSX.Element {
  const { settings, left, round } = snapshot;
  const isComputer = settings.computer && round.players.computer && side !== round.players.human;
  return (
    <div class={`player ${side === settings.bottom ? "bottom" : "top"} ${settings.bottom}-below`} data-side={side}>
      <PlayerName snapshot={snapshot} side={side}>
        <span class="player-left soft">
          <Rich of={message("play.pieces-left", { count: left[side] })} />
        </span>
      </PlayerName>
      {/* A short cut for a finger. The keyboard and a screen reader have the field named Level. */}
      {isComputer && <span class="change-opponent" aria-hidden="true" onClick={onOpponent} />}
      <Clock side={side} />
    </div>
  );
}

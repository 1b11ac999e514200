import { Trophy } from "lucide-static";
import type { JSX } from "preact";
import type { Side, Snapshot } from "../../core/bridge/go.gen";
import { otherSide } from "../../core/bridge/types";
import { say, t } from "../../core/messages/say";
import { sideIndex } from "../../parts/clock/times";
import { opponentLevel, opponentName, opponentOf } from "../../parts/opponents/opponents";
import { GUEST } from "../../parts/players/names";
import { Icon } from "../../ui/icons";
import { nameInSeat } from "./words";

/** The wins of each side, Blue's first: against each other if both are players of this device, and else by colour. */
function scoreOf({ round, standing, tally }: Snapshot): readonly [number, number] {
  const { pair } = round.players;
  return pair && !pair.includes(GUEST) ? (standing.headToHead ?? [0, 0]) : [tally.blue, tally.red];
}

/** A long name is cut short, so that the score stays in sight. */
function Wins({ snapshot, side }: { snapshot: Snapshot; side: Side }): JSX.Element {
  return (
    <>
      <bdi class="own-text">{nameInSeat(snapshot.round, side)}</bdi>{" "}
      <b class={`wins ${side}`}>
        <Icon svg={Trophy} />
        {t("common.number", { count: scoreOf(snapshot)[sideIndex(side)] })}
      </b>
    </>
  );
}

/** The line over the speaker's words: who the opponent is, or the score of two players. */
export function Byline({ snapshot, seat }: { snapshot: Snapshot; seat?: Side | undefined }): JSX.Element {
  const { players, moves, outcome } = snapshot.round;
  if (players.computer) {
    const opponent = opponentOf(players);
    const count = snapshot.left[otherSide[players.human]];
    return (
      <span class="byline">
        <b>{say(opponentName(opponent))}</b> · {say(opponentLevel(opponent))}
        {moves.length > 0 && !outcome && <span class="pieces-left"> · {t("play.pieces-left", { count })}</span>}
      </span>
    );
  }
  return (
    <span class="byline score">
      <span class="visually-hidden">{t("play.score")} </span>
      <Wins snapshot={snapshot} side={seat ?? "blue"} /> {!seat && <Wins snapshot={snapshot} side="red" />}
    </span>
  );
}

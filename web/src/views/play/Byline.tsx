import { ChevronDown, Trophy } from "lucide-static";
import type { ComponentChildren, JSX } from "preact";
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

/** One of two players, and their wins once there is a score. A long name is cut short, so that the score stays in sight. */
export function Wins({ snapshot, side }: { snapshot: Snapshot; side: Side }): JSX.Element {
  const score = scoreOf(snapshot);
  return (
    <>
      <bdi class="own-text">{nameInSeat(snapshot.round, side)}</bdi>{" "}
      {score.some(Boolean) && (
        <b class={`wins ${side}`} title={t("play.tally")}>
          <Icon svg={Trophy} />
          {t("common.number", { count: score[sideIndex(side)] })}
        </b>
      )}
    </>
  );
}

/** As a label, it presses the button that lies over the speaker's face. */
function Chip({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <label class="name-chip" for="opponent">
      {children}
      <Icon svg={ChevronDown} />
    </label>
  );
}

/** The line over the speaker's words: who the opponent is, one of two players, or the score of both. */
export function Byline({ snapshot, side }: { snapshot: Snapshot; side?: Side | undefined }): JSX.Element {
  const { players, moves, outcome } = snapshot.round;
  if (players.computer) {
    const opponent = opponentOf(players);
    const count = snapshot.left[otherSide[players.human]];
    return (
      <span class="byline">
        <Chip>
          <b>{say(opponentName(opponent))}</b> · {say(opponentLevel(opponent))}
        </Chip>
        {moves.length > 0 && !outcome && !snapshot.clocks && (
          <span class="pieces-left"> {t("play.pieces-left", { count })}</span>
        )}
      </span>
    );
  }
  return (
    <span class="byline wins-line">
      <Chip>
        {!side && <span class="visually-hidden">{t("play.score")} </span>}
        <Wins snapshot={snapshot} side={side ?? "blue"} /> {!side && <Wins snapshot={snapshot} side="red" />}
      </Chip>
    </span>
  );
}

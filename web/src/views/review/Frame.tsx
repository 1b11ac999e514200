import type { ComponentChildren, JSX } from "preact";
import { otherSide, type Side } from "../../core/bridge/types";
import { Rich } from "../../core/messages/Rich";
import { message, say } from "../../core/messages/say";
import { Piece } from "../../parts/board/Piece";
import { PastClock } from "../../parts/clock/PastClock";
import { namesOf } from "../../parts/games/words";
import { opponentLevel, opponentName } from "../../parts/opponents/opponents";
import { Button } from "../../ui/controls";
import { Icon, icons } from "../../ui/icons";
import type { ReviewSession } from "./session";

interface Props {
  session: ReviewSession;
  bottom: Side;
  /** Both clocks, while the board shows the game itself. */
  times?: readonly number[] | undefined;
  /** The row that says which screen this is. */
  head: ComponentChildren;
  board: ComponentChildren;
  /** The words and the buttons. */
  children: ComponentChildren;
}

/** What every screen of a review has: a head, a board between its players, and a panel. */
export function Frame({ session, bottom, times, head, board, children }: Props): JSX.Element {
  function bar(side: Side): JSX.Element {
    const accuracy = session.review.value?.[side].accuracy;
    const { summary } = session.game;
    const { level, matched } = summary.seats[side === "blue" ? 0 : 1];
    const animal = (!matched && level) || undefined;
    return (
      <p class={`player ${side === bottom ? "bottom" : "top"} ${bottom}-below`}>
        <Piece side={side} />
        <span class="player-name">
          <strong>
            <bdi>{animal ? say(opponentName(animal)) : namesOf(summary)[side]}</bdi>
          </strong>{" "}
          {animal && <span class="soft">{say(opponentLevel(animal))}</span>}
        </span>{" "}
        {typeof accuracy === "number" && (
          <span class="player-left soft">
            <Rich of={message("review.player-accuracy", { percent: accuracy })} />
          </span>
        )}
        <PastClock times={times} side={side} />
      </p>
    );
  }
  return (
    <div class="review-frame">
      <div class="review-head">{head}</div>
      {bar(otherSide[bottom])}
      <div class="round-board">{board}</div>
      {bar(bottom)}
      <div class="round-panel" tabIndex={-1}>
        {children}
      </div>
    </div>
  );
}

export function BackButton({ label, onClick }: { label: string; onClick: () => void }): JSX.Element {
  return (
    <Button kind="quiet" onClick={onClick}>
      <Icon path={icons.back} />
      {label}
    </Button>
  );
}

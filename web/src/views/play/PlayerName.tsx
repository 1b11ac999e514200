import type { ComponentChildren, JSX } from "preact";
import type { Side, Snapshot } from "../../core/bridge/go.gen";
import { say, t } from "../../core/messages/say";
import { Piece } from "../../parts/board/Piece";
import { animalOf, opponentLevel, opponentName, opponentOf } from "../../parts/opponents/opponents";
import { Face, PlayerFace } from "../../parts/players/Face";
import { nameOf, seatedPlayer } from "../../parts/players/names";

interface Props {
  snapshot: Snapshot;
  side: Side;
  /** Drawn under the name. */
  children?: ComponentChildren;
}

function describe(
  { round, standing, player }: Snapshot,
  side: Side,
): { face?: JSX.Element | undefined; name: string; more?: string } {
  if (round.players.computer && side !== round.players.human) {
    const opponent = opponentOf(round.players);
    return {
      face: <Face name={animalOf(opponent)} />,
      name: say(opponentName(opponent)),
      more: say(opponentLevel(opponent)),
    };
  }
  const seated = seatedPlayer(round.seats, side);
  const colour = t("common.side", { side });
  if (!seated) return { name: colour };
  const rating = round.players.computer && seated.id === player && standing.rating;
  return {
    face: seated.face ? <PlayerFace face={seated.face} /> : undefined,
    name: nameOf(seated),
    more: rating ? t("play.side-and-rating", { side, rating }) : colour,
  };
}

/** Who plays a side: a face with a piece of that side, and a name. */
export function PlayerName({ snapshot, side, children }: Props): JSX.Element {
  const { face, name, more } = describe(snapshot, side);
  return (
    <>
      <span class="player-face">
        {face}
        <Piece side={side} />
      </span>
      <span class="player-lines">
        <span class="player-name">
          <strong dir="auto">{name}</strong> {more && <span class="soft">{more}</span>}
        </span>{" "}
        {children}
      </span>
    </>
  );
}

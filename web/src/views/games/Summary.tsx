// A game as a row tells of it.
import type { ComponentChildren, JSX } from "preact";
import type { LibrarySummary, Side } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { type Message, message, t } from "../../core/messages/say";
import { Picture } from "../../parts/board/Picture";
import { Piece } from "../../parts/board/Piece";
import { describeResult, namesOf, occasionOf, ownSide } from "../../parts/games/words";
import { animalOf, MATCHED } from "../../parts/opponents/opponents";
import { Face } from "../../parts/players/Face";
import { Button } from "../../ui/controls";
import { Icon } from "../../ui/icons";

function titleOf(game: LibrarySummary): string {
  return game.kind === "study" ? game.name || t("games.row.unnamed") : t("games.row.title", namesOf(game));
}

function resultFor(own: Side | undefined, game: LibrarySummary): Message {
  if (!own || !game.ending) return describeResult(game);
  return message(game.ending.winner === own ? "games.row.won" : "games.row.lost");
}

function Player({
  game,
  side,
  children,
}: {
  game: LibrarySummary;
  side: Side;
  children?: ComponentChildren;
}): JSX.Element {
  const { who, matched, level = 0 } = game.seats[side === "blue" ? 0 : 1];
  return (
    <span class={side === game.ending?.winner ? "game-player winner" : "game-player"}>
      <Piece side={side} />
      <bdi>{children}</bdi>
      {who === "computer" && <Face name={animalOf(matched ? MATCHED : level)} />}
    </span>
  );
}

/** `detail` takes the place of the date and the occasion. */
export function Summary({ game, detail }: { game: LibrarySummary; detail?: string }): JSX.Element {
  const winner = game.kind === "study" ? undefined : game.ending?.winner;
  const own = ownSide(game);
  const tone = own && winner && (own === winner ? "won" : "lost");
  const tags = {
    blue: <Player game={game} side="blue" />,
    red: <Player game={game} side="red" />,
    unseen: <span class="visually-hidden" />,
    b: <b class={tone ?? winner} />,
  };
  return (
    <>
      <span class="game-picture">
        <Picture pieces={game.pieces} orientation={own ?? "blue"} />
      </span>
      <span class="game-players">
        {game.kind === "study" ? (
          <span class="game-player">
            <Icon path="M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13" />
            <bdi>{titleOf(game)}</bdi>
          </span>
        ) : (
          <Rich of={message("games.row.players", namesOf(game))} tags={tags} />
        )}
      </span>{" "}
      <span class="game-facts">
        <span>
          <Rich of={message("games.row.facts", { result: resultFor(own, game), count: game.moves })} tags={tags} />
        </span>{" "}
        <bdi>{detail ?? occasionOf(game)}</bdi>
      </span>
    </>
  );
}

interface RowButtonProps {
  game: LibrarySummary;
  label: "games.row.resume" | "games.row.review" | "games.row.delete" | "games.row.restore";
  onClick(): void;
}

/** Its label names the game to a screen reader. */
export function RowButton({ game, label, onClick }: RowButtonProps): JSX.Element {
  return (
    <Button kind="quiet" onClick={onClick}>
      <Rich of={message(label, { game: titleOf(game) })} tags={{ unseen: <span class="visually-hidden" /> }} />
    </Button>
  );
}

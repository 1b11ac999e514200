// A game as a row tells of it: whom it was against, and how it ended.
import type { JSX } from "preact";
import type { LibrarySummary, Side } from "../../core/bridge/go.gen";
import { Rich } from "../../core/messages/Rich";
import { message } from "../../core/messages/say";
import { Picture } from "../../parts/board/Picture";
import { Piece } from "../../parts/board/Piece";
import { ResultMark, SeatFace } from "../../parts/games/SeatFace";
import { describeResult, namesOf, occasionOf, ownSide, titleOf } from "../../parts/games/words";
import { Tool } from "../../ui/controls";

const OUTCOMES = {
  won: { words: "games.row.won", tone: "toned-green" },
  lost: { words: "games.row.lost", tone: "soft" },
} as const;

/** The player sees only their opponent's name. A screen reader says both, which also tells who had which side. */
function Title({ game, own }: { game: LibrarySummary; own: Side | undefined }): JSX.Element {
  if (!own) return <bdi>{titleOf(game)}</bdi>;
  const unseen = <span class="visually-hidden" />;
  const tags = { blue: <bdi />, red: <bdi />, unseen, [own]: unseen };
  return <Rich of={message("games.row.players", namesOf(game))} tags={tags} />;
}

/** `detail` takes the place of the date and the occasion. */
export function GameSummary({ game, detail }: { game: LibrarySummary; detail?: string }): JSX.Element {
  const own = ownSide(game);
  const winner = game.kind === "study" ? undefined : game.ending?.winner;
  const outcome = own && winner && OUTCOMES[own === winner ? "won" : "lost"];
  // The face is the opponent's. In a game between others it is the winner's.
  const shown = own ? ({ blue: "red", red: "blue" } as const)[own] : (winner ?? "blue");
  const result = outcome ? message(outcome.words) : describeResult(game);
  return (
    <>
      <SeatFace seat={game.seats[shown === "blue" ? 0 : 1]}>
        {outcome && own === winner && <ResultMark won />}
        {!own && winner && <Piece side={winner} />}
      </SeatFace>
      <span class="game-words grow">
        <b class={own ? "own-text" : "own-text two-lines"}>
          <Title game={game} own={own} />
        </b>{" "}
        <span class={`small ${outcome?.tone ?? ""}`}>
          <Rich of={message("games.row.facts", { result, count: game.moves })} tags={{ b: <b /> }} />
        </span>{" "}
        <bdi class="small soft own-text">{detail ?? occasionOf(game)}</bdi>
      </span>
      <Picture pieces={game.pieces} orientation={own ?? "blue"} />
    </>
  );
}

interface RowToolProps {
  game: LibrarySummary;
  icon: string;
  label: "games.row.resume" | "games.row.review" | "games.row.practise" | "games.row.restore";
  onClick(): void;
}

/** The one button of a row. Its label names the game to a screen reader. */
export function RowTool({ game, icon, label, onClick }: RowToolProps): JSX.Element {
  return (
    <Tool icon={icon} onClick={onClick}>
      <Rich of={message(label, { game: titleOf(game) })} tags={{ unseen: <span class="visually-hidden" /> }} />
    </Tool>
  );
}

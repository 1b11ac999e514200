// The addresses of My games. docs/developers/formats.md lists them.
import type { LibraryQuery } from "../../core/bridge/go.gen";

export function gamesLink({ player, result, figure, line }: Partial<LibraryQuery>): string {
  const { apart, ...filter } = line?.filter ?? {};
  const wanted = {
    player,
    result,
    figure,
    // A FEN's pieces and the side to move are all that tells one position from another.
    fen: line?.fen.split(" ", 2).join("_"),
    move: line?.move,
    of: filter.player,
    against: filter.opponent,
    as: filter.colour,
    ended: filter.result,
    apart: apart && "1",
  };
  const given = Object.entries(wanted).filter(([, value]) => value) as string[][];
  const parameters = String(new URLSearchParams(given));
  return parameters ? `#/games?${parameters}` : "#/games";
}

/** The reverse of `gamesLink`. */
export function queryIn(parameters: URLSearchParams): LibraryQuery {
  const get = (name: string): string => parameters.get(name) ?? "";
  const filter = { player: get("of"), opponent: get("against"), colour: get("as"), result: get("ended") };
  const line = {
    fen: get("fen").replaceAll("_", " "),
    move: get("move"),
    filter: { ...filter, apart: !!get("apart") },
  };
  return { player: get("player"), result: get("result"), figure: get("figure"), line: line.move ? line : undefined };
}

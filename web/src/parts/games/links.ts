// The addresses of My games. docs/developers/formats.md lists them.
import type { LibraryQuery } from "../../core/bridge/go.gen";

const KINDS = ["played", "imported", "study"] as const;

export function gamesLink(query: Partial<LibraryQuery>): string {
  const { player, result, side, kind, figure, line } = query;
  const { apart, ...filter } = line?.filter ?? {};
  const wanted = {
    player,
    result,
    side,
    kind,
    with: query.with,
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
  return {
    player: get("player"),
    result: get("result"),
    side: get("side"),
    kind: KINDS.find((kind) => kind === get("kind")),
    with: get("with"),
    figure: get("figure"),
    line: line.move ? line : undefined,
  };
}

/** The page of an opponent, who is named by the key of a person. */
export function opponentLink(key: string): string {
  return `#/opponent?${new URLSearchParams({ who: key })}`;
}

/** A stored game on the analysis board, after so many moves if they are given. */
export function gameLink(id: string, at?: number): string {
  return at ? `#/analysis/${id}?at=${at}` : `#/analysis/${id}`;
}

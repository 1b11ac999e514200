// The words for a game's summary.
import { type LibrarySummary, playersSide, type RecordCause, type Side } from "../../core/bridge/go.gen";
import { locale } from "../../core/messages/catalogue";
import { type Message, message, say, t } from "../../core/messages/say";
import { someone } from "../../data/players";
import { MATCHED, opponentName } from "../opponents/opponents";
import { nameOf, seatedPlayer } from "../players/names";

const ENDINGS = {
  "far-row": "game.won-by-far-row",
  "captured-all": "game.won-by-capture",
  resignation: "game.won-by-resignation",
  time: "game.won-on-time",
  unstated: "game.won",
} as const satisfies Record<RecordCause, string>;

/** "Blue won", "Unfinished" or "Study". */
export function describeResult({ kind, ending }: LibrarySummary): Message {
  if (kind === "study") return message("game.study");
  return ending ? message("game.won", { side: ending.winner }) : message("game.unfinished");
}

/** Like `describeResult`, with how: "Blue won by resignation". */
export function describeEnding(game: LibrarySummary): Message {
  const { kind, ending } = game;
  return ending && kind !== "study" ? message(ENDINGS[ending.by], { side: ending.winner }) : describeResult(game);
}

/** The current player's side, if they had one. While drawing, it follows their names. */
export function ownSide({ seats }: LibrarySummary): Side | undefined {
  return playersSide({ seats, player: someone() }) ?? undefined;
}

/** Who sits on each side, in words. Call it while drawing. */
export function namesOf(game: LibrarySummary): Record<Side, string> {
  function nameOn(side: Side): string {
    const { who, name, level = 0, matched } = game.seats[side === "blue" ? 0 : 1];
    if (who === "computer") return say(opponentName(matched ? MATCHED : level));
    const player = seatedPlayer(game.seats, side);
    return player ? nameOf(player) : name || t("common.side", { side });
  }
  return { blue: nameOn("blue"), red: nameOn("red") };
}

/** A whole date as the language writes it, and any other as the record has it. */
function dateOf({ date }: LibrarySummary): string {
  if (!/^\d{4}[.-]\d\d[.-]\d\d$/.test(date)) return date;
  const noon = new Date(`${date.replaceAll(".", "-")}T12:00`);
  // A day that the month lacks, such as 30 February, rolls over into the next month.
  const exists = noon.getDate() === Number(date.slice(8));
  return exists ? noon.toLocaleDateString(locale(), { dateStyle: "medium" }) : date;
}

/** When and where it was played, or "". Call it while drawing. */
export function occasionOf(game: LibrarySummary): string {
  return [dateOf(game), eventOf(game)].filter(Boolean).join(" · ");
}

function eventOf(game: LibrarySummary): string {
  const computer = game.seats.find(({ who }) => who === "computer");
  if (computer) return computer.matched ? "" : t("game.level", { level: computer.level ?? 0 });
  return game.kind === "played" ? t("game.two-players") : (game.event ?? "");
}

/** What a list calls a game: a study's name, or who played it. Call it while drawing. */
export function titleOf(game: LibrarySummary): string {
  return game.kind === "study" ? game.name || t("games.row.unnamed") : t("games.row.title", namesOf(game));
}

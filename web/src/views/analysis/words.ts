import type { EvaluatedLine, LibrarySummary, ReviewMistake } from "../../core/bridge/go.gen";
import { type Message, message, paragraph, say, t } from "../../core/messages/say";
import { namesOf } from "../../parts/games/words";

/** More of a comment than this is shown only in its box, since laying it out at every step would be slow. */
const LONGEST_SHOWN = 5000;

/** Blue's chances in percent. Only a foreseen win is shown as certain. */
export function bluePercent({ blueChances, win }: Omit<EvaluatedLine, "moves">): number {
  if (win) return win.winner === "blue" ? 100 : 0;
  return Math.min(Math.max(Math.round(100 * blueChances), 1), 99);
}

/** "Blue 62%" or "Red in 5". */
export function verdict(line: EvaluatedLine): Message {
  if (line.win) return message("analysis.chances.win-in", { side: line.win.winner, moves: line.win.moves });
  const blue = bluePercent(line);
  return message("analysis.chances.side", { side: blue >= 50 ? "blue" : "red", percent: Math.max(blue, 100 - blue) });
}

export function clipped(comment: string): string {
  return comment.length > LONGEST_SHOWN ? `${comment.slice(0, LONGEST_SHOWN)}…` : comment;
}

export function hasPlayers({ kind, seats }: LibrarySummary): boolean {
  return kind === "played" || seats.some(({ name }) => name);
}

export function fileName(summary: LibrarySummary, ending: string): string {
  const name = hasPlayers(summary) ? t("analysis.versus", namesOf(summary)) : (summary.name ?? "breakthrough");
  return `${name.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 80)}.${ending}`;
}

/** What went wrong with a marked move, and what was better. */
export function verdictText({ cause, better }: ReviewMistake): string {
  return paragraph([...cause.messages, message("review.better-was", { move: better })].map(say));
}

export function titleOf(summary: LibrarySummary): Message {
  return hasPlayers(summary) ? message("analysis.versus", namesOf(summary)) : message("analysis.title");
}

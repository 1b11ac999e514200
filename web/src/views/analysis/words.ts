import type { EvaluatedLine, LibrarySummary, ReviewMistake } from "../../core/bridge/go.gen";
import { type Message, message, paragraph, say, t } from "../../core/messages/say";
import { namesOf } from "../../parts/games/words";

/** More of a comment than this is shown only in its box, since laying it out at every step would be slow. */
const LONGEST_SHOWN = 5000;
/** File systems allow 255 bytes, and a letter of most scripts takes up to three. */
const LONGEST_FILE_NAME = 80;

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

/** Names a file after a game, in letters of any script with their accents and vowel signs. */
export function fileName(summary: LibrarySummary, ending: string): string {
  const title = hasPlayers(summary) ? t("analysis.versus", namesOf(summary)) : (summary.name ?? "");
  // The joiners within Persian and Indic words part no words, and browsers allow none in a file's name.
  const words = title.replace(/\p{Join_Control}/gu, "").match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ["breakthrough"];
  return `${[...words.join("-")].slice(0, LONGEST_FILE_NAME).join("")}.${ending}`;
}

/** What went wrong with a marked move, and what was better. */
export function verdictText({ cause, better }: ReviewMistake): string {
  return paragraph([...cause.messages, message("review.better-was", { move: better })].map(say));
}

export function titleOf(summary: LibrarySummary): Message {
  return hasPlayers(summary) ? message("analysis.versus", namesOf(summary)) : message("analysis.title");
}

import type { LibrarySummary, ReviewMistake, Side } from "../../core/bridge/go.gen";
import { otherSide } from "../../core/bridge/types";
import { type Message, message, paragraph, say, t } from "../../core/messages/say";
import { namesOf } from "../../parts/games/words";
import type { RankedMove } from "./ranking";

/** More of a comment than this is shown only in its box, since laying it out at every step would be slow. */
const LONGEST_SHOWN = 5000;
/** File systems allow 255 bytes, and a letter of most scripts takes up to three. */
const LONGEST_FILE_NAME = 80;

/** Up to these chances, neither side is said to be ahead. */
export const EVEN = 55;
/** Below these chances, a move is drawn as a poor one. */
const POOR = 35;

/** A move's colour follows its own figure, so that one figure always has one colour. */
export function gradeOf({ chances }: RankedMove): "good" | "fair" | "poor" {
  if (chances < POOR) return "poor";
  return chances > EVEN ? "good" : "fair";
}

/** "62%", "Wins" or "Loses in 5", for the side that makes the move. */
export function worthOf({ chances, endsIn }: RankedMove): Message {
  if (chances > 0 && chances < 100) return message("analysis.openings.percent", { percent: chances });
  const result = chances === 100 ? "win" : "loss";
  return endsIn
    ? message("analysis.worth.ends-in", { result, moves: endsIn })
    : message("analysis.worth.ends", { result });
}

/** The side that a move leaves ahead, and its chances. */
export function leaderOf({ move, chances }: RankedMove): { side: Side; percent: number } {
  return chances >= 50 ? { side: move.side, percent: chances } : { side: otherSide[move.side], percent: 100 - chances };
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

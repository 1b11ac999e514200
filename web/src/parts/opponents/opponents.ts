// The computer's characters: the levels and Echo, each named by one number. The first screen needs only their faces and names.
import { type Message, message } from "../../core/messages/say";

/** Stands for Echo among the levels, as it does in the tally. */
export const MATCHED = 0;

/** The level that is played, or MATCHED. */
export function opponentOf({ level, match }: { level: number; match?: boolean | undefined }): number {
  return match ? MATCHED : level;
}

/** The settings that choose an opponent. */
export function against(opponent: number): { match: boolean; level?: number } {
  return opponent === MATCHED ? { match: true } : { match: false, level: opponent };
}

const ANIMALS = ["parrot", "chick", "rabbit", "frog", "dog", "panda", "fox", "wolf", "owl", "tiger", "dragon"];

export const LEVEL_COUNT = ANIMALS.length - 1;

export function animalOf(opponent: number): string {
  return ANIMALS[opponent] ?? "dragon";
}

export function opponentName(opponent: number): Message {
  return message("opponent.name", { animal: animalOf(opponent) });
}

/** "Level 3", or for Echo "Matches you". */
export function opponentLevel(level: number): Message {
  return level === MATCHED ? message("opponent.matches-you") : message("play.level", { level });
}

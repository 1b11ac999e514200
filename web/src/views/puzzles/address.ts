// The addresses of the Puzzles place. docs/developers/formats.md lists them.
import type { PuzzleMode, PuzzleTopic } from "../../core/bridge/go.gen";
import type { Route } from "../../core/route";
import { topics } from "../../parts/puzzleThemes";

export const DAILY = "daily";

/** A puzzle that an address asks for. */
export interface Wanted {
  /** It is empty if any puzzle of the topic will do, and `DAILY` for one of today's. */
  id: string;
  easy: boolean;
  topic: PuzzleTopic | undefined;
}

export type Screen =
  | { name: "home" }
  | { name: "run"; mode: PuzzleMode; showsResult: boolean }
  | { name: "missed"; mode: PuzzleMode; number: number }
  | ({ name: "puzzle" } & Wanted);

export function screenOf({ path: [first = "", second, third], query }: Route): Screen {
  if (first === "home") return { name: "home" };
  if (first === "sprint" || first === "climb") {
    if (second === "missed") return { name: "missed", mode: first, number: Number(third) };
    return { name: "run", mode: first, showsResult: second === "result" };
  }
  const topic = topics.find((each) => each === query.get("theme"));
  return { name: "puzzle", id: first, easy: first === DAILY && second === "easy", topic };
}

export function puzzleLink(topic = "", id = ""): string {
  return `#/puzzles${id && `/${id}`}${topic && `?theme=${topic}`}`;
}

export function dailyLink(easy: boolean): string {
  return easy ? "#/puzzles/daily/easy" : "#/puzzles/daily";
}

export function runLink(mode: PuzzleMode): string {
  return `#/puzzles/${mode}`;
}

export function resultLink(mode: PuzzleMode): string {
  return `${runLink(mode)}/result`;
}

/** The missed puzzles of the mode's latest run are numbered from 1. */
export function missedLink(mode: PuzzleMode, number: number): string {
  return `${runLink(mode)}/missed/${number}`;
}

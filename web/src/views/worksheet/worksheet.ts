import { computed, type ReadonlySignal } from "@preact/signals";
import { type Worksheet as Drawn, type PuzzleDifficulty, puzzleSheet, type SheetArgs } from "../../core/bridge/go.gen";
import type { PlainId } from "../../core/messages/say";
import { type Answer, Model } from "../../core/model";
import { navigate, route } from "../../core/route";
import { puzzleFile } from "../../data/files";
import { topics } from "../../parts/puzzleThemes";

export const DIFFICULTIES: Readonly<Record<PuzzleDifficulty, PlainId>> = {
  easy: "worksheet.easy",
  medium: "worksheet.medium",
  hard: "worksheet.hard",
};
export const PAGE_COUNTS = [1, 2, 3, 4, 5];

function numberIn(query: URLSearchParams, name: string): number | undefined {
  const text = query.get(name) ?? "";
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

function wantedBy(query: URLSearchParams): SheetArgs {
  const difficulties = Object.keys(DIFFICULTIES) as PuzzleDifficulty[];
  return {
    topic: topics.find((topic) => topic === query.get("theme")),
    difficulty: difficulties.find((each) => each === query.get("difficulty")) ?? "easy",
    pages: PAGE_COUNTS.find((count) => String(count) === query.get("pages")) ?? 1,
    start: { set: numberIn(query, "set") ?? 1, skip: numberIn(query, "skip") ?? 0 },
  };
}

/** A worksheet. Its address names it, so that the same one can be printed again. */
export class Worksheet extends Model {
  readonly wanted: ReadonlySignal<SheetArgs> = computed(() => wantedBy(route.value.query));
  readonly drawn: ReadonlySignal<Answer<Drawn>> = this.ask((abort) => {
    const wanted = this.wanted.value;
    return puzzleFile.with(() => puzzleSheet(wanted, { signal: abort }));
  });

  /** Another theme or difficulty has other puzzles, so its set is dealt from the top. */
  choosePool(changes: Pick<Partial<SheetArgs>, "topic" | "difficulty">): void {
    this.choose({ ...changes, start: { set: this.wanted.peek().start.set, skip: 0 } });
  }

  choose(changes: Partial<SheetArgs>): void {
    const { topic, difficulty, pages, start } = { ...this.wanted.peek(), ...changes };
    const query = new URLSearchParams({
      ...(topic && { theme: topic }),
      difficulty,
      pages: `${pages}`,
      set: `${start.set}`,
      ...(start.skip > 0 && { skip: `${start.skip}` }),
    });
    navigate(`#/worksheet?${query}`, { replace: true });
  }
}

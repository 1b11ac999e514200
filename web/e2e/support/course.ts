import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { restoreInMe } from "./players";

const FIRST_CHAPTER = new URL("../../../internal/learn/course/chapters/1-first-steps.json", import.meta.url);

/** Restores a backup in which a stage of the first chapter is done, or else the whole chapter with its round. */
export async function restoreCourse(page: Page, stage?: string, slips: Record<string, number> = {}): Promise<void> {
  const { stages } = JSON.parse(readFileSync(FIRST_CHAPTER, "utf8"));
  const exercises = stages.filter(({ id }) => !stage || id === stage).flatMap((each) => each.exercises);
  const deeds: object[] = exercises.map(({ id }) => ({ exercise: { id, slips: slips[id] } }));
  if (!stage) deeds.push({ round: { id: "round", result: "won", level: 1 } });
  const events = deeds.map((deed, index) => ({
    event: { id: `course-${index}`, time: Date.UTC(2026, 2, 14, 12, index), source: "tablet", ...deed },
  }));
  const head = { format: "breakthrough-backup", version: 2, head: { saved: 1, games: 0, sections: {} } };
  await restoreInMe(page, [head, ...events, { end: true }].map((line) => JSON.stringify(line)).join("\n"));
}

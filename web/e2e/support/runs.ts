import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { boardOf } from "./puzzles";
import { buttonOf } from "./round";
import { expect } from "./test";

const PUZZLES = new URL("../../../internal/learn/puzzle/puzzles.tsv", import.meta.url);

/** Blue wins with e6xf7 and f7-g8. After c1-b2 Red wins. */
export const WIN_IN_2 = "7dd5ee4f";

export const scoreOf = (page: Page) => page.getByRole("status", { name: "Score" });
export const timeOf = (page: Page) => page.getByRole("timer", { name: "Time left" });

/** The ID of the puzzle that the saved run is at. */
function currentId(page: Page): Promise<string> {
  return page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.startsWith("breakthrough.run."));
    return JSON.parse(localStorage[key]).run.current;
  });
}

/** Waits until the run asks for a move. */
export async function puzzleShown(page: Page): Promise<void> {
  await page.locator(".speaker-words strong").waitFor({ timeout: 30_000 });
}

export async function startRun(page: Page, mode: string): Promise<void> {
  await page.goto(`#/puzzles/${mode}`);
  await buttonOf(page, "Start").click({ timeout: 30_000 });
  await puzzleShown(page);
}

/** Solves a puzzle of one move, as a run's first ones are, with the answer from the puzzle file. */
export async function solveOne(page: Page, score: number): Promise<void> {
  await puzzleShown(page);
  const id = await currentId(page);
  const lines = readFileSync(PUZZLES, "utf8").split("\n");
  const best = lines.find((line) => line.startsWith(id)).split("\t")[6];
  await boardOf(page).play(best);
  await expect(scoreOf(page)).toContainText(`${score} solved`);
}

/** Changes the run that is being played, by way of a pause, so that a test knows what comes. */
export async function steerRun(page: Page, changes: object): Promise<void> {
  await puzzleShown(page);
  await buttonOf(page, "Pause").click();
  await page.evaluate((given) => {
    const key = Object.keys(localStorage).find((each) => each.startsWith("breakthrough.run."));
    const { run, spent } = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ run: { ...run, ...given }, spent });
  }, changes);
  await page.locator(".run-cover .art").click();
  await puzzleShown(page);
}

/** Plays a Climb that has one puzzle solved, to its third miss. */
export async function finishClimb(page: Page): Promise<void> {
  await startRun(page, "climb");
  await solveOne(page, 1);
  await steerRun(page, { current: WIN_IN_2, missed: ["63d4e4a9", "67d3f60a"] });
  await boardOf(page).play("c1b2");
  await page.getByText("You solved 1 puzzle!").waitFor();
}

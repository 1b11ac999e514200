import type { Page } from "@playwright/test";
import { BoardDriver } from "./board";
import { importFile, openGames, rowsOf } from "./games";

/** Blue has three lines. The comments are Cyrillic, so that a scene does not take them for missing translations. */
const STUDY = `[White "Анна"]
[Black "Борис"]

{Центр} 1. d2-d3 {Крепко} (1. e2-e3 e7-e6 2. e3-e4) (1. a2-a3? {Медленно})
1... d7-d6 (1... c7-c6 2. c2-c3) 2. d3-d4 {[%cal Gd4d5] Готово} *`;

export const studyBoardOf = (page: Page) => new BoardDriver(page, "Study");

/** Imports the study, and opens its practice with no side chosen. */
export async function openPractice(page: Page): Promise<void> {
  await openGames(page);
  await importFile(page, STUDY, /1 game/);
  const address = await rowsOf(page).first().getAttribute("href");
  await page.goto(`#/practise/${address?.split(/[/?]/)[2]}`);
  await page.getByText("Which side are you").waitFor();
}

export async function practiseAsBlue(page: Page): Promise<void> {
  await openPractice(page);
  await page.getByRole("link", { name: "Play Blue" }).click();
  await page.getByText("What does the study play here?").waitFor();
}

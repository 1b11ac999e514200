import type { Page } from "@playwright/test";
import { deleteAll, filterBy, importAs, lostRaces, openGames, openImport, rivalry } from "../support/games";
import { buttonOf } from "../support/round";
import type { Scene } from "../support/scenes";

const PLAYER = "Аня";
const RIVAL = "Константин Длиннофамильный";
const RIVALRY = rivalry(PLAYER, RIVAL);

/** Imports games, and has the coach review them all. */
async function withReviews(page: Page): Promise<void> {
  await importAs(page, PLAYER, `${RIVALRY}\n\n${lostRaces(PLAYER, ["Борис", "Вера", "Глеб", "Даша"])}`);
  await buttonOf(page, "Review these games").click();
  await page.goto("#/insights");
  await page.getByText("15 reviewed games").waitFor({ timeout: 120_000 });
  await page.getByRole("region", { name: "Review many games" }).waitFor({ state: "hidden" });
}

export const scenes: Scene[] = [
  {
    name: "no games, and the ways to import",
    async open(page) {
      await openGames(page);
      await openImport(page);
      await buttonOf(page, "Paste text").click();
    },
  },
  {
    name: "the list",
    async open(page) {
      const others = '[StudyName "Левый фланг"] 1. a3 h6 *\n\n[White "Вера"] [Black "Глеб"] 1. a3 h6 0-1';
      await importAs(page, PLAYER, `${RIVALRY}\n\n${others}`);
      await page.reload();
      await buttonOf(page, "Select").waitFor();
    },
  },
  {
    name: "selecting among losses, after an import",
    async open(page) {
      await importAs(page, PLAYER, RIVALRY);
      await filterBy(page, "As Red");
      await buttonOf(page, "Select").click();
      await page.getByRole("checkbox").first().check();
    },
  },
  {
    name: "the filters",
    async open(page) {
      await importAs(page, PLAYER, RIVALRY);
      await buttonOf(page, "Filters").click();
      await buttonOf(page, "Losses").click();
      await buttonOf(page, "See 3 games").waitFor();
    },
  },
  {
    name: "the bin",
    async open(page) {
      await importAs(page, PLAYER, RIVALRY);
      await deleteAll(page);
      await page.getByRole("link", { name: "Bin (5)" }).click();
      await buttonOf(page, "Restore all").waitFor();
    },
  },
  {
    name: "no insights yet",
    async open(page) {
      await page.goto("#/insights");
      await page.getByRole("link", { name: "Play a round" }).waitFor();
    },
  },
  { name: "insights", open: withReviews },
  {
    name: "the boards of a habit",
    async open(page) {
      await withReviews(page);
      await page.getByRole("region", { name: "What to work on" }).getByRole("link").first().click();
      await page.getByRole("link", { name: "Practise", exact: true }).waitFor();
    },
  },
  {
    name: "an opponent",
    async open(page) {
      await importAs(page, PLAYER, RIVALRY);
      await page.getByRole("navigation", { name: "Opponents" }).getByRole("link").first().click();
      await buttonOf(page, "Make a study").click();
      await page.getByRole("link", { name: "Practise As Red" }).waitFor({ timeout: 60_000 });
    },
  },
];

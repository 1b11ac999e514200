import type { Locator, Page } from "@playwright/test";
import {
  deleteAll,
  deleteGame,
  downloadBy,
  filterBy,
  foundOf,
  gamesIn,
  importFile,
  openGames,
  rowsOf,
} from "./support/games";
import { randomExport } from "./support/records.mjs";
import { buttonOf } from "./support/round";
import { expect, test } from "./support/test";

const DAY_MS = 24 * 60 * 60 * 1000;

const binLinkOf = (page: Page): Locator => page.getByRole("link", { name: /^Bin/ });
const binRowsOf = (page: Page): Locator => page.getByRole("list", { name: "Bin" }).getByRole("listitem");

test("only ticked games that are in the list are deleted, and the bin brings them back", async ({ page }) => {
  await openGames(page);
  await importFile(page, randomExport(5), "Added 5 games");
  await deleteGame(page, "Player");
  await expect(foundOf(page)).toHaveText("4 games");

  await buttonOf(page, "Select").click();
  await buttonOf(page, "Select all").click();
  await expect(buttonOf(page, "Delete 4")).toBeVisible();
  await filterBy(page, "Blue won");
  await expect(foundOf(page)).toHaveText(/^[23] of 4 games/);
  await expect(buttonOf(page, "Delete")).toBeDisabled();
  const found = await page.getByRole("checkbox").count();
  await buttonOf(page, "Select all").click();
  await buttonOf(page, `Delete ${found}`).dblclick();
  await expect(binLinkOf(page)).toHaveText(`Bin (${found + 1})`);

  await page.reload();
  await binLinkOf(page).click();
  await expect(binRowsOf(page).first()).toContainText("30 days left");
  await binRowsOf(page).first().getByRole("button", { name: "Restore" }).click();
  await expect(binRowsOf(page)).toHaveCount(found);
  await buttonOf(page, "Empty the bin").click();
  await expect(page.getByRole("dialog")).toContainText(`Delete ${found} games for good?`);
  await buttonOf(page, "Delete for good").click();
  await expect(page.getByText("The bin is empty.")).toBeVisible();
  await page.getByRole("link", { name: "Back to Games" }).click();
  await expect(foundOf(page)).toHaveText(`${5 - found} games`);
});

test("the bin keeps a game for 30 days, and one that has since been imported again stays one", async ({ page }) => {
  const ann = '[White "Ann"][Black "Bo"] 1. a3';
  const start = Date.now();
  await openGames(page);
  await importFile(page, `${ann} {mine} *\n\n[White "Cy"] 1. b3 *`, "Added 2 games");
  await deleteAll(page);
  await expect(binLinkOf(page)).toHaveText("Bin (2)");
  await importFile(page, `${ann} a6 1-0`, "Added 1 game.");

  await page.clock.setSystemTime(start + 29.5 * DAY_MS);
  await binLinkOf(page).click();
  await expect(binRowsOf(page)).toHaveText([/1 day left/, /1 day left/]);
  await buttonOf(page, "Restore all").click();
  await expect(page.getByText("2 games are back.")).toBeVisible();
  await page.goBack();
  await expect(rowsOf(page)).toHaveText([/Ann.*Blue won/, /Cy/]);
  expect(gamesIn(await downloadBy(page, "Export everything")).join()).toContain("a2-a3 {mine} 1... a7-a6 1-0");

  await deleteAll(page);
  await expect(binLinkOf(page)).toHaveText("Bin (2)");
  await page.clock.setSystemTime(start + 60 * DAY_MS);
  await binLinkOf(page).click();
  await expect(page.getByText("The bin is empty.")).toBeVisible();
});

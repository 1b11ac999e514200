// Go's property test joins two devices. These test that the page asks, stores and shows what Go decides.
import type { Page } from "@playwright/test";
import { chooseFile, deleteGame, downloadBy, importFile, openGames, reportOf, rowsOf } from "./support/games";
import { addTwoPlayers, closeSheet, expectTally, openPlayers, sheetOf, switchTo } from "./support/players";
import { buttonOf, movesOf, openRound, QUICK_WIN, roundLoaded } from "./support/round";
import { fixture } from "./support/stored";
import { expect, test } from "./support/test";

const NAMELESS_PHONE = fixture("v2/phone-backup.jsonl");
const A_GAME = '[White "Ida"] [Black "Olaf"] 1. a2-a3 h7-h6 1-0';

async function addAnnAndBen(page: Page): Promise<void> {
  await openGames(page);
  await addTwoPlayers(page, "Ann", "Ben");
}

test("a nameless backup is asked about once, and a wrong answer is put right", async ({ page }) => {
  await addAnnAndBen(page);
  await chooseFile(page, NAMELESS_PHONE);
  await expect(sheetOf(page).getByLabel("Unnamed player").locator("option:checked")).toHaveText("Ben");
  await sheetOf(page).getByRole("button", { name: "Cancel" }).click();
  await expect(reportOf(page)).toContainText("Cancelled");
  await expect(rowsOf(page)).toHaveCount(0);

  await chooseFile(page, NAMELESS_PHONE);
  await buttonOf(page, "Restore").click();
  await expect(reportOf(page)).toContainText("The progress and games of “Unnamed player” went to Ben.");
  await expect(rowsOf(page).filter({ hasText: "Ben against" }).first()).toBeVisible();
  const count = await rowsOf(page).count();
  await importFile(page, NAMELESS_PHONE, /Added 0 games.*Its progress was already here/);
  await expect(reportOf(page)).not.toContainText("Brought up to date");

  await openPlayers(page);
  await buttonOf(page, "Edit Ben").click();
  await buttonOf(page, "Separate").click();
  await expect(sheetOf(page).locator(".player-choice")).toHaveCount(3);
  await buttonOf(page, "Add a name").click();
  await page.getByText("Listed twice?").click();
  await page.getByLabel("is the same person as").selectOption("Ann");
  await buttonOf(page, "Make them one player").click();
  await expect(sheetOf(page).locator(".player-choice")).toHaveText(["Ann", "Ben Playing now"]);
  await closeSheet(page);
  await openGames(page);
  await expect(rowsOf(page)).toHaveCount(0);
  await switchTo(page, "Ann");
  await expect(rowsOf(page)).toHaveCount(count);
});

test("a backup does not put a round that has since been won back on the board", async ({ page, board }) => {
  await openRound(page, { moves: QUICK_WIN.slice(0, -5) });
  await page.goto("#/progress");
  const backup = await downloadBy(page, "Export everything");
  await page.goto("#/");
  await board.play("b7c8");
  await buttonOf(page, "New round").click();
  await openGames(page);
  await importFile(page, backup, "Added 0 games");
  await expect(rowsOf(page)).toHaveText([/You won/]);
  await page.goto("#/");
  await expect(movesOf(page)).toHaveCount(0);
  await expectTally(page, ["You 1 – 0 Pip"]);
});

test("a clock that is far ahead does not empty the bin", async ({ page }) => {
  await openGames(page);
  await importFile(page, A_GAME, "1 game");
  await deleteGame(page, "Ida");
  const bin = page.getByRole("link", { name: "Bin (1)" });
  await expect(bin).toBeVisible();
  const now = Date.now();
  for (const time of [now + 400 * 86_400_000, now]) {
    await page.clock.setFixedTime(time);
    await page.reload();
    await openGames(page);
    await expect(bin).toHaveCount(time === now ? 1 : 0);
  }
});

test("games and progress outlive the session that knew their player", async ({ page }) => {
  await addAnnAndBen(page);
  await switchTo(page, "Ann");
  await importFile(page, A_GAME, "1 game");
  await page.goto("#/");
  await page.addInitScript(() => localStorage.clear());
  await page.reload();
  await roundLoaded(page);
  await page.goto("#/progress");
  await expect(page.getByRole("heading", { name: "Ann" })).toBeVisible();
  await openGames(page);
  await expect(rowsOf(page)).toHaveText([/^Ida against Olaf/]);
});

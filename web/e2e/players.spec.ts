import type { Page } from "@playwright/test";
import { deleteAll, downloadBy, importFile, openGames, restoreAsSuggested, rowsOf } from "./support/games";
import { closeSheet, givePlayer, playerButtonOf, ratedBackup, sheetOf, switchTo } from "./support/players";
import {
  buttonOf,
  movesOf,
  openRound,
  QUICK_WIN,
  radioOf,
  resign,
  roundLoaded,
  skipThinkingPause,
  statusOf,
} from "./support/round";
import { BoardDriver, expect, expectAccessible, test } from "./support/test";

const NEARLY_WON = QUICK_WIN.slice(0, -5);
const IMPORTED = '[White "Ida"] [Black "Olaf"] 1. a2-a3 h7-h6 1-0';

const tallyOf = (page: Page) => page.locator(".tally li");
const changesOf = (page: Page) => page.locator(".changes li");

async function goPlay(page: Page): Promise<void> {
  await page.goto("#/");
  await roundLoaded(page);
}

async function loseARound(page: Page): Promise<void> {
  await new BoardDriver(page).play("h2h3");
  await expect(movesOf(page)).toHaveCount(2);
  await resign(page);
}

/** What each player has: their tally, their games, and their puzzles. */
async function expectApart(
  page: Page,
  players: Record<string, { tally: RegExp; games: RegExp[]; puzzles: string }>,
): Promise<void> {
  for (const [name, { tally, games, puzzles }] of Object.entries(players)) {
    await goPlay(page);
    await switchTo(page, name);
    await expect(tallyOf(page).filter({ hasText: /[1-9] ·|Computer [1-9]/ })).toHaveText([tally]);
    await openGames(page);
    await expect(rowsOf(page)).toHaveText(games);
    await page.goto("#/puzzles");
    await expect(page.getByRole("region", { name: "Your progress" })).toContainText(puzzles);
  }
}

test("players stay apart through a backup and a restore, also beside another device's first player", async ({
  page,
  board,
  browser,
  baseURL,
}) => {
  test.slow();
  await page.addInitScript(() => {
    if (location.protocol === "about:" || localStorage.getItem("seeded")) return;
    localStorage.setItem("breakthrough.puzzles", '{"version":1,"rating":1234,"results":{},"streak":0}');
  });
  await openRound(page, { moves: NEARLY_WON });
  await board.play("b7c8");
  await expect(changesOf(page)).toHaveText(["New star: you beat Pip!"]);
  await playerButtonOf(page).click();
  await givePlayer(page, "Add a name", "Ann", "Koala");
  await givePlayer(page, "Add a player", " ann");
  await expect(sheetOf(page).getByRole("alert").first()).toHaveText("Another player here already has that name.");
  await expectAccessible(page, "dialog");
  await buttonOf(page, "Cancel").click();
  await givePlayer(page, "Add a player", "<b>Ben");
  await givePlayer(page, "Edit <b>Ben", "Ben");
  await closeSheet(page);
  await loseARound(page);
  await openGames(page);
  await importFile(page, IMPORTED, "1 game");
  const Ann = { tally: /Level 1 You 1 · Computer 0/, games: [/^Ann against Pip/], puzzles: "1234" };
  const Ben = {
    tally: /Level 2 You 0 · Computer 1/,
    games: [/^Ida against Olaf/, /^Ben against Clover/],
    puzzles: "400",
  };
  await expect(rowsOf(page)).toHaveText(Ben.games);
  const backup = await downloadBy(page, "Export everything");

  const other = await (await browser.newContext({ baseURL })).newPage();
  await openRound(other);
  await loseARound(other);
  await playerButtonOf(other).click();
  await givePlayer(other, "Add a name", "Cy");
  await closeSheet(other);
  await openGames(other);
  await restoreAsSuggested(other, backup, /3 games.*New players, each with their own games: Ann and Ben/);
  await importFile(other, backup, "already");
  const Cy = { tally: /Level 2 You 0 · Computer 1/, games: [/^Cy against Clover/], puzzles: "400" };
  await expectApart(other, { Ann, Ben, Cy });
  await other.context().close();

  const fresh = await (await browser.newContext({ baseURL })).newPage();
  await openGames(fresh);
  await importFile(fresh, backup, "3 games");
  await playerButtonOf(fresh).click();
  await expect(sheetOf(fresh).locator(".choice")).toHaveText(["Ann", "Ben Playing now"]);
  await closeSheet(fresh);
  await expectApart(fresh, { Ann, Ben });
  await openGames(fresh);
  await deleteAll(fresh);
  await expect(fresh.getByRole("link", { name: "Bin (2)" })).toBeVisible();
  await switchTo(fresh, "Ann");
  await expect(rowsOf(fresh)).toHaveText(Ann.games);
  await expect(fresh.getByRole("link", { name: /^Bin/ })).toHaveCount(0);
  await fresh.context().close();
});

test("a round waits for its player through a switch in another tab, a removal and a reload", async ({
  page,
  board,
  context,
}) => {
  await openRound(page, { moves: NEARLY_WON });
  const tab = await context.newPage();
  await goPlay(tab);
  await playerButtonOf(tab).click();
  await givePlayer(tab, "Add a player", "Ben");
  await expect(page.locator(".player.bottom")).toContainText("Ben");
  await expect(movesOf(page)).toHaveCount(0);
  await givePlayer(tab, "Add a name", "Ann");
  await buttonOf(tab, "Edit Ann").click();
  await buttonOf(tab, "Remove this player").click();
  await expect(sheetOf(tab).locator(".choice")).toHaveText([/Ben/]);
  await tab.close();

  await page.reload();
  await playerButtonOf(page).click();
  await page.getByText("Removed players (1)").click();
  await buttonOf(page, "Bring back Ann").click();
  await expectAccessible(page, "dialog");
  await closeSheet(page);
  await switchTo(page, "Ann");
  await board.play("b7c8");
  await expect(tallyOf(page).first()).toContainText("You 1 · Computer 0");
  await switchTo(page, "Ben");
  await expect(tallyOf(page)).toHaveCount(0);
});

test("two named players keep a score, and Rematch swaps their colours", async ({ page, board }) => {
  await openRound(page);
  await radioOf(page, "Two players").check();
  await page.locator("#opponent").click();
  await buttonOf(page, "Add my name").waitFor();
  await expect(buttonOf(page, "Add a player")).toHaveCount(0);
  await givePlayer(page, "Add my name", "Ann");
  await givePlayer(page, "Add a player", "Ben");
  await buttonOf(page, "Done").click();
  await board.play(QUICK_WIN);
  await expect(changesOf(page)).toHaveText(["Ann 1 · Ben 0"]);
  await expect(statusOf(page)).toContainText("Blue wins well played, Ann!");
  await buttonOf(page, "Rematch").click();
  await expect(page.locator(".player.bottom")).toContainText("Ann Red");
  await board.play("a2a3");
  await resign(page);
  await expect(changesOf(page)).toHaveText(["Ben 1 · Ann 1"]);
  await switchTo(page, "Ben");
  await openGames(page);
  await expect(rowsOf(page)).toHaveText([/^Ben against Ann/, /^Ann against Ben/]);
});

test("a rating shows once it means something, and follows unhelped rounds against Match me", async ({
  page,
  board,
}) => {
  await skipThinkingPause(page);
  await openGames(page);
  await importFile(page, ratedBackup("WLW"), /./);
  await page.goto("#/progress");
  await expect(page.getByRole("progressbar", { name: "On the way to a rating" })).not.toHaveAttribute("value", "0");
  await expect(page.locator(".rating-figure")).toHaveCount(0);
  await openGames(page);
  await page.reload();
  await importFile(page, ratedBackup("WLWLWLWWLWLW"), /./);
  await page.goto("#/progress");
  const rating = await page.locator(".rating-figure").innerText();
  await expect(page.getByRole("img", { name: `to ${rating} in` })).toBeVisible();
  await page.getByText("Latest rated rounds").click();
  await expect(page.getByRole("row").nth(1)).toContainText(`Won against Echo${rating}`);
  await expectAccessible(page);

  await buttonOf(page, "Play Match me").click();
  await expect(page.locator(".player.top")).toContainText("Echo Match me");
  await loseARound(page);
  await expect(changesOf(page)).toHaveText([/^Rating \d+ \(−\d+\)$/]);
  const [afterLoss] = /\d+/.exec(await changesOf(page).innerText());
  await buttonOf(page, "Undo").click();
  await expect(page.locator(".player.bottom")).toContainText(`Blue · ${afterLoss}`);

  // Reviewing a round that was put aside is help, should it be brought back.
  await buttonOf(page, "New round").click();
  await board.play("a2a3");
  await expect(movesOf(page)).toHaveCount(2);
  await buttonOf(page, "New round").click();
  await openGames(page);
  await expect(rowsOf(page)).toHaveCount(2);
  await page
    .getByRole("button", { name: /^Review/ })
    .first()
    .click();
  await page.getByRole("grid").waitFor();
  await goPlay(page);
  await buttonOf(page, "Bring it back").click();
  await resign(page);
  await expect(changesOf(page)).toHaveText(["Not rated: you had help"]);

  await page.locator(".player.top").click({ position: { x: 60, y: 10 } });
  await expect(sheetOf(page).getByRole("button", { name: /^Clover Level 2/ })).toContainText("Rated 660.");
  await expect(sheetOf(page).getByRole("listitem")).toHaveCount(11);
  await sheetOf(page)
    .getByRole("button", { name: /^Frost Level 7/ })
    .click();
  await expect(page.locator(".player.top")).toContainText("Frost Level 7");
  await expect(movesOf(page)).toHaveCount(0);
});

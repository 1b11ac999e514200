import type { Page } from "@playwright/test";
import { deleteAll, downloadBy, importFile, openGames, restoreAsSuggested, rowsOf } from "./support/games";
import {
  closeSheet,
  givePlayer,
  inMe,
  openPlayers,
  ratedBackup,
  restoreInMe,
  sheetOf,
  switchTo,
  tallyOf,
} from "./support/players";
import {
  buttonOf,
  inTerms,
  movesOf,
  openRound,
  opponentButtonOf,
  QUICK_WIN,
  resign,
  roundLoaded,
  skipThinkingPause,
  statusOf,
} from "./support/round";
import { BoardDriver, expect, expectAccessible, test } from "./support/test";

const NEARLY_WON = QUICK_WIN.slice(0, -5);
const IMPORTED = '[White "Ida"] [Black "Olaf"] 1. a2-a3 h7-h6 1-0';

const bylineOf = (page: Page) => page.locator(".play .byline");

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
  players: Record<string, { tally: string; games: RegExp[]; puzzles: string }>,
): Promise<void> {
  for (const [name, { tally, games, puzzles }] of Object.entries(players)) {
    await page.goto("#/progress");
    await switchTo(page, name);
    await expect(tallyOf(page)).toHaveText([tally]);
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
    localStorage.setItem("breakthrough.puzzles", '{"version":1,"rating":1234,"results":{"4d3a5e28":true},"streak":0}');
  });
  await openRound(page, { moves: NEARLY_WON });
  await board.play("b7c8");
  await expect(statusOf(page)).toContainText("You beat Pip!");
  await openPlayers(page);
  await givePlayer(page, "Add a name", "Ann", "Koala");
  await givePlayer(page, "Add a player", " ann");
  await expect(sheetOf(page).getByRole("alert").first()).toHaveText("Another player here already has that name.");
  await buttonOf(page, "Cancel").click();
  await givePlayer(page, "Add a player", "<b>Ben");
  await givePlayer(page, "Edit <b>Ben", "Ben");
  await closeSheet(page);
  await goPlay(page);
  await loseARound(page);
  await openGames(page);
  await importFile(page, IMPORTED, "1 game");
  const Ann = { tally: "You 1 – 0 Pip", games: [/Ann against Pip/], puzzles: "1234" };
  const Ben = {
    tally: "You 0 – 1 Clover",
    games: [/Ida against Olaf/, /Ben against Clover/],
    puzzles: "400",
  };
  await expect(rowsOf(page)).toHaveText(Ben.games);
  const backup = await inMe(page, () => downloadBy(page, "Export everything"));

  const other = await (await browser.newContext({ baseURL })).newPage();
  await openRound(other);
  await loseARound(other);
  await openPlayers(other);
  await givePlayer(other, "Add a name", "Cy");
  await closeSheet(other);
  await openGames(other);
  await restoreAsSuggested(other, backup, /3 games.*New players, each with their own games: Ann and Ben/);
  await importFile(other, backup, "already");
  const Cy = { tally: "You 0 – 1 Clover", games: [/Cy against Clover/], puzzles: "400" };
  await expectApart(other, { Ann, Ben, Cy });
  await other.context().close();

  const fresh = await (await browser.newContext({ baseURL })).newPage();
  await openGames(fresh);
  await importFile(fresh, backup, "3 games");
  await openPlayers(fresh);
  await expect(sheetOf(fresh).locator(".player-choice")).toHaveText(["Ann", "Ben Playing now"]);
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
  await openPlayers(tab);
  await givePlayer(tab, "Add a player", "Ben");
  await expect(movesOf(page)).toHaveCount(0);
  await givePlayer(tab, "Add a name", "Ann");
  await buttonOf(tab, "Edit Ann").click();
  await buttonOf(tab, "Remove this player").click();
  await expect(sheetOf(tab).locator(".player-choice")).toHaveText([/Ben/]);
  await tab.close();

  await page.reload();
  await openPlayers(page);
  await page.getByText("Removed players (1)").click();
  await buttonOf(page, "Bring back Ann").click();
  await closeSheet(page);
  await switchTo(page, "Ann");
  await expect(buttonOf(page, "Switch player")).toBeFocused();
  await goPlay(page);
  await board.play("b7c8");
  await page.goto("#/progress");
  await expect(tallyOf(page)).toHaveText(["You 1 – 0 Pip"]);
  await buttonOf(page, "Start counting again").click();
  await expect(tallyOf(page)).toHaveCount(0);
  await buttonOf(page, "Put it back").click();
  await expect(tallyOf(page)).toHaveText(["You 1 – 0 Pip"]);
  await switchTo(page, "Ben");
  await expect(page.getByRole("heading", { name: "Your story starts here" })).toBeVisible();
  await expect(tallyOf(page)).toHaveCount(0);
});

test("two named players keep a score, and Rematch swaps their colours", async ({ page, board }) => {
  await openRound(page);
  await inTerms(page, async (sheet) => {
    await sheet.getByRole("radio", { name: "Two players" }).check();
    await buttonOf(page, "Add my name").waitFor();
    await expect(buttonOf(page, "Add a player")).toHaveCount(0);
    await givePlayer(page, "Add my name", "Ann");
    await givePlayer(page, "Add a player", "Ben");
  });
  await board.play(QUICK_WIN);
  await expect(bylineOf(page)).toContainText(/Ann\s*1.*Ben\s*0/);
  await expect(statusOf(page)).toContainText("Ann wins");
  await buttonOf(page, "Rematch").click();
  await board.play("a2a3");
  await resign(page);
  await expect(bylineOf(page)).toContainText(/Ben\s*1.*Ann\s*1/);
  await switchTo(page, "Ben");
  await openGames(page);
  await expect(rowsOf(page)).toHaveText([/Ben against Ann/, /Ann against Ben/]);
});

test("a strength shows once it means something, and follows unhelped rounds against Echo", async ({ page, board }) => {
  const heading = page.getByRole("heading", { name: /^Strength \d+/ });
  const strength = async () => Number((await heading.innerText()).replace("Strength ", ""));
  await skipThinkingPause(page);
  await restoreInMe(page, ratedBackup("WLW"));
  await expect(page.getByRole("progressbar", { name: "Finding your strength" })).not.toHaveAttribute("value", "0");
  await expect(heading).toHaveCount(0);
  await buttonOf(page, "Play Echo").click();
  await expect(opponentButtonOf(page)).toHaveAccessibleName("Opponent: Echo");

  await restoreInMe(page, ratedBackup("WLWLWLWWLWLW"));
  const before = await strength();
  await expect(page.getByRole("img", { name: `to ${before} in` })).toBeVisible();
  await buttonOf(page, "Latest rounds").click();
  await expect(page.getByRole("row").nth(1)).toContainText(`Won against Echo${before}`);
  await expectAccessible(page, "dialog");

  await goPlay(page);
  await loseARound(page);
  await expect(page.locator(".strength")).toContainText("▼");
  const afterLoss = await inMe(page, strength);
  expect(afterLoss).toBeLessThan(before);
  await buttonOf(page, "Undo").click();
  expect(await inMe(page, strength)).toBe(afterLoss);

  // Reviewing a round that was put aside is help, should it be brought back.
  await buttonOf(page, "New round").click();
  await board.play("a2a3");
  await expect(movesOf(page)).toHaveCount(2);
  await buttonOf(page, "New round").click();
  await openGames(page);
  await expect(rowsOf(page)).toHaveCount(2);
  await rowsOf(page).filter({ hasText: "Unfinished" }).click();
  await page.getByRole("link", { name: "Review", exact: true }).click();
  await page.getByRole("status", { name: "Review status" }).waitFor({ state: "attached" });
  await page.getByRole("grid").waitFor();
  await goPlay(page);
  await buttonOf(page, "Bring it back").click();
  await resign(page);
  await expect(statusOf(page)).toContainText("Red wins");
  expect(await inMe(page, strength)).toBe(afterLoss);
});

// Faults that lay between two views.
import { analysisBoardOf, deleteGame, downloadBy, goToView, importFile, openGames, rowsOf } from "./support/games";
import { buttonOf, openRound, QUICK_WIN, savedRound } from "./support/round";
import { expect, test } from "./support/test";

test("an offer to undo leaves with its board, and a deleted game's address leads to the bin", async ({ page }) => {
  await openGames(page);
  await importFile(page, '[White "Ann"] 1. a3 h6 1-0\n\n[White "Bo"] 1. b3 1-0\n\n[White "Cy"] 1. c3 1-0', "Added 3");
  await rowsOf(page).first().click();
  await analysisBoardOf(page).play("d2d3");
  await buttonOf(page, "Delete from here").click();
  await expect(page.getByText("Moves deleted.")).toBeVisible();
  await goToView(page, "My games");
  await expect(page.getByText("Moves deleted.")).toHaveCount(0, { timeout: 2000 });

  await deleteGame(page, "Ann");
  await expect(page.getByText("Deleted 1 game.")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("alert")).toHaveText("This game was deleted, and is in the bin.");
  await page.getByRole("link", { name: "Open the bin" }).click();
  await expect(page.getByRole("button", { name: "Restore Ann" })).toBeVisible();
});

test("My games and a restore tell of rounds that are going on, and of a tally that stays reset", async ({
  page,
  board,
}) => {
  await openRound(page, { computer: false, moves: "a2a3 h7h6" });
  await goToView(page, "My games");
  await expect(page.getByText("The round you’re playing will come here")).toBeVisible();
  await page.goto("#/analysis/round");
  await page.getByRole("textbox", { name: /^Comment/ }).fill("Even");
  await expect(page.getByText("Saved in your games.")).toBeVisible();
  await goToView(page, "Play");
  await board.play("a3a4");
  await goToView(page, "My games");
  await expect(rowsOf(page)).toHaveText([/Unfinished · 2 moves/]);

  await goToView(page, "Play");
  await board.play(QUICK_WIN.slice(15));
  await buttonOf(page, "New round").click();
  await board.play("e2e3");
  await goToView(page, "My games");
  const backup = await downloadBy(page, "Export everything");
  await goToView(page, "Me");
  await buttonOf(page, "Start counting again").click();
  await goToView(page, "My games");
  await importFile(page, backup, "The tally that you reset stays reset.");
  const { id } = await savedRound(page);
  await importFile(page, backup.replaceAll(id, "other"), "Also added its latest round");
});

test("a double click on Skip skips none", async ({ page }) => {
  const status = page.getByRole("status", { name: "Puzzle status" });
  await page.goto("#/puzzles");
  await expect(status).toContainText("to move");
  const first = page.url();
  await buttonOf(page, "Skip").dblclick({ delay: 60 });
  await expect(page).toHaveURL((url) => url.href !== first && /puzzles\/\w+/.test(url.hash));
  await page.goBack();
  await expect(page).toHaveURL(first);
});

import { downloadBy, gamesIn, openGames } from "./support/games";
import { buttonOf, inTerms, movesOf, openRound, resign, SAVE_KEY, selectTerm } from "./support/round";
import { expect, test } from "./support/test";

test("a handicap round is set up at once, counts for nothing, and is stored, reviewed and exported", async ({
  page,
  board,
}) => {
  await openRound(page);
  await selectTerm(page, "Handicap", "4 pieces");
  expect((await board.squaresWith("Red piece")).filter((square) => square[1] === "7")).toEqual([
    "b7",
    "d7",
    "e7",
    "g7",
  ]);
  await board.play("a2a3");
  await expect(movesOf(page)).toHaveCount(2);
  await inTerms(page, (sheet) => sheet.getByRole("group", { name: "Who starts with fewer" }).getByLabel("You").check());
  expect(await board.squaresWith("Blue piece")).toHaveLength(12);
  await buttonOf(page, "Bring it back").click();
  await expect(movesOf(page)).toHaveCount(2);
  expect(await board.squaresWith("Blue piece")).toHaveLength(16);

  await resign(page);
  const { log } = await page.evaluate((key) => JSON.parse(localStorage[key]), SAVE_KEY);
  expect(JSON.stringify(log)).not.toMatch(/"lost"|"losses":1/);
  await buttonOf(page, "Review").click();
  await expect(page.getByText("The review is ready")).toBeAttached({ timeout: 40_000 });
  await expect(page.locator("#app [aria-label*='Red piece']")).toHaveCount(12);

  await openGames(page);
  const { game } = JSON.parse(gamesIn(await downloadBy(page, "Export everything"))[0]);
  expect(game.terms).toEqual({ handicap: [0, 4] });
  expect(game.pgn).toContain('[FEN "pppppppp/1p1pp1p1/8/8/8/8/PPPPPPPP/PPPPPPPP w');
  await page.goto("#/");
  await buttonOf(page, "New round").click();
  expect(await board.squaresWith("Red piece")).toHaveLength(12);
});

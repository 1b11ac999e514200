import { execFileSync } from "node:child_process";
import type { Locator, Page } from "@playwright/test";
import { reviewFromBoard } from "./support/analysis";
import { importFile, openGames, rowsOf } from "./support/games";
import { movesOf, openRound, RACE } from "./support/round";
import { expect, test } from "./support/test";

test.use({ permissions: ["clipboard-read"] });

const listOf = (page: Page): Locator => page.getByRole("region", { name: "Moves", exact: true });

/** Selects a list, copies it, and returns what the reader makes of the clipboard, as PGN on one line. */
async function readBack(list: Locator): Promise<string> {
  await list.selectText();
  await list.page().keyboard.press("ControlOrMeta+c");
  const input = await list.page().evaluate(() => navigator.clipboard.readText());
  const pgn = execFileSync("go", ["run", "../cmd/breakthrough", "convert", "-", "--to", "pgn"], { input });
  return pgn.toString().replace(/\s+/g, " ").trim();
}

test("the moves of a round read back", async ({ page }) => {
  await openRound(page, { computer: false, moves: "d2d3 e7e6 d3d4 e6e5 d4e5" });
  await expect(movesOf(page)).toHaveCount(5);
  expect(await readBack(listOf(page))).toBe(
    '[Result "*"] [Variant "breakthrough"] 1. d2-d3 e7-e6 2. d3-d4 e6-e5 3. d4xe5 *',
  );
});

test("the analysis board's moves, and their printed page, read back with their comments and variations", async ({
  page,
}) => {
  const moves =
    "{Before} 1. a2-b3! {Not a2-a3} 1... h7-g6 (1... e7-e6 {Solid} 2. d2-d3 (2. c2-c3) 2... a7-a6 3. h2-h3 b7-b6) 2. c2-c3 $14";
  await openGames(page);
  await importFile(page, `${moves} 1-0`, "Added 1");
  await rowsOf(page).click();
  expect(await readBack(listOf(page))).toContain(`[Result "1-0"] [Variant "breakthrough"] ${moves}`);
  await page.setViewportSize({ width: 375, height: 553 });
  expect(await readBack(listOf(page))).toContain(moves);
  await page.emulateMedia({ media: "print" });
  expect(await readBack(page.locator(".printed-game"))).toContain(`${moves.replace("{", "")} 1-0`);
});

test("a reviewed game from its own start reads back with its marks", async ({ page }) => {
  const game = `[FEN "${RACE}"] 1. b1-b2?? h3-h2 2. a6-a7 h2-h1`;
  await openGames(page);
  await importFile(page, game.replace("??", ""), "Added 1");
  await rowsOf(page).click();
  await reviewFromBoard(page);
  expect(await readBack(listOf(page))).toContain(game);
  await page.emulateMedia({ media: "print" });
  expect((await readBack(page.locator(".printed-game"))).replace(/\{.*?\} (1\.\.\. )?/g, "")).toContain(game);
});

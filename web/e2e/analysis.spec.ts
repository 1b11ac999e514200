import type { Page } from "@playwright/test";
import { analysisBoardOf, downloadBy, importFile, openGames, placeOf, rowsOf, watchWorkers } from "./support/games";
import { buttonOf, movesOf, radioOf, saveOf, statusOf, storeSave } from "./support/round";
import { BoardDriver, expect, expectAccessible, expectNoSidewaysScroll, phone, test } from "./support/test";

const treeOf = (page: Page) => page.getByRole("region", { name: "Moves" });
const linesOf = (page: Page) => page.getByRole("list", { name: "Best lines" }).getByRole("button");

/** The searches that were asked for and not cancelled. */
function searchesRunning(page: Page) {
  return page.evaluate(() => {
    const cancelled = (id) => globalThis.sent.some((each) => each.kind === "cancel" && each.id === id);
    // A search that came before the network was refused, and sent again.
    const sent = globalThis.sent.slice(globalThis.sent.findIndex(({ name }) => name === "wide.load"));
    return sent.filter(({ id, name }) => name === "analysis.search" && !cancelled(id)).length;
  });
}

test("step by keys, try variations, see the openings, and share without harming the round", async ({ page }) => {
  await storeSave(page, saveOf({ computer: false, moves: "d2d3" }));
  // As on plain HTTP, where copying takes the older way.
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    addEventListener("copy", (event) =>
      Object.assign(globalThis, { copied: event.clipboardData.getData("text/plain") }),
    );
  });
  await openGames(page);
  await importFile(page, '[White "Ann"] 1. a2b3! {<b>bold</b>} h7g6 2. c3 1-0\n1. h2g3 a7b6 0-1\n1. d3 *', "Added 3");
  await rowsOf(page).first().click();
  const openings = page.getByRole("region", { name: "Openings" }).locator(".played tbody tr");
  await expect(openings).toHaveText([/a2-b3 or h2-g3\s*2\s*50%\s*50%/, /d2-d3 or e2-e3\s*1\s*0%\s*0%/]);
  await page.getByRole("checkbox", { name: "Engine" }).uncheck();

  await page.keyboard.press("End");
  await expect(placeOf(page)).toContainText("2. Blue moved c2 to c3. Red to move");
  await page.keyboard.press("ArrowLeft");
  await buttonOf(page, "Back").click();
  await expect(placeOf(page)).toContainText("<b>bold</b>");
  await expect(openings).toHaveText([/h7-g6\s*2/]);

  const board = analysisBoardOf(page);
  await board.play("e7e5");
  await expect(page.getByText("Pieces move one square at a time")).toBeVisible();
  await board.tap("e6");
  await expect(placeOf(page)).toContainText("Variation, 1… Red moved e7 to e6");
  await page.keyboard.press("ArrowUp");
  await expect(placeOf(page)).toContainText("1… Red moved h7 to g6");
  await page.keyboard.press("ArrowDown");
  await expect(placeOf(page)).toContainText("e7 to e6");
  await board.play("d2d3", "keyboard");
  await expect(placeOf(page)).toContainText("Variation, 2. Blue moved d2 to d3");
  await page.reload();
  await expect(placeOf(page)).toContainText("Variation, 2. Blue moved d2 to d3");
  await expect(page.getByRole("checkbox", { name: "Engine" })).not.toBeChecked();

  const copy = async (button: string) => {
    await buttonOf(page, button).click();
    return page.evaluate(() => globalThis.copied);
  };
  const pgn = await downloadBy(page, "Download game");
  expect(pgn).toContain("1. a2-b3! {<b>bold</b>} 1... h7-g6 (1... e7-e6 2. d2-d3) 2. c2-c3 1-0");
  expect(await downloadBy(page, "Download for Fairy-Stockfish (SAN)")).toContain("Phg6 (1... Pee6 2. Pdd3)");
  expect(await copy("Copy game")).toBe(pgn);
  expect(await copy("Copy position")).toBe("pppppppp/pppp1ppp/4p3/8/8/1P1P4/1PP1PPPP/PPPPPPPP b - - 0 1");
  const link = await copy("Copy link");
  await buttonOf(page, "Back").click();
  await buttonOf(page, "Delete from here").click();
  await expect(treeOf(page)).not.toContainText("e7-e6");

  await page.goto(link.replace(/.{9}&at.*/, ""));
  await expect(page.getByRole("alert")).toContainText("The link is damaged or cut short");
  await page.goto(link);
  await expect(placeOf(page)).toContainText("Variation, 2. Blue moved d2 to d3");
  await expect(page.getByRole("heading", { name: "Ann v Red" })).toBeVisible();
  await page.goto(link.replace(/&at.*/, "&at=2"));
  await expect(placeOf(page)).toContainText("1… Red moved h7 to g6");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(movesOf(page)).toHaveText(["d2-d3"]);
});

test("the engine deepens, and stops when it cannot be seen", async ({ page }) => {
  await watchWorkers(page);
  await page.goto("#/analysis");
  await expect(linesOf(page)).toHaveCount(3, { timeout: 30_000 });
  await expect(page.locator(".analysis .board-arrows path")).toHaveCount(3);
  const depth = async () =>
    Number(/Depth (\d+)/.exec(await page.getByRole("region", { name: "Engine" }).textContent())[1]);
  const first = await depth();
  await expect.poll(depth, { timeout: 20_000 }).toBeGreaterThan(first);

  for (const hidden of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await expect.poll(() => searchesRunning(page)).toBe(hidden ? 0 : 1);
  }
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect.poll(() => searchesRunning(page)).toBe(0);
});

test.describe("at 320 px, by touch, in the dark", () => {
  test.use({ ...phone, viewport: { width: 320, height: 640 }, colorScheme: "dark" });

  test("set up a position, see why others are impossible, and play on from it", async ({ page, board }) => {
    await page.goto("#/analysis?setup=");
    const setUp = new BoardDriver(page, "Set-up board");
    const status = page.getByRole("status", { name: "Set-up status" });
    await expect(status).toHaveText("This position can be played.", { timeout: 30_000 });
    await setUp.tap("d4", "touch");
    await expect(status).toContainText("Blue has 17 pieces");
    await expect(buttonOf(page, "Analyse")).toBeDisabled();
    await buttonOf(page, "Clear the board").tap();
    for (const square of ["b6", "c8"]) await setUp.tap(square, "touch");
    await radioOf(page, "Red").first().tap();
    for (const square of ["g5", "h1"]) await setUp.tap(square, "touch");
    await page.reload();
    await expect(status).toContainText("Both sides have a piece on the far row");
    expect(await setUp.squaresWith("not possible")).toEqual(["c8", "h1"]);
    await expectAccessible(page);
    await page.getByLabel("Or paste").fill("ppppp/ppppp/5/PPPPP/PPPPP w");
    await buttonOf(page, "Open").tap();
    await expect(page.getByRole("alert")).toContainText("5×5");
    await radioOf(page, "Red").first().tap();
    for (const square of ["h1", "c8", "c8"]) await setUp.tap(square, "touch");
    await expect(page.locator(".set-up-panel[aria-busy=false]")).toContainText("can be played");
    await buttonOf(page, "Analyse").tap();

    await expect(linesOf(page).first()).toContainText("Blue in 2");
    await expect(page.getByRole("meter", { name: "Winning chances" })).toHaveAttribute("aria-valuenow", "100");
    await linesOf(page).first().tap();
    await expect(placeOf(page)).toContainText("1. Blue moved b6");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await buttonOf(page, "Start").tap();
    await buttonOf(page, "Play the computer").tap();
    await expect(statusOf(page)).toContainText("your turn");
    expect(await board.squaresWith("Red piece")).toEqual(["g5"]);
  });
});

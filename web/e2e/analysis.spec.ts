import type { Page } from "@playwright/test";
import { downloadShared, positionAt, reviewFromBoard, share, tabOf, WON_FOR_BLUE } from "./support/analysis";
import { analysisBoardOf, importFile, lostRaces, openGames, placeOf, rowsOf, watchWorkers } from "./support/games";
import { buttonOf, movesOf, radioOf, saveOf, statusOf, storeSave } from "./support/round";
import { BoardDriver, expect, phone, test } from "./support/test";

const treeOf = (page: Page) => page.getByRole("region", { name: "Moves" });
const linesOf = (page: Page) => page.getByRole("list", { name: "Best lines" }).getByRole("listitem");
const proofOf = (page: Page) => page.getByRole("status", { name: "Proof" });
const scoresOf = (page: Page) => page.locator(".score");

/** How many searches the page asks for in the next moment. */
async function searchesSoon(page: Page) {
  const count = () => page.evaluate(() => globalThis.sent.filter(({ name }) => name === "analysis.deepen").length);
  const before = await count();
  await page.waitForTimeout(400);
  return (await count()) - before;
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
  await page.getByRole("checkbox", { name: "Engine" }).uncheck();
  await tabOf(page, "Openings").click();
  const openings = page.getByRole("region", { name: "Openings" }).locator(".played tbody tr");
  await expect(openings).toHaveText([/a2-b3 or h2-g3\s*2\s*50%\s*50%/, /d2-d3 or e2-e3\s*1\s*0%\s*0%/]);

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
  await tabOf(page, "Board").click();
  await expect(placeOf(page)).toContainText("Variation, 2. Blue moved d2 to d3");
  await expect(page.getByRole("checkbox", { name: "Engine" })).not.toBeChecked();

  const copy = async (button: string) => {
    await page.evaluate(() => delete globalThis.copied);
    await share(page, button);
    return (await page.waitForFunction(() => globalThis.copied)).jsonValue();
  };
  const pgn = await downloadShared(page, "Download game");
  expect(pgn).toContain("1. a2-b3! {<b>bold</b>} 1... h7-g6 (1... e7-e6 2. d2-d3) 2. c2-c3 1-0");
  expect(await downloadShared(page, "Download for Fairy-Stockfish (SAN)")).toContain("Phg6 (1... Pee6 2. Pdd3)");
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
  await expect(page.getByRole("heading", { name: "Ann v Red" })).toBeAttached();
  await page.goto(link.replace(/&at.*/, "&at=2"));
  await expect(placeOf(page)).toContainText("1… Red moved h7 to g6");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(movesOf(page)).toHaveText(["d2-d3"]);
});

test("the engine deepens, and stops when it cannot be seen", async ({ page }) => {
  await watchWorkers(page);
  await page.goto("#/analysis");
  await expect(linesOf(page)).toHaveCount(2, { timeout: 30_000 });
  const depth = async () =>
    Number(/Depth (\d+)/.exec(await page.getByRole("region", { name: "Engine" }).textContent())[1]);
  const first = await depth();
  await expect.poll(depth, { timeout: 20_000 }).toBeGreaterThan(first);

  for (const hidden of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
    await expect.poll(async () => (await searchesSoon(page)) > 0).toBe(!hidden);
  }
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect.poll(() => searchesSoon(page)).toBe(0);
});

test("scores lie on the board, and a line is previewed by pointing and played by a click", async ({ page }) => {
  const board = analysisBoardOf(page);
  await page.goto("#/analysis");
  await expect(scoresOf(page)).toHaveText([/^\d\d$/, /^\d\d$/, /^\d\d$/, /^\d\d$/], { timeout: 30_000 });
  await board.tap("a2");
  await expect(scoresOf(page)).toHaveCount(2);
  await expect(page.locator(".score[data-move^=a2]")).toHaveCount(2);
  await expect(page.locator(".people button")).toHaveText([/2-.3 \d+%$/, /%$/, /%$/]);
  await buttonOf(page, "Engine options").click();
  await radioOf(page, "4").check();
  await page.reload();
  await expect(linesOf(page)).toHaveCount(4);

  const atStart = await board.squaresWith("Red piece");
  const reply = linesOf(page).first().getByRole("button").nth(1);
  await reply.hover();
  const [, to] = (await reply.innerText()).split("-");
  await expect.poll(() => board.squaresWith("Red piece")).toContain(to);
  await expect(placeOf(page)).toContainText("Start position");
  await page.mouse.move(0, 0);
  await expect.poll(() => board.squaresWith("Red piece")).toEqual(atStart);
  await reply.hover();
  const played = await reply.innerText();
  await reply.click();
  await expect(placeOf(page)).toContainText(`1… Red moved ${played.replace("-", " to ")}`);

  await buttonOf(page, "Show threat").click();
  await expect(page.getByText("If it were Red’s turn")).toBeVisible();
  await expect(page.locator(".board-arrows .tone-bad")).toHaveCount(1);
});

test("a proof can be stopped, starts by itself when one side is far ahead, and beats a defence", async ({ page }) => {
  const board = analysisBoardOf(page);
  await page.goto("#/analysis");
  await buttonOf(page, "Prove it").click({ timeout: 30_000 });
  await expect(page.getByText(/\d positions/)).toBeVisible();
  await buttonOf(page, "Stop").click();
  await expect(proofOf(page)).toHaveText("No proof yet");
  // The two tabs share one board, which forgets nothing between them.
  await tabOf(page, "Openings").click();
  await page.locator(".book").waitFor();
  await tabOf(page, "Board").click();
  await expect(proofOf(page)).toHaveText("No proof yet");

  await page.goto(positionAt(WON_FOR_BLUE));
  await expect(proofOf(page)).toHaveText("Proven: Blue wins", { timeout: 30_000 });
  await expect(linesOf(page).first()).toContainText("Proven: Wins");
  await expect(scoresOf(page).first()).toHaveText("Win");
  await buttonOf(page, "Prove it").click();
  await expect(buttonOf(page, "Prove it")).toBeEnabled();
  await buttonOf(page, "Try to stop it").click();
  const lost = page.getByText("Blue wins. Want to try another defence?");
  const movable = board.grid.locator(".movable");
  for (await movable.first().waitFor(); !(await lost.isVisible()); await movable.first().or(lost).waitFor()) {
    // Red moves the first piece that can move.
    for (const piece of await movable.all()) {
      await piece.click();
      if ((await board.squaresWith("legal move")).length > 0) break;
    }
    await board.tap((await board.squaresWith("legal move"))[0]);
    await expect(movable).toHaveCount(0);
  }
  await buttonOf(page, "Add to my study").click();
  await expect(placeOf(page)).toContainText("Blue wins");
});

test("a reviewed game has its graph, its marks and the coach's sentence, and shows the better move", async ({
  page,
}) => {
  await openGames(page);
  await importFile(page, lostRaces("Ann", ["Bob"]).split("\n")[0], "Added 1");
  await rowsOf(page).click();
  await reviewFromBoard(page);
  await treeOf(page)
    .getByRole("button", { name: /b1-b2.*blunder/ })
    .click();
  await expect(page.getByRole("slider")).toHaveValue("1");
  await expect(placeOf(page)).toContainText(/a6\S+ was better/);
  await expect(page.getByPlaceholder("Add a note")).toBeInViewport({ ratio: 1 });
  await buttonOf(page, "Show me").click();
  await expect(placeOf(page)).toContainText(/Variation, 1. Blue .*a6/);
  await buttonOf(page, "Next").click();
  await expect(placeOf(page)).toContainText("Variation, 1… Red");
});

test.describe("at 320 px, by touch, in the dark", () => {
  test.use({ ...phone, viewport: { width: 320, height: 640 }, colorScheme: "dark" });

  test("set up a position, see why others are impossible, and play on from it", async ({ page, board }) => {
    await page.goto("#/analysis?setup=");
    const setUp = new BoardDriver(page, "Set-up board");
    const status = page.getByRole("status", { name: "Set-up status" });
    await expect(status).toContainText("Tap a square", { timeout: 30_000 });
    await setUp.tap("d4", "touch");
    await expect(status).toContainText("Blue has 17 pieces");
    await expect(buttonOf(page, "Analyse")).toBeDisabled();
    await buttonOf(page, "Clear").tap();
    for (const square of ["b6", "c8"]) await setUp.tap(square, "touch");
    await radioOf(page, "Red").first().tap();
    for (const square of ["g5", "h1"]) await setUp.tap(square, "touch");
    await page.reload();
    await expect(status).toContainText("Both sides have a piece on the far row");
    expect(await setUp.squaresWith("not possible")).toEqual(["c8", "h1"]);
    await page.getByLabel("Or paste").fill("ppppp/ppppp/5/PPPPP/PPPPP w");
    await buttonOf(page, "Open").tap();
    await expect(page.getByRole("alert")).toContainText("5×5");
    await radioOf(page, "Red").first().tap();
    for (const square of ["h1", "c8", "c8"]) await setUp.tap(square, "touch");
    await expect(status.and(page.locator("[aria-busy=false]"))).toContainText("Tap a square");
    await buttonOf(page, "Analyse").tap();

    await expect(linesOf(page).first()).toContainText("Wins in 2");
    await expect(page.getByRole("meter", { name: "Winning chances" })).toHaveAttribute("aria-valuenow", "100");
    await linesOf(page).first().getByRole("button").first().tap();
    await expect(placeOf(page)).toContainText("1. Blue moved b6");
    await buttonOf(page, "Start").tap();
    await buttonOf(page, "More").tap();
    await buttonOf(page, "Play the computer").tap();
    await expect(statusOf(page)).toContainText("Blue to move");
    expect(await board.squaresWith("Red piece")).toEqual(["g5"]);
  });
});

test("taps that come before the worker has answered are all played", async ({ page }) => {
  await page.goto("#/analysis");
  await page.locator(".score").first().waitFor();
  await page.evaluate(async () => {
    for (const square of ["a2", "a3", "h7", "h6", "b2", "b3"]) {
      document.querySelector<HTMLElement>(`.stage-board [data-square=${square}]`).click();
      // The page draws between two taps, but hears nothing from the worker.
      await new Promise<void>(queueMicrotask);
    }
  });
  await expect(page.locator(".tree-move")).toHaveText([/a2-a3/, /h7-h6/, /b2-b3/]);
});

// Faults that cross views. Those of one feature are tested beside it.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  chooseFile,
  foundOf,
  holdImports,
  importFile,
  openGames,
  reportOf,
  rowsOf,
  watchWorkers,
} from "./support/games";
import { randomExport } from "./support/records.mjs";
import { buttonOf, movesOf, openRound, QUICK_WIN, radioOf, resign, roundLoaded, statusOf } from "./support/round";
import { startStaticHost } from "./support/static-host";
import { BoardDriver, expect, test } from "./support/test";

const goTo = (page: Page, view: string) => page.locator("#nav").getByRole("link", { name: view }).click();

/** A host that breaks the connection halfway through the files that match `cutOff`. */
async function startFaultyHost() {
  const faults: { cutOff?: RegExp } = {};
  const host = await startStaticHost(".site", (name, response) => {
    if (!faults.cutOff?.test(name)) return false;
    const whole = readFileSync(`.site/${name}`);
    response.writeHead(200, { "Content-Length": whole.length, "Content-Type": "text/javascript" });
    response.write(whole.subarray(0, whole.length / 2), () => response.destroy());
    return true;
  });
  return { ...host, faults };
}

const withHost = test.extend<{ host: Awaited<ReturnType<typeof startFaultyHost>> }>({
  async host({ page, board }, use) {
    const host = await startFaultyHost();
    await page.goto(host.url);
    await roundLoaded(page);
    await radioOf(page, "Two players").check();
    await board.play("a2a3");
    await use(host);
    host.stop();
  },
});

withHost(
  "a view, the puzzles or the guide's boards, when cut off, say so and can be had later",
  async ({ page, host }) => {
    host.faults.cutOff = /\/(PuzzlesView|live)-/;
    await page.locator("#guide .exercise").first().scrollIntoViewIfNeeded();
    await expect(page.getByRole("alert")).toContainText("The guide’s exercises could not be loaded");
    await buttonOf(page, "Close").click();
    await goTo(page, "Puzzles");
    await expect(page.getByRole("alert")).toContainText("I can’t reach this page");

    // The worker's program reads the puzzles.
    host.faults.cutOff = /worker-\w+\.wasm/;
    await buttonOf(page, "Try again").click();
    await expect(page.getByRole("alert")).toContainText("The engine could not be loaded");
    host.faults.cutOff = undefined;
    await buttonOf(page, "Try again").click();
    await expect(page.getByRole("link", { name: /^Solve/ })).toBeVisible();
    await goTo(page, "Play");
    await expect(movesOf(page)).toHaveText(["a2-a3"]);
  },
);

withHost("when the server stops and nothing is kept offline, the round goes on", async ({ page, board, host }) => {
  host.stop();
  await goTo(page, "Learn");
  await expect(page.getByRole("alert")).toContainText("I can’t reach this page");
  await buttonOf(page, "Try again").click();
  await expect(page.getByText("The site is still out of reach")).toBeVisible();
  await goTo(page, "Play");
  await board.play(QUICK_WIN.slice(5));
  await expect(statusOf(page)).toContainText("Blue wins");
  await buttonOf(page, "New round").click();

  await host.restart();
  await goTo(page, "Study");
  await page.reload();
  await expect(rowsOf(page)).toHaveText([/Blue won/]);
});

test("a tab that is killed in the middle of a drag loses no move", async ({ page, board, context }) => {
  await openRound(page, { computer: false });
  await board.play("a2a3 h7h6");
  const { x, y } = await board.centre("a3");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 40);
  await expect(board.square("a3")).toHaveAccessibleName(/selected/);
  // Unlike closing, a crash gives the page no last event in which to save.
  const devtools = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void devtools.send("Page.crash").catch(() => {})]);

  const next = await context.newPage();
  await openRound(next);
  await expect(statusOf(next)).toHaveText(/Blue to move.*Red moved h7 to h6/);
  await new BoardDriver(next).play("a3a4");
  await expect(movesOf(next)).toHaveText(["a2-a3", "h7-h6", "a3-a4"]);
});

test("a round that ends in one tab joins the import that runs in another", async ({ page, context }) => {
  await watchWorkers(page);
  await openGames(page);
  const release = await holdImports(page);
  await chooseFile(page, randomExport(130));
  await expect(page.getByRole("progressbar", { name: "100 of 130" })).toBeVisible();
  const other = await context.newPage();
  await openRound(other);
  await radioOf(other, "Two players").check();
  await new BoardDriver(other).play("a2a3");
  await Promise.all([resign(other), release()]);
  await expect(reportOf(page)).toContainText("Added 130 games");
  await expect(foundOf(page)).toHaveText("131 games");
  await goTo(page, "Play");
  await expect(statusOf(page)).toContainText("Red resigned");
});

/** Leaves the next request of each name unanswered, and kills the worker once it has had them all. */
function killWorkerUnder(page: Page, ...requests: string[]) {
  return page.evaluate((names) => {
    const post = Worker.prototype.postMessage;
    const awaited = new Set(names);
    Worker.prototype.postMessage = function (message) {
      if (!awaited.delete(message.name)) post.call(this, message);
      else if (awaited.size === 0) setTimeout(() => this.dispatchEvent(new ErrorEvent("error")));
    };
  }, requests);
}

test("a worker that dies under an import, analysis or a review is reported, and the work can be redone", async ({
  page,
}) => {
  const stopped = page.getByText("The engine stopped unexpectedly");
  const game = '[FEN "2p2pp1/1p6/P7/8/8/7p/8/1PP2P2 w - - 0 1"] 1. b1b2 h3h2 2. a6a7 h2h1 0-1';
  await openGames(page);
  // An import refreshes the list, so that request can fail too. It is made again, and needs no message of its own.
  await killWorkerUnder(page, "library.import", "games.list");
  await chooseFile(page, game);
  await reportOf(page).filter({ has: stopped }).waitFor();
  await expect(stopped).toBeVisible();
  await importFile(page, game, "Added 1 game");

  await killWorkerUnder(page, "analysis.glance");
  await rowsOf(page).click();
  await expect(page.getByRole("region", { name: "Engine" }).filter({ has: stopped })).toBeVisible();
  await buttonOf(page, "Try again").click();
  await expect(page.getByRole("list", { name: "Best lines" })).toContainText("Wins in 2");

  await killWorkerUnder(page, "review.stretch");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(stopped).toBeVisible();
  await buttonOf(page, "Start again").click();
  await expect(page.getByRole("status", { name: "Review status" })).toHaveText("The review is ready.");
});

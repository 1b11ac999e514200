import type { Page } from "@playwright/test";
import {
  analysisBoardOf,
  deleteAll,
  downloadBy,
  importFile,
  lostRaces,
  openGames,
  placeOf,
  rowsOf,
} from "./support/games";
import {
  buttonOf,
  chooseTerm,
  openRound,
  opponentButtonOf,
  RACE,
  radioOf,
  resign,
  savedRound,
  statusOf,
} from "./support/round";
import { BoardDriver, expect, phone, test } from "./support/test";

const LOST = { start: RACE, moves: "b1b2 h3h2 a6a7 h2h1" };
/** Forty plies, which take long enough to review that they can be stopped. */
const LONG = [2, 1]
  .flatMap((rank) =>
    [..."abcdefgh"].map((file) => `${file}${rank}${file}${rank + 1} ${file}${9 - rank}${file}${8 - rank}`),
  )
  .concat("a3a4 a6a5 h3h4 h6h5 a2a3 a7a6 h2h3 h7h6")
  .join(" ");

const reviewStatus = (page: Page) => page.getByRole("status", { name: "Review status" });
const coach = (page: Page) => page.locator(".speaker-words");
/** What a sighted beginner is shown, in place of what a screen reader is told. */
const pointed = (page: Page) => coach(page).locator("span[aria-hidden=true]:not(.icon)");
const linkOf = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const litPlace = (page: Page) => page.getByRole("navigation", { name: "Views" }).locator("[aria-current=page]");

async function review(page: Page) {
  await buttonOf(page, "Review").click();
  await expect(reviewStatus(page)).toHaveText("The review is ready.");
}

/** Makes the page fail if it reviews a game anew. */
function forbidReviewing(page: Page) {
  return page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (message.name === "review.stretch") throw new Error("the review was made again");
      post.call(this, message);
    };
  });
}

test.describe("on a small phone", () => {
  test.use({ ...phone, viewport: { width: 375, height: 553 } });

  test("a beginner hears the story, tries the moment again, and plays again", async ({ page }) => {
    await openRound(page, LOST);
    const boxInPlay = await new BoardDriver(page).grid.boundingBox();
    await review(page);
    const board = new BoardDriver(page, "Review");
    expect(await board.grid.boundingBox()).toEqual(boxInPlay);
    await expect(coach(page)).toContainText("You let a win get away. On move 1, you had a forced win in 2");
    await expect(pointed(page)).toHaveText("You could have won here, but this move misses it.");

    await buttonOf(page, "Next").tap();
    await expect(coach(page)).toContainText("You were winning here. On move 1, you played b1-b2.");
    await board.play("c1c2", "touch");
    await expect(page.locator(".remark.bad")).toContainText("misses a forced win");
    await buttonOf(page, "Try again").tap();
    await board.play("a6a7", "touch");
    await expect(page.locator(".remark.good")).toContainText("It wins by force in 2.");
    await buttonOf(page, "What went wrong?").tap();
    await expect(board.grid.getByRole("gridcell", { name: /^[gh]1, Red piece/ })).toBeVisible();
    await buttonOf(page, "Next").tap();

    await expect(litPlace(page)).toHaveText("Play");
    await linkOf(page, "Learn this").tap();
    await expect(page).toHaveURL(/#\/learn\/runner/);
    await page.goBack();
    await buttonOf(page, "Play again").tap();
    await expect(statusOf(page)).toContainText("Blue to move");
  });
});

test("Play again, in an earlier round's review, leads back to the round that is under way", async ({ page }) => {
  await openRound(page, { start: RACE, moves: "b1b2 h3h2" });
  const board = new BoardDriver(page);
  await board.play("a6a7");
  await review(page);
  const end = `${page.url().split("?")[0]}?end`;
  await page.goto(end);
  await expect(buttonOf(page, "Play again").locator("img, svg")).toBeVisible();
  await buttonOf(page, "Play again").click();
  await chooseTerm(page, "Ember");
  await board.play("b2b3");
  await page.goto(end);
  await buttonOf(page, "Play again").click();
  await expect(opponentButtonOf(page)).toHaveAccessibleName("Opponent: Ember");
  await expect(page.getByRole("gridcell", { name: /^b3, Blue piece/ })).toBeVisible();
});

test("two players get a story each; the graph shows any move; released addresses open", async ({ page }) => {
  await openRound(page, { start: RACE, moves: "b1b2 h3h2 a6a7", computer: false });
  await new BoardDriver(page).play("h2h1");
  await review(page);
  await expect(coach(page)).toContainText("A win got away. On move 1, Blue had a forced win in 2");
  await radioOf(page, "Red").check();
  await buttonOf(page, "Next").click();
  await expect(coach(page)).toContainText("Well done! On move 1, Red had a forced win in 2 and saw it through.");

  const graph = page.getByRole("slider", { name: "Winning chances" });
  await graph.press("Home");
  await expect(graph).toHaveAttribute("aria-valuetext", "Start: Blue 100%, Red 0%");
  await graph.press("ArrowRight");
  await expect(coach(page)).toContainText("The game turned on 1. b1-b2.");
  const address = page.url().split("?")[0];
  await linkOf(page, "All moves").click();
  await expect(placeOf(page)).toContainText("1. Blue moved b1 to b2");

  await forbidReviewing(page);
  await page.goto(`${address}?practise=1`);
  await page.reload();
  await expect(coach(page)).toContainText("Blue played b1-b2");
  await page.goto(`${address}?moves`);
  await expect(analysisBoardOf(page).grid).toBeVisible();
  await page.goto(`${address}?end`);
  await buttonOf(page, "Play again").click();
  await expect(statusOf(page)).toContainText("Blue to move");
  expect(await savedRound(page)).toMatchObject({ seats: [{ who: "local" }, { who: "local" }] });
});

test("an imported game is told in figures; its deep review can be stopped, and survives a backup", async ({ page }) => {
  await openGames(page);
  await importFile(page, lostRaces("Ann", ["Bo"]), "Added 10");
  const address = (await rowsOf(page).first().getAttribute("href")).replace("analysis", "review");
  await page.goto(address);
  await expect(coach(page)).toHaveText("A win got away. Ann stood at 100% on move 1, and at 0% after b1-b2.");
  await expect(litPlace(page)).toHaveText("Study");
  await openGames(page);
  const quickBackup = await downloadBy(page, "Export everything");

  await page.goto(address);
  await buttonOf(page, "Deep review").evaluate(async (button: HTMLElement) => {
    button.click();
    while (!document.querySelector("[data-work=deepening]")) await Promise.resolve();
    document.querySelector<HTMLElement>(".stage-actions button").click();
  });
  await expect(coach(page)).toContainText("A win got away.");
  await buttonOf(page, "Deep review").click();
  const proof = "On move 1, b1-b2 threw away Ann’s last proven win: a6-a7 wins. After b1-b2, the game";
  await expect(coach(page)).toContainText(proof, { timeout: 60_000 });

  await openGames(page);
  const deepBackup = await downloadBy(page, "Export everything");
  await deleteAll(page);
  await importFile(page, quickBackup, /10/);
  await page.reload();
  await importFile(page, deepBackup, "1 game was brought up to date");
  await forbidReviewing(page);
  await page.goto(`${address}?proof`);
  await page.reload();
  await expect(coach(page)).toContainText(proof);
});

test("a review can be stopped, outlives a helper, and sends its helpers away", async ({ page }) => {
  // The page itself presses Stop at the first result, however slow the test's own clicks are. After that,
  // the shared worker waits until a helper has died under a stretch and another has been given one.
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
    Object.defineProperty(navigator, "deviceMemory", { value: 8 });
    const post = Worker.prototype.postMessage;
    let [shared, stopped, helped]: [Worker | undefined, boolean, number] = [undefined, false, 0];
    const held: Array<() => void> = [];
    Worker.prototype.postMessage = function (message) {
      const send = (): void => post.call(this, message);
      if (message.name === "review.open") shared ??= this;
      if (message.name !== "review.stretch" || !stopped || helped > 1) send();
      else if (this === shared) held.push(send);
      else if (++helped === 1) setTimeout(() => this.dispatchEvent(new ErrorEvent("error")));
      else for (const release of [send, ...held]) release();
    };
    new MutationObserver(() => {
      if (stopped || !document.querySelector('.review-graph polyline[points*=" "]')) return;
      stopped = true;
      document.querySelector<HTMLElement>(".stage-actions button")?.click();
    }).observe(document, { childList: true, subtree: true, attributes: true });
  });
  await openRound(page, { moves: LONG, computer: false });
  await resign(page);
  await buttonOf(page, "Review").click();
  await expect(reviewStatus(page)).toContainText("I’ve stopped.");
  await buttonOf(page, "Start again").click();
  await expect(reviewStatus(page)).toHaveText("The review is ready.", { timeout: 60_000 });
  expect((await page.locator(".review-graph polyline").getAttribute("points")).split(" ")).toHaveLength(41);
  await expect.poll(() => page.workers().length, { timeout: 30_000 }).toBe(1);

  await page.goto("#/review/nonesuch");
  await expect(page.getByRole("alert")).toHaveText("This game isn’t saved in this browser.");
});

test("a resignation in a good position is the story, and not the blunder before it", async ({ page }) => {
  await openRound(page, { start: RACE, moves: "b1b2", computer: false });
  await resign(page);
  await review(page);
  await expect(coach(page)).toHaveText("It ended too soon. Red resigned while its chances were still 100%.");
});

test("a mistake in a position that was lost anyway is no moment to try again", async ({ page }) => {
  // Red's h3 wins in 2 after a2-b3, and g2xh3 leaves 5 pieces against 15.
  await openRound(page, { start: "pppppppp/ppppppp1/8/8/8/7p/P5P1/1PP2P2 w - - 0 1", moves: "a2b3", computer: false });
  await resign(page);
  await review(page);
  await expect(page.locator(".review-graph circle")).toHaveCount(1);
  await buttonOf(page, "Next").click();
  await expect(coach(page)).toContainText("For next time:");
});

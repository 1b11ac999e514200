// Measures the explorer, the insights, an opponent's page, searching and reviewing in the background.
// Usage: node bench/study.mjs BINARY SITE [GAMES]. With GAMES, it measures only a library of that size.
import { goMegabytes } from "../e2e/support/goMemory.mjs";
import { randomExport } from "../e2e/support/records.mjs";
import {
  comeBack,
  FOUND,
  IMPORTED,
  inFreshProfile,
  note,
  OPENINGS,
  printFigures,
  timeExplorerMove,
  timeInPage,
} from "./library.mjs";
import { chooseOpponent } from "./phone.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const RUNS = 3;
const STATUS = "[aria-label='Game status']";
/** A file with this many games stays within the limit on one import. */
const GAMES_IN_A_FILE = 10_000;
const [server, site, onlySize] = process.argv.slice(2);

/** Every game is the player's own, which is the most work. @param {Page} page @param {number} count @returns {Promise<void>} */
async function importAsOwn(page, count) {
  const games = randomExport(count)
    .replace(/(?<=\[(White|Black) ")Player \d\d[02468]/g, "Ann")
    .split(/(?=\[Event)/);
  while (games.length > 0) {
    await page.reload();
    await page.locator(".games-main[aria-busy=false]").waitFor({ timeout: 120_000 });
    await page.evaluate(timeInPage, { ...IMPORTED, value: games.splice(0, GAMES_IN_A_FILE).join("") });
  }
  await page.getByRole("button", { name: "Yes, that’s me" }).click();
  await page.getByText("now count as yours").waitFor();
}

/** @param {Page} page @returns {Promise<number>} what all the workers' Go programs hold */
async function workerMegabytes(page) {
  return (await Promise.all(page.workers().map(goMegabytes))).reduce((sum, each) => sum + each, 0);
}

/** @param {Page} page @param {number} count @returns {Promise<void>} */
async function measureLibrary(page, count) {
  const games = count.toLocaleString("en");
  const time = async (name, step) => note(`${games} games: ${name}`, (await page.evaluate(timeInPage, step)).took);
  const insights = {
    act: "hash",
    value: "#/insights",
    selector: ".insights[aria-busy=false]",
    text: `From your ${games}`,
  };
  await importAsOwn(page, count);
  for (let run = 0; run < RUNS; run++) {
    await comeBack(page);
    await time("insights, first of a visit", insights);
    await workerMegabytes(page);
    await time("open the analysis board", OPENINGS);
    await page.getByRole("button", { name: "Filter" }).click();
    await page.getByLabel("Player").selectOption({ label: "You" });
    await page.getByLabel("Result").selectOption("won");
    await page.locator(OPENINGS.selector).waitFor();
    for (let ply = 0; ply < 2; ply++) note(`${games} games: a filtered explorer move`, await timeExplorerMove(page));
    await time("insights, again", insights);
    const opponent = {
      act: "click",
      value: ".insight-rival a",
      selector: ".opponent[aria-busy=false]",
      text: "You won",
    };
    await time("the hardest opponent's page", opponent);
    await time("the list", { act: "hash", value: "#/games", selector: FOUND, text: `^${games} games` });
    const search = { act: "type", selector: FOUND };
    await time("search for a name", { ...search, value: `player 00${2 * run + 1}`, text: "^[1-9].* of" });
    await time("search for words that are nowhere", { ...search, value: "a quiet start", text: "^0 of" });
    note(`${games} games: the worker's memory, MB`, await workerMegabytes(page));
  }
}

/** @param {Page} page @param {string} name @returns {Promise<void>} */
async function timeTaps(page, name) {
  await page.goto("#/");
  await page.locator(".play[data-ready]").waitFor();
  await chooseOpponent(page, "Two players");
  await page.getByRole("button", { name: "New round" }).click();
  for (const file of "abcdefgh") {
    for (const [from, to, side] of [
      [`${file}2`, `${file}3`, "Red"],
      [`${file}7`, `${file}6`, "Blue"],
    ]) {
      await page.locator(`.play [data-square=${from}]`).click();
      const step = { act: "click", value: `.play [data-square=${to}]`, selector: STATUS, text: `${side} to move` };
      note(name, (await page.evaluate(timeInPage, step)).took);
      await page.waitForTimeout(200);
    }
  }
}

/** @param {Page} page @returns {Promise<void>} */
async function measureReviewing(page) {
  await timeTaps(page, "A move's tap to its frame");
  await page.goto("#/insights");
  await page.getByLabel("Games to review").selectOption("200");
  await page.getByRole("button", { name: "Review", exact: true }).click();
  await timeTaps(page, "  while games are reviewed");
  await page.goto("#/insights");
  await workerMegabytes(page);
  for (const done of [10, 40, 70]) {
    const reached = (least) => document.querySelector(".review-many progress")?.value >= least;
    await page.waitForFunction(reached, done, { timeout: 600_000, polling: 500 });
    note(`The workers' memory after ${done} reviews, MB`, await workerMegabytes(page));
  }
}

if (!onlySize) {
  await inFreshProfile(server, site, (page) => measureLibrary(page, 10_000).then(() => measureReviewing(page)));
}
await inFreshProfile(server, site, (page) => measureLibrary(page, Number(onlySize ?? 50_000)));
printFigures();

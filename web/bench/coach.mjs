// Measures hints and reviews in Chromium, from the tap to the frame that shows the answer.
// Usage: node bench/coach.mjs BINARY SITE [GAMES_FILE] [--against=COMMIT]
// With a commit, the page that it holds is measured too, on the same games.
import { execFileSync } from "node:child_process";
import { rm } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.mjs";
import { pageOfCommit } from "../e2e/support/commit.mjs";
import { randomExport } from "../e2e/support/records.mjs";
import { byTurns, median, serve, valuesOf } from "./harness.mjs";

const PLIES = 60;
const HINT_PLIES = [50, 40, 30, 20, 10];
const START = "pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1";
/** A hint as the release shows it, and as we do. */
const HINT = ".advice .good, .speaker .advice > p:not(.soft)";
/** Hints and reviews must be no slower than the other build's. */
const WANTED_SHARE = 1;
const { values: flags, positionals } = parseArgs({ options: { against: { type: "string" } }, allowPositionals: true });
const [binary, site, gamesFile] = positionals;

/**
 * Games that end just after PLIES, cut there, so that their decisive part is in.
 * @param {string} file @param {number} count @param {string} [input] @returns {string[][]}
 */
function gamesOf(file, count, input) {
  const lines = execFileSync(binary, ["convert", file, "--to", "moves"], { input, encoding: "utf8" }).split("\n");
  const games = lines.map((line) => line.split(" ")).filter(({ length }) => length > PLIES && length <= PLIES + 3);
  return games.slice(0, count).map((moves) => moves.slice(0, PLIES));
}

/**
 * Runs in the page: presses a button, and returns the milliseconds until each selector has matched.
 * @param {{label: string, selectors: string[]}} step @returns {Promise<number[]>}
 */
async function timeInPage({ label, selectors }) {
  const start = performance.now();
  [...document.querySelectorAll("button")].find((button) => button.textContent.trim() === label).click();
  const times = [];
  for (const selector of selectors) {
    while (!document.querySelector(selector)) {
      if (performance.now() - start > 60_000) throw new Error(`${selector} never appeared`);
      await new Promise(requestAnimationFrame);
    }
    times.push(performance.now() - start);
  }
  return times;
}

/**
 * Opens a game in a fresh profile, so that it meets a coach that has done no work yet.
 * @param {import("@playwright/test").Browser} browser @param {string} url @param {string[]} moves
 * @returns {Promise<import("@playwright/test").Page>}
 */
async function open(browser, url, moves) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const players = { computer: false, level: 1, human: "blue" };
  const round = { id: "bench", started: 0, ...players, start: START, moves: moves.join(" "), begun: true };
  const save = JSON.stringify({ version: 1, round, settings: { ...players, bottom: "blue" }, tally: {} });
  await page.addInitScript((text) => localStorage.setItem("breakthrough.save", text), save);
  await Promise.all([page.waitForEvent("worker"), page.goto(url)]);
  await page.waitForTimeout(1500);
  return page;
}

/** @param {import("@playwright/test").Page} page @param {string} label @param {number} times @returns {Promise<void>} */
async function press(page, label, times) {
  await page.getByRole("button", { name: label, exact: true }).evaluate(async (button, count) => {
    for (let i = 0; i < count; i++) await Promise.resolve(button.click());
  }, times);
}

/** @param {import("@playwright/test").Page} page @returns {Promise<number[]>} */
async function measureHints(page) {
  const hints = [];
  let plies = PLIES;
  for (const target of HINT_PLIES) {
    await press(page, "Undo", plies - target);
    plies = target;
    hints.push(...(await page.evaluate(timeInPage, { label: "Hint", selectors: [HINT] })));
  }
  return hints;
}

/** @param {import("@playwright/test").Page} page @returns {Promise<{first: number, whole: number}>} */
async function measureReview(page) {
  await press(page, "Resign", 1);
  // The second press confirms the first.
  await press(page, "Resign", 1);
  // The release hides its status once it is done.
  const done = '[data-work="done"], .review .visually-hidden > [role="status"]';
  const selectors = ['.review-graph polyline[points*=" "]', done];
  const [first, whole] = await page.evaluate(timeInPage, { label: "Review", selectors });
  await page.evaluate(() => location.assign(`${location.hash}?moves`));
  const plies = (await page.locator(".review-graph polyline").getAttribute("points")).split(" ").length - 1;
  if (plies !== PLIES) throw new Error(`${plies} plies were reviewed, not ${PLIES}`);
  return { first, whole };
}

/** @param {string} name @param {number[][]} times ours, then the other build's @param {number} target @returns {void} */
function report(name, [ours, theirs], target) {
  const cells = [median(ours), Math.max(...ours), target, ours.length, ...(theirs ? [median(theirs)] : [])];
  const missed = Math.max(...ours) > target;
  console.log(name.padEnd(28), ...cells.map((cell) => cell.toFixed(0).padStart(7)), missed ? "MISSED" : "");
  if (missed) process.exitCode = 1;
}

/** @param {string} name @param {number[][]} times ours, then the other build's @returns {void} */
function reportShare(name, times) {
  const [ours, theirs] = times.map((each) => each.reduce((sum, time) => sum + time));
  const missed = ours / theirs > WANTED_SHARE;
  const verdict = `${(ours / theirs).toFixed(2)} of ${flags.against}'s time, target ${WANTED_SHARE}`;
  console.log(`All ${name} together took ${verdict}`, missed ? "MISSED" : "");
  if (missed) process.exitCode = 1;
}

// Random moves stand for a beginner's: they give the coach the most to explain.
const games = [...(gamesFile ? gamesOf(gamesFile, 5) : []), ...gamesOf("-", 1, randomExport(100))];
const other = flags.against ? [pageOfCommit(flags.against)] : [];
const servers = await Promise.all([site, ...other].map((folder) => serve(binary, folder)));
let browser;
try {
  browser = await chromium.launch(launchOptions);
  const results = await byTurns(servers, games.length, async ({ url }, run) => {
    const hinted = await open(browser, url, games[run]);
    const hints = await measureHints(hinted);
    await hinted.close();
    const reviewed = await open(browser, url, games[run]);
    const review = await measureReview(reviewed);
    await reviewed.close();
    return { hints, ...review };
  });
  console.log(`Chromium ${browser.version()}, ${availableParallelism()} cores\n`);
  const heads = ["median", "worst", "target", "runs", ...other.map(() => flags.against.slice(0, 7))];
  console.log("Milliseconds".padEnd(28), ...heads.map((head) => head.padStart(7)));
  report("Hint", valuesOf(results, "hints"), 500);
  report("Review: first results", valuesOf(results, "first"), 1000);
  report(`Review: all ${PLIES} plies`, valuesOf(results, "whole"), 10_000);
  if (flags.against) {
    console.log();
    reportShare("hints", valuesOf(results, "hints"));
    reportShare("reviews", valuesOf(results, "whole"));
  }
} finally {
  await browser?.close();
  for (const server of servers) server.stop();
  for (const folder of other) await rm(folder, { recursive: true, force: true });
}

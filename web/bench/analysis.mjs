// Measures the analysis board's scores. Usage: node bench/analysis.mjs BINARY SITE [DEPTH]
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.mjs";
import { byTurns, median, serve } from "./harness.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const [binary, site, depthText = "15"] = process.argv.slice(2);
const DEPTH = Number(depthText);
const POSITIONS = [
  "pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP_w",
  "1pp2pp1/1p4p1/1p1ppp2/2p3pp/2P1P3/1P1P1PPP/1P2P1P1/1PP2PP1_w",
  "pppppppp/2p2p2/1pppppp1/8/8/1PPPPPP1/2P2P2/PPPPPPPP_w",
  "1pppppp1/p1p2p1p/2pppp2/3pp3/8/1PPPPPP1/P1PPPP1P/1PP2PP1_b",
];
const MOVES = "b2c3 g7f6 g2f3 b7c6 d2d3 e7e6 e2e3 d7d6 a2b3 h7g6 h2g3 a7b6".split(" ");
/** In so long, a search has passed its first plies and is at full load. */
const SETTLING_MS = 700;

/**
 * Runs in the page: tells it how many cores there are, and notes when each move reaches each depth.
 * @param {number} cores @returns {void}
 */
function instrument(cores) {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  globalThis.searches = new Map();
  globalThis.taps = [];
  new PerformanceObserver((list) => globalThis.taps.push(...list.getEntries())).observe({
    type: "event",
    durationThreshold: 16,
  });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    if (request.name === "analysis.glance" || request.name === "analysis.deepen") follow(this, request);
    post.call(this, request);
  };
  function follow(worker, { id, name, args }) {
    const key = JSON.parse(args).fen.split(" ", 2).join("_");
    if (name === "analysis.glance") globalThis.searches.set(key, { began: performance.now(), moves: new Map() });
    worker.addEventListener("message", function hear({ data }) {
      if (data.id !== id) return;
      worker.removeEventListener("message", hear);
      const { reply = [] } = JSON.parse(data.json);
      const { moves } = globalThis.searches.get(key);
      for (const { line, depth, final } of [reply].flat().map((each) => each.score ?? each)) {
        const reached = moves.get(line[0].text) ?? [];
        moves.set(line[0].text, [...reached, { depth: final ? Infinity : depth, at: performance.now() }]);
      }
    });
  }
}

/**
 * Runs in the page.
 * @param {{fen: string, depth: number}} wanted
 * @returns {number | undefined} the milliseconds until all moves had the depth, once they have
 */
function timeToDepth({ fen, depth }) {
  const search = globalThis.searches.get(fen);
  const times = [...(search?.moves.values() ?? [])].map((reached) => reached.find((each) => each.depth >= depth)?.at);
  return times.length > 0 && !times.includes(undefined) ? Math.max(...times) - search.began : undefined;
}

/**
 * Runs in the page, and taps the square that completes a move.
 * @param {string} square
 * @returns {Promise<number>} the milliseconds until the frame that shows a score for the other side
 */
async function timeToScores(square) {
  const moveOf = () => document.querySelector(".score")?.dataset.move;
  const goesUp = (move) => move[1] < move[4];
  const wasBlue = goesUp(moveOf());
  const start = performance.now();
  document.querySelector(`.analysis [data-square=${square}]`).click();
  do await new Promise(requestAnimationFrame);
  while (!moveOf() || goesUp(moveOf()) === wasBlue);
  return performance.now() - start;
}

/** @param {number} cores @param {(page: Page) => Promise<number[]>} measure @returns {Promise<number[]>} */
async function onBoard(cores, measure) {
  const context = await browser.newContext({ baseURL: server.url, serviceWorkers: "block" });
  await context.addInitScript(instrument, cores);
  const page = await context.newPage();
  // The workers load and warm up on a position that is not measured.
  await page.goto("#/analysis?fen=pppppppp/8/pppppppp/8/8/PPPPPPPP/8/PPPPPPPP_w");
  await page.locator(".score").first().waitFor();
  await page.waitForTimeout(2000);
  const figures = await measure(page);
  await context.close();
  return figures;
}

/** @param {Page} page @returns {Promise<number[]>} */
async function measureDepth(page) {
  const times = [];
  for (const fen of POSITIONS) {
    await page.goto(`#/analysis?fen=${fen}`);
    const time = await page.waitForFunction(timeToDepth, { fen, depth: DEPTH }, { polling: 250 });
    times.push(await time.jsonValue());
  }
  return times;
}

/** @param {Page} page @returns {Promise<number[]>} */
async function measureFirstScores(page) {
  const times = [];
  await page.goto("#/analysis");
  for (const move of MOVES) {
    await page.waitForTimeout(SETTLING_MS);
    await page.locator(`.analysis [data-square=${move.slice(0, 2)}]`).click();
    await page
      .locator(`.score[data-move^=${move.slice(0, 2)}]`)
      .first()
      .waitFor();
    times.push(await page.evaluate(timeToScores, move.slice(2)));
  }
  return times;
}

/** Chooses one piece after another. Event Timing reports no tap under 16 ms, so those count as 16. @param {Page} page @param {boolean} engine @returns {Promise<number[]>} */
async function measureTaps(page, engine) {
  const times = [];
  await page.goto("#/analysis");
  await page.getByRole("checkbox", { name: "Engine" }).setChecked(engine);
  await page.waitForTimeout(SETTLING_MS);
  for (const file of "abcdefghabcdefgh") {
    await page.evaluate(() => globalThis.taps.splice(0));
    await page.locator(`.analysis [data-square=${file}2]`).click();
    await page.waitForTimeout(200);
    const durations = () => globalThis.taps.filter((entry) => entry.interactionId).map((entry) => entry.duration);
    times.push(Math.max(16, ...(await page.evaluate(durations))));
  }
  return times;
}

/** @param {string} name @param {number[]} times @returns {void} */
function printTimes(name, times) {
  console.log(`${name}: median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms`);
}

const server = await serve(binary, site);
const browser = await chromium.launch(launchOptions);
printTimes("First scores after a move (target 300 ms)", await onBoard(2, measureFirstScores));
printTimes("Tap to paint, with the engine off", await onBoard(2, (page) => measureTaps(page, false)));
printTimes("Tap to paint, while two workers score", await onBoard(2, (page) => measureTaps(page, true)));
const runs = await byTurns([1, 2], 2, (cores) => onBoard(cores, measureDepth));
const [one, two] = runs.map((times) => times.flat().reduce((sum, each) => sum + each));
console.log(
  `All moves to depth ${DEPTH}: ${one.toFixed(0)} ms in all with one worker, and ${two.toFixed(0)} ms with two`,
);
console.log(`Two workers are ${(one / two).toFixed(2)} times as fast (target 1.6)`);
await browser.close();
server.stop();

// Usage: node bench/worker.mjs SITE_DIR [speed] [levels] [memory]
// Measures a built site's worker in Chromium, and prints the figures as JSON.
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.mjs";
import { openWorker } from "../e2e/support/worker.mjs";
import { measuringProgram, wideNetwork, workerScript } from "./node-worker.mjs";

const START = "pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1";
const ROUNDS = 100;
const TYPES = { ".js": "text/javascript" };
// Only an isolated page may measure its memory.
const ISOLATION = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
// Chromium's measurement leaves out WebAssembly memory, so the worker's script gets this ending.
const EXPOSE_MEMORY = `;{
  const { run } = Go.prototype;
  Go.prototype.run = function (instance) {
    self.goMemory = instance.exports.mem;
    return run.call(this, instance);
  };
}`;

/** @typedef {Awaited<ReturnType<typeof openWorker>>} Request */

/** @param {Request} request @returns {Promise<object>} */
async function speed(request) {
  await request("measure.bench", { nodes: 50_000 });
  const { reply } = await request("measure.bench", { millis: 500 });
  return { nodesPerSecond: Math.round((reply.nodes / reply.millis) * 1000), kernel: reply.kernel };
}

/**
 * Has the computer play a round against itself.
 * @param {Request} request @param {(ply: number) => number} levelAt @param {number} seed
 * @returns {Promise<number[]>} how long each move took, from request to reply
 */
async function playRound(request, levelAt, seed) {
  const times = [];
  for (let position = { fen: START }; !position.outcome; ) {
    const { reply: move, millis } = await request("computer.move", {
      fen: position.fen,
      level: levelAt(times.length),
      seed,
    });
    times.push(millis);
    position = (await request("measure.play", { fen: position.fen, move })).reply;
  }
  return times;
}

/** @param {Request} request @returns {Promise<object>} the slowest move of each level, the strongest met cold */
async function levels(request) {
  await request("measure.play", { fen: START, move: { from: "a2", to: "a3" } });
  const slowestMillis = {};
  for (let level = 9; level >= 1; level--) {
    slowestMillis[level] = Math.ceil(Math.max(...(await playRound(request, () => level, level))));
  }
  slowestMillis[10] = Math.ceil((await request("computer.move", { fen: START, level: 10, seed: 1 })).millis);
  return { slowestMillis };
}

/** @param {Request} request @param {import("@playwright/test").Page} page @returns {Promise<object>} */
async function memory(request, page) {
  const megabytesAfterRounds = {};
  await request("computer.move", { fen: START, level: 10, seed: 1 });
  for (let round = 1; round <= ROUNDS; round++) {
    await playRound(request, (ply) => (ply % 2 === 0 ? 1 : 1 + (round % 9)), round);
    if (round % 25 !== 0) continue;
    const { breakdown } = await page.evaluate(() => performance.measureUserAgentSpecificMemory());
    const ofWorker = breakdown.filter(({ attribution }) => attribution.some(({ scope }) => scope.includes("Worker")));
    const ofGo = await page.workers()[0].evaluate(() => self.goMemory.buffer.byteLength);
    megabytesAfterRounds[round] = Math.round(ofWorker.reduce((sum, { bytes }) => sum + bytes, ofGo) / 1e5) / 10;
  }
  return { megabytesAfterRounds };
}

const measures = { levels, speed, memory };
const [site, ...wanted] = process.argv.slice(2);
if (!site || wanted.some((name) => !(name in measures))) {
  console.error("usage: node bench/worker.mjs SITE_DIR [speed] [levels] [memory]");
  process.exit(2);
}

const program = await measuringProgram(site);
const args = [...launchOptions.args, "--enable-blink-features=ForceEagerMeasureMemory"];
const browser = await chromium.launch({ ...launchOptions, args });
try {
  const context = await browser.newContext();
  await context.route("**/*", async (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname.endsWith(".wasm")) return route.fulfill({ body: program, contentType: "application/wasm" });
    const file = pathname.startsWith("/assets/") ? await readFile(join(site, pathname)) : "";
    const body = pathname === `/${workerScript(site)}` ? file + EXPOSE_MEMORY : file;
    await route.fulfill({ body, contentType: TYPES[extname(pathname)] ?? "text/html", headers: ISOLATION });
  });
  const page = await context.newPage();
  await page.goto("http://localhost/");
  const request = await openWorker(page, workerScript(site));
  await request("wide.load", {}, wideNetwork(site));
  const figures = {};
  for (const [name, measure] of Object.entries(measures)) {
    if (wanted.length === 0 || wanted.includes(name)) Object.assign(figures, await measure(request, page));
  }
  console.log(JSON.stringify(figures));
} finally {
  await browser.close();
}

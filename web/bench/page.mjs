// Usage: node bench/page.mjs [SITE_DIR] [--against=COMMIT] [--runs=5] [--parts=first,taps,repeat,idle]
// Measures loading and tapping on an emulated phone, served by the real server. Without a folder, it builds the site.
// With a commit, the page that it holds is measured too, by turns.
import { execFileSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { buildSite } from "../build/site.mjs";
import { launchOptions } from "../e2e/support/chromium.mjs";
import { pageOfCommit } from "../e2e/support/commit.mjs";
import { byTurns, median, serve, startMeter, valuesOf } from "./harness.mjs";
import { measureLoad, measureTaps } from "./phone.mjs";
import { IDLE_SECONDS, measureIdle, measureReturn, storeSite } from "./return.mjs";

const { values: flags, positionals } = parseArgs({
  options: {
    against: { type: "string" },
    runs: { type: "string", default: "5" },
    parts: { type: "string", default: "first,taps,repeat,idle" },
  },
  allowPositionals: true,
});
const RUNS = Number(flags.runs);
if (!Number.isInteger(RUNS) || RUNS < 1) throw new Error("--runs takes a whole number from 1 up");

/** The first paint, a first visitor's move and the computer's reply may take this long, as a share of the other build's time. */
const SLOWEST_SHARE = 1.1;

/** @param {string} name @param {Array<string | number>} cells @returns {void} */
function printRow(name, cells) {
  console.log(name.padEnd(42), ...cells.map((cell) => String(cell).padStart(9)));
}

/**
 * Prints a figure's line of the table. A missed target fails the command.
 * @param {string} name
 * @param {number[][]} values ours, then the other build's
 * @param {string} unit
 * @param {number} [target] the most that our median may be, as a share of the other's
 * @returns {void}
 */
function report(name, [ours, theirs], unit, target) {
  const withUnit = (value) => `${Math.round(value)} ${unit}`;
  const cells = [withUnit(median(ours)), withUnit(Math.max(...ours)), ours.length];
  if (theirs) {
    const share = median(ours) / median(theirs);
    cells.push(withUnit(median(theirs)), Number.isFinite(share) ? share.toFixed(2) : "");
    if (target) cells.push(target, share <= target ? "met" : "MISSED");
    if (share > target) process.exitCode = 1;
  }
  printRow(name, cells);
}

/** @typedef {(browser: import("@playwright/test").Browser, urls: string[]) => Promise<void>} Part */

/** @type {Part} */
async function firstVisit(browser, urls) {
  const meters = await Promise.all(urls.map(startMeter));
  // The first load lets the server compress its files, as a static host has done beforehand.
  await byTurns(meters, 1, (meter) => measureLoad(browser, meter));
  const loads = await byTurns(meters, RUNS, (meter) => measureLoad(browser, meter));
  report("First visit: the board is painted", valuesOf(loads, "painted"), "ms", SLOWEST_SHARE);
  report("  a move tapped at once is on the board", valuesOf(loads, "moved"), "ms", SLOWEST_SHARE);
  report("  Go has loaded", valuesOf(loads, "playable"), "ms");
  report("  the computer's reply is on the board", valuesOf(loads, "replied"), "ms", SLOWEST_SHARE);
  report("  fetched before that reply", valuesOf(loads, "kilobytes"), "kB");
}

/** @type {Part} */
async function taps(browser, urls) {
  // A run is over a hundred taps. Two sites need two runs, for each to go first once.
  const runs = await byTurns(urls, Math.min(urls.length, RUNS), (url) => measureTaps(browser, url));
  report("Tap to paint: choosing a piece", valuesOf(runs, "choose"), "ms");
  report("Tap to paint: moving", valuesOf(runs, "move"), "ms");
  report("Tap to paint: while level 10 thinks", valuesOf(runs, "thinking"), "ms");
}

/** @type {Part} */
async function repeatVisit(browser, urls) {
  const stored = [];
  for (const url of urls) stored.push(await storeSite(browser, url));
  report("Playable on a repeat visit, offline", await byTurns(stored, RUNS, measureReturn), "ms");
  for (const { context } of stored) await context.close();
}

/** @type {Part} */
async function idle(browser, urls) {
  const spells = [];
  for (const url of urls) spells.push(await measureIdle(browser, url, RUNS));
  report(`CPU used in ${IDLE_SECONDS} idle seconds`, spells, "ms");
}

const PARTS = { first: firstVisit, taps, repeat: repeatVisit, idle };
const wanted = flags.parts.split(",");
if (!wanted.every((part) => part in PARTS)) throw new Error(`--parts takes some of ${Object.keys(PARTS)}`);

const other = flags.against ? [pageOfCommit(flags.against)] : [];
const folder = await mkdtemp(join(tmpdir(), "breakthrough-bench-"));
const site = positionals[0] ?? join(folder, "site");
const servers = [];
let browser;
try {
  if (!positionals[0]) await buildSite(site);
  const binary = join(folder, "breakthrough.exe");
  const repository = fileURLToPath(new URL("../..", import.meta.url));
  execFileSync("go", ["build", "-o", binary, "./cmd/breakthrough"], { cwd: repository, stdio: "inherit" });
  for (const served of [site, ...other]) servers.push(await serve(binary, served));
  const urls = servers.map(({ url }) => url);
  browser = await chromium.launch(launchOptions);
  console.log(`Chromium ${browser.version()}, 9 Mbit/s, 60 ms latency, 4× CPU throttling\n`);
  const beside = flags.against ? [flags.against.slice(0, 9), "share", "target"] : [];
  printRow("", ["median", "worst", "runs", ...beside]);
  for (const part of wanted) await PARTS[part](browser, urls);
} finally {
  await browser?.close();
  for (const server of servers) server.stop();
  for (const made of [folder, ...other]) await rm(made, { recursive: true, force: true });
}

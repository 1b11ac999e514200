// Usage: node bench/page.mjs [SITE_DIR]
// Measures loading and tapping on an emulated phone, served by the real server. Without a folder, it builds the site.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { buildSite } from "../build/site.mjs";
import { launchOptions } from "../e2e/support/chromium.mjs";
import { measureLoad, measureTaps } from "./phone.mjs";
import { IDLE_SECONDS, measureIdle, measureReturns } from "./return.mjs";

const LOADS = 5;

/** @param {string} folder @param {string} site @returns {import("node:child_process").ChildProcess} */
function startServer(folder, site) {
  const binary = join(folder, "breakthrough.exe");
  const repository = fileURLToPath(new URL("../..", import.meta.url));
  execFileSync("go", ["build", "-o", binary, "./cmd/breakthrough"], { cwd: repository, stdio: "inherit" });
  return spawn(binary, ["serve", "--no-open", "--addr", "127.0.0.1:0", "--dir", site]);
}

/**
 * Prints a line of the table. The target is for the median.
 * @param {string} name @param {number[]} values @param {string} unit @param {number} target
 * @returns {boolean} whether the target was met
 */
function report(name, values, unit, target) {
  const sorted = values.toSorted((a, b) => a - b);
  const median = sorted[sorted.length >> 1];
  const cells = [median, sorted.at(-1), target].map((value) => `${Math.round(value)} ${unit}`.padStart(9));
  console.log(name.padEnd(38), ...cells, String(values.length).padStart(5), median <= target ? "" : " MISSED");
  return median <= target;
}

/** @param {import("@playwright/test").Browser} browser @param {string} url @returns {Promise<boolean>} */
async function measure(browser, url) {
  // The first load lets the server compress its files, as a static host has done beforehand.
  await measureLoad(browser, url);
  const loads = [];
  for (let i = 0; i < LOADS; i++) loads.push(await measureLoad(browser, url));
  const taps = await measureTaps(browser, url);
  const returns = await measureReturns(browser, url, LOADS);
  const idle = await measureIdle(browser, url, LOADS);
  const each = (figure) => loads.map((load) => load[figure]);
  const early = loads.filter((load) => load.early);
  const kept = early.filter((load) => load.moved).length;

  console.log(`Chromium ${browser.version()}, 9 Mbit/s, 60 ms latency, 4× CPU throttling, empty cache\n`);
  console.log("".padEnd(38), ...["median", "worst", "target"].map((word) => word.padStart(9)), " runs");
  const met = [
    report("Board painted", each("painted"), "ms", 700),
    report("Playable", each("playable"), "ms", 2000),
    report("Downloaded for the first move", each("kilobytes"), "kB", 1200),
    report("Tap to paint: choosing a piece", taps.choose, "ms", 50),
    report("Tap to paint: moving", taps.move, "ms", 50),
    report("Tap to paint: while level 10 thinks", taps.thinking, "ms", 50),
    report("Playable on a repeat visit, offline", returns, "ms", 700),
    report(`CPU used in ${IDLE_SECONDS} idle seconds`, idle, "ms", 0),
  ];
  console.log(`\nA move tapped before the page was playable was kept in ${kept} of ${early.length} loads.`);
  return met.every(Boolean) && kept > 0 && kept === early.length;
}

const folder = await mkdtemp(join(tmpdir(), "breakthrough-bench-"));
const site = process.argv[2] ?? join(folder, "site");
let server;
let browser;
try {
  if (!process.argv[2]) await buildSite(site);
  server = startServer(folder, site);
  const lines = createInterface({ input: server.stdout });
  const [url] = await once(lines, "line", { signal: AbortSignal.timeout(30_000) });
  browser = await chromium.launch(launchOptions);
  process.exitCode = (await measure(browser, url)) ? 0 : 1;
} finally {
  await browser?.close();
  server?.kill();
  await rm(folder, { recursive: true, force: true });
}

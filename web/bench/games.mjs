// Measures My games in Chromium, with its storage on disk. Usage: node bench/games.mjs BINARY SITE [EXPORT]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.mjs";
import { randomExport } from "../e2e/support/records.mjs";

const RUNS = 5;
const STORED = 10_000;
const [server, site, exportFile] = process.argv.slice(2);

/**
 * Runs in the page: does something, and returns the milliseconds until the frame after a selector has text that
 * matches, with the longest wait between two frames.
 * @param {{act: "hash" | "type" | "click" | "import", value: string, selector: string, text: string}} step
 * @returns {Promise<{took: number, frozen: number}>}
 */
async function timeInPage({ act, value, selector, text }) {
  const frame = () => new Promise(requestAnimationFrame);
  const field = document.querySelector("input[type=search]");
  const dataTransfer = new DataTransfer();
  if (act === "import") dataTransfer.items.add(new File([value], "export.txt"));
  await frame();
  const start = performance.now();
  if (act === "hash") location.hash = value;
  if (act === "click") document.querySelector(value).click();
  if (act === "import") dispatchEvent(new DragEvent("drop", { dataTransfer }));
  if (act === "type") Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  let [last, frozen] = [start, 0];
  do {
    await frame();
    [last, frozen] = [performance.now(), Math.max(frozen, performance.now() - last)];
  } while (!new RegExp(text).test(document.querySelector(selector)?.textContent ?? "\0"));
  return { took: last - start, frozen };
}

const IMPORTED = { act: "import", selector: "[aria-label='Import and export']", text: "^Added" };
const FOUND = ".games-main[aria-busy=false] [aria-label='Games found']";
const OPENINGS = { selector: ".openings[aria-busy=false]", text: "Games|No game" };

/**
 * @param {(page: import("@playwright/test").Page) => Promise<void>} work
 * @returns {Promise<void>}
 */
async function inFreshProfile(work) {
  const profile = await mkdtemp(join(tmpdir(), "breakthrough-bench-"));
  const context = await chromium.launchPersistentContext(profile, launchOptions);
  try {
    const page = await context.newPage();
    await page.goto(`${url}#/games`);
    await page.getByText("No games yet").waitFor();
    await work(page);
  } finally {
    await context.close();
    await rm(profile, { recursive: true, force: true });
  }
}

const figures = new Map();

/** @param {string} name @param {number} milliseconds @returns {void} */
function note(name, milliseconds) {
  figures.set(name, [...(figures.get(name) ?? []), milliseconds]);
}

/**
 * Loads the round as a returning player would, and waits until its worker is idle.
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<void>}
 */
async function comeBack(page) {
  await page.goto("about:blank");
  await Promise.all([page.waitForEvent("worker"), page.goto(url)]);
  await page.waitForTimeout(1500);
}

/** @param {import("@playwright/test").Page} page @returns {Promise<void>} */
async function measureLargeLibrary(page) {
  const time = async (name, step) => note(name, (await page.evaluate(timeInPage, step)).took);
  await time("Import 10,000 games", { ...IMPORTED, value: randomExport(STORED) });
  for (let run = 0; run < RUNS; run++) {
    await comeBack(page);
    const list = { act: "hash", value: "#/games", selector: FOUND, text: "^10,000 games" };
    await time("List, first of a visit (target 200)", list);
    await time("Search (target 200)", { act: "type", value: `player 00${run + 1}`, selector: FOUND, text: "^400 of" });
    await time("Open the analysis board, with its openings", { act: "hash", value: "#/analysis", ...OPENINGS });
    for (let ply = 0; ply < 2; ply++) {
      const before = await page.locator(".openings tbody").textContent();
      const step = { act: "click", value: ".openings button", selector: ".openings[aria-busy=false] tbody" };
      await time("Openings after a move, engine running (target 200)", { ...step, text: `^(?!${before}$)\\w` });
    }
    await time("List, again (target 200)", list);
    await page.evaluate(() => sessionStorage.clear());
  }
}

const serving = spawn(server, ["serve", "--no-open", "--dir", site, "--addr", "127.0.0.1:0"]);
const url = String((await once(serving.stdout, "data"))[0]).trim();
try {
  const value = exportFile ? await readFile(exportFile, "utf8") : randomExport(965);
  for (let run = 0; run < 3; run++) {
    await inFreshProfile(async (page) => {
      const { took, frozen } = await page.evaluate(timeInPage, { ...IMPORTED, value });
      note(`Import ${exportFile ? "the export" : "965 random games"} (target 2,000)`, took);
      note("  longest wait for a frame", frozen);
    });
  }
  await inFreshProfile(measureLargeLibrary);
} finally {
  serving.kill();
}
console.log(`${"Milliseconds".padEnd(52)} median  worst`);
for (const [name, times] of figures) {
  const sorted = times.toSorted((a, b) => a - b);
  const cells = [sorted[sorted.length >> 1], sorted.at(-1)].map((time) => time.toFixed(0).padStart(6));
  console.log(name.padEnd(52), ...cells);
}

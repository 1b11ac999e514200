// What the benchmarks of stored games share: a profile on disk, a stopwatch in the page, and a table of figures.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.mjs";
import { median, serve } from "./harness.mjs";

export const IMPORTED = { act: "import", selector: "[aria-label='Import and export']", text: "^Added" };
export const FOUND = ".games-main[aria-busy=false] [aria-label='Games found']";
export const OPENINGS = { act: "hash", value: "#/openings", selector: ".openings[aria-busy=false]", text: "Games" };

const figures = new Map();

/**
 * Runs in the page: does something, and returns the milliseconds until the frame after a selector has text that
 * matches, with the longest wait between two frames.
 * @param {{act: "hash" | "type" | "click" | "import", value: string, selector: string, text: string}} step
 * @returns {Promise<{took: number, frozen: number}>}
 */
export async function timeInPage({ act, value, selector, text }) {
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
  let last = start;
  let frozen = 0;
  do {
    await frame();
    const now = performance.now();
    frozen = Math.max(frozen, now - last);
    last = now;
  } while (!new RegExp(text).test(document.querySelector(selector)?.textContent ?? "\0"));
  return { took: last - start, frozen };
}

/** @param {import("@playwright/test").Page} page @returns {Promise<number>} milliseconds to the next move's table */
export async function timeExplorerMove(page) {
  const before = await page.locator(".played tbody").textContent();
  const step = { act: "click", value: ".played button", selector: ".openings[aria-busy=false] .played tbody" };
  return (await page.evaluate(timeInPage, { ...step, text: `^(?!${before}$)\\w` })).took;
}

/**
 * Opens My games with nothing stored.
 * @param {string} server @param {string} site
 * @param {(page: import("@playwright/test").Page) => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function inFreshProfile(server, site, work) {
  const profile = await mkdtemp(join(tmpdir(), "breakthrough-bench-"));
  const { url: baseURL, stop } = await serve(server, site);
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, baseURL });
  try {
    const page = await context.newPage();
    await page.goto("#/games");
    await page.getByText("Your first game goes here").waitFor();
    await work(page);
  } finally {
    await context.close();
    stop();
    await rm(profile, { recursive: true, force: true });
  }
}

/** Loads the round as a returning player would. @param {import("@playwright/test").Page} page @returns {Promise<void>} */
export async function comeBack(page) {
  await page.evaluate(() => sessionStorage.clear());
  await page.goto("about:blank");
  await page.goto("");
  await page.waitForTimeout(1500);
}

/** @param {string} name @param {number} value @returns {void} */
export function note(name, value) {
  figures.set(name, [...(figures.get(name) ?? []), value]);
}

/** @returns {void} */
export function printFigures() {
  console.log(`${"Milliseconds, unless stated".padEnd(64)} median  worst`);
  for (const [name, values] of figures) {
    const cells = [median(values), Math.max(...values)].map((value) => value.toFixed(0).padStart(6));
    console.log(name.padEnd(64), ...cells);
  }
}

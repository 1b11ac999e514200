// Measures the page with years of history, beside an empty profile.
// Usage: node bench/club.mjs BINARY SITE [--scale=1] [--runs=3]
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { goMegabytes } from "../e2e/support/goMemory.mjs";
import { clubBackup, UNTRIED_PUZZLES } from "./club-backup.mjs";
import { inFreshProfile } from "./library.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("./club-backup.mjs").Size} Size */
/** @typedef {{roles: string[], says: RegExp}} Sign something on the page, by its role and its name or text */
/** @typedef {{page: Page, times: Map<string, number[]>}} Profile */
/** @typedef {{seconds: number, scriptMB: number, goMB: number, steps: number, rose: boolean, stillSeconds: number}} Restore */

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { scale: { type: "string", default: "1" }, runs: { type: "string", default: "3" } },
});
const [server, site] = positionals;
const RUNS = Number(options.runs);

/** @param {number} players @param {number} events @param {number} games @returns {Size} */
function scaled(players, events, games) {
  return { players, events: Math.ceil(events * options.scale), games: Math.ceil(games * options.scale) };
}

const CLUB = scaled(30, 100_000, 5000);
const TENTH = scaled(30, 10_000, 500);
const VETERAN = scaled(1, 30_000, 1500);
const TARGETS = { restoreRatio: 12, restoreMB: 300, club: 1.3, veteran: 1.5 };

/** A player looks at the board for a moment before they tap. */
const GLANCE_MS = 700;
const PATIENCE_MS = 300_000;

/** @param {string} roles @param {RegExp} says @returns {Sign} */
function sign(roles, says) {
  return { roles: roles.split(" "), says };
}

/** A view is open once it shows all of its signs, which include whatever it works out from the history. */
const VIEWS = {
  Learn: ["#/learn", [sign("progressbar", /^Course/), sign("link", /^(Start|Continue)|certificate/i)]],
  Puzzles: ["#/puzzles", [sign("status", /^Puzzle status.*to move/), sign("definition", /\d of \d/)]],
  Drills: ["#/drills", [sign("status", /^Drill status|No drills today|All done/)]],
  Me: [
    "#/progress",
    [sign("img heading", /to [\d,]+ in|Finding your|Your story starts/), sign("heading", /^Badges|^Your story starts/)],
  ],
  "My games": ["#/games", [sign("status heading", /^Games found \d|No games yet|Your first game goes here/)]],
  Insights: [
    "#/insights",
    [sign("paragraph heading", /^From (your )?[\d,]+ |^Insights show|^Choose your|^Play a few|^Which of/)],
  ],
  Analysis: ["#/analysis", [sign("grid", /^Analysis board/)]],
};

/**
 * Runs in the page. Returns the milliseconds until the frame that shows every sign, or until the end of the last
 * freeze that follows closely on it. They count from going to an address, from the next press, or from the page's start.
 * @param {{from: string, signs: Sign[], patience: number}} measure
 * @returns {Promise<number>}
 */
async function stopwatch({ from, signs, patience }) {
  const FREEZE_MS = 50;
  const CALM_MS = 300;
  const IMPLICIT = { link: "a", heading: "h2, h3", paragraph: "p", definition: "dd", progressbar: "progress" };
  const frame = () => new Promise(requestAnimationFrame);
  function isShown({ roles, says }) {
    const selector = roles.map((role) => IMPLICIT[role] ?? `[role=${role}]`).join(",");
    const wordsOf = (element) => `${element.ariaLabel ?? ""} ${element.textContent}`.trim();
    return [...document.querySelectorAll(selector)].some((each) => says.test(wordsOf(each)) && each.checkVisibility());
  }

  let start = 0;
  if (from === "press") {
    const press = await new Promise((done) => addEventListener("pointerdown", done, { once: true, capture: true }));
    start = press.timeStamp;
  } else if (from !== "load") {
    start = performance.now();
    location.hash = from;
  }
  do {
    await frame();
    const isOverdue = performance.now() - start > patience;
    if (isOverdue) throw new Error(`Never shown: ${signs.filter((each) => !isShown(each)).map(({ says }) => says)}`);
  } while (!signs.every(isShown));
  let end = performance.now();
  for (let last = end; last - end < CALM_MS; last = performance.now()) {
    await frame();
    if (performance.now() - last > FREEZE_MS) end = performance.now();
  }
  return end - start;
}

/**
 * @param {Profile} profile @param {string} name @param {string} from @param {Sign[]} signs
 * @returns {Promise<void>}
 */
async function time({ page, times }, name, from, signs) {
  const took = await page.evaluate(stopwatch, { from, signs, patience: PATIENCE_MS / 5 });
  times.set(name, [...(times.get(name) ?? []), took]);
}

/**
 * @param {Profile} profile @param {string} name @param {import("@playwright/test").Locator} target @param {Sign[]} signs
 * @returns {Promise<void>}
 */
async function timePress(profile, name, target, signs) {
  await target.waitFor();
  await profile.page.waitForTimeout(GLANCE_MS / 2);
  await Promise.all([time(profile, name, "press", signs), target.click()]);
}

/** @param {Page} page @param {string} address @returns {Promise<void>} */
async function beginVisit(page, address) {
  await page.goto("about:blank");
  await page.goto(address, { waitUntil: "commit" });
}

/** @param {Profile} profile @returns {Promise<void>} */
async function timeViews(profile) {
  const { page } = profile;
  // The worksheet needs no history, but like every view it waits for the session to open.
  await beginVisit(page, "#/worksheet");
  await time(profile, "Start a visit", "load", [sign("heading", /^Worksheet/)]);
  await time(profile, "Open Play", "#/", [sign("status", /^Game status.*(to move|wins)/)]);
  for (const [name, [address, signs]] of Object.entries(VIEWS)) {
    await beginVisit(page, "");
    await page.getByRole("grid", { name: "Board", exact: true }).waitFor();
    await page.waitForTimeout(GLANCE_MS);
    await time(profile, `Open ${name}`, address, signs);
  }
}

/** @param {Page | import("@playwright/test").Locator} scope @param {string} name @returns {import("@playwright/test").Locator} */
function button(scope, name) {
  return scope.getByRole("button", { name, exact: true });
}

/** @param {Page} page @param {string} board @param {string} square @returns {import("@playwright/test").Locator} */
function squareOf(page, board, square) {
  return page.getByRole("grid", { name: board, exact: true }).getByRole("gridcell", { name: `${square},` });
}

/** @param {Profile} profile @returns {Promise<void>} */
async function timeRound(profile) {
  const { page } = profile;
  await beginVisit(page, "");
  await page.waitForTimeout(GLANCE_MS);
  await button(page, "New round").click();
  for (const file of "ah") {
    await squareOf(page, "Board", `${file}2`).click();
    await timePress(profile, "A move", squareOf(page, "Board", `${file}3`), [
      sign("gridcell", new RegExp(`^${file}3, Blue piece`)),
    ]);
    await page.getByRole("status", { name: "Game status" }).getByText("Blue to move").waitFor();
  }
  await button(page, "Resign").click();
  const confirm = button(page.getByRole("alertdialog"), "Resign");
  await timePress(profile, "The end of a round", confirm, [sign("status", /^Game status.*Red wins/)]);
  await timePress(profile, "Undo after resigning", button(page, "Undo"), [sign("status", /^Game status.*to move/)]);
}

/** @param {Profile} profile @param {import("./club-backup.mjs").Puzzle} puzzle @returns {Promise<void>} */
async function timePuzzle(profile, { id, best }) {
  const { page } = profile;
  await page.goto(`#/puzzles/${id}`);
  const share = await page
    .getByRole("definition")
    .getByText(/\d of \d/)
    .textContent();
  const solved = Number(share.replace(/,| of .*/g, "")) + 1;
  await page.getByRole("status", { name: "Puzzle status" }).getByText("to move").waitFor();
  await squareOf(page, "Puzzle", best.slice(0, 2)).click();
  await timePress(profile, "A solved puzzle", squareOf(page, "Puzzle", best.slice(2)), [
    sign("status", /^Puzzle status.*Solved/),
    sign("definition", new RegExp(`^${solved.toLocaleString("en").replace(",", ",?")} of `)),
  ]);
}

/** Runs in the page, and notes in `progressShown` each change of the progress bar. @returns {void} */
function watchProgress() {
  globalThis.progressShown = [];
  function look() {
    const bar = document.querySelector("progress");
    const share = bar?.checkVisibility() ? bar.position : 0;
    if (share > 0 && share !== globalThis.progressShown.at(-1)?.share) {
      globalThis.progressShown.push({ share, time: Date.now() });
    }
    requestAnimationFrame(look);
  }
  look();
}

/** @param {Page} page @returns {Promise<number>} what the Go programs of the page and its workers hold */
async function allGoMegabytes(page) {
  const each = await Promise.all([page, ...page.workers()].map(goMegabytes));
  return each.reduce((sum, megabytes) => sum + megabytes, 0);
}

/** Samples the memory until `ended` settles. @param {Page} page @param {Promise<unknown>} ended @returns {Promise<{scriptMB: number, goMB: number}>} */
async function peakMemory(page, ended) {
  const devtools = await page.context().newCDPSession(page);
  const peak = { scriptMB: 0, goMB: 0 };
  for (let isOver = false; !isOver; ) {
    isOver = await Promise.race([ended.then(() => true), page.waitForTimeout(200).then(() => false)]);
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    peak.scriptMB = Math.max(peak.scriptMB, usedSize / 2 ** 20);
    peak.goMB = Math.max(peak.goMB, await allGoMegabytes(page));
  }
  return peak;
}

/** Chooses a file, takes the page's suggestions if it asks who is who, and waits for the report. @param {Page} page @param {string} path @returns {Promise<string>} */
async function restoreFile(page, path) {
  const question = button(page.getByRole("dialog"), "Restore");
  const report = page.getByRole("status", { name: "Import and export" }).filter({ hasText: /\w/ });
  await page.locator("input[type=file]").setInputFiles(path);
  await question.or(report).first().waitFor({ timeout: PATIENCE_MS });
  if (await question.isVisible()) await question.click();
  return report.textContent({ timeout: PATIENCE_MS });
}

/** @param {Page} page @param {Size} size @returns {Promise<Restore>} */
async function measureRestore(page, size) {
  const folder = await mkdtemp(join(tmpdir(), "breakthrough-club-"));
  const path = join(folder, "backup.jsonl");
  await writeFile(path, clubBackup(size, Date.now() - 3_600_000));
  await allGoMegabytes(page);
  await page.evaluate(watchProgress);
  const began = Date.now();
  const restoring = restoreFile(page, path).then((report) => ({ report, ended: Date.now() }));
  const memory = await peakMemory(page, restoring).finally(() => rm(folder, { recursive: true }));
  const { report, ended } = await restoring;
  const isWhole = report.includes(`${size.games.toLocaleString("en")} games`) && !/damaged|Could not/.test(report);
  if (!isWhole) throw new Error(`The backup was not restored whole: ${report}`);

  const shown = await page.evaluate(() => globalThis.progressShown);
  const changes = [began, ...shown.map(({ time }) => time), ended];
  const stills = changes.slice(1).map((time, index) => time - changes[index]);
  return {
    seconds: (ended - began) / 1000,
    ...memory,
    steps: shown.length,
    rose: shown.length > 1 && shown.slice(1).every(({ share }, index) => share > shown[index].share),
    stillSeconds: Math.max(...stills) / 1000,
  };
}

/** @param {string} name @param {...(string | number)} cells @returns {void} */
function printRow(name, ...cells) {
  console.log(name.padEnd(44), ...cells.map((cell) => String(cell).padStart(14)));
}

/** @param {number} figure @param {number} target @param {number} decimals @returns {string} */
function against(figure, target, decimals) {
  return `${figure > target ? "MISSED " : ""}${figure.toFixed(decimals)}`;
}

/** @param {Size} size @param {Restore} restore @returns {void} */
function printRestore({ players, events, games }, { seconds, scriptMB, goMB, steps, rose, stillSeconds }) {
  const name = `${players} playing, ${events.toLocaleString("en")} events, ${games.toLocaleString("en")} games`;
  const progress = rose ? `${steps} steps` : `MISSED (${steps})`;
  printRow(name, seconds.toFixed(1), scriptMB.toFixed(0), goMB.toFixed(0), progress, stillSeconds.toFixed(1));
}

/** @param {number[]} values @returns {number} */
function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** @param {Profile[]} profiles the empty one, the club and the one player @returns {void} */
function printTimes(profiles) {
  console.log();
  printRow("Median milliseconds", "empty", "club", `× (≤ ${TARGETS.club})`, "one player", `× (≤ ${TARGETS.veteran})`);
  for (const name of profiles[0].times.keys()) {
    const [empty, club, veteran] = profiles.map(({ times }) => median(times.get(name)));
    const clubCells = [club.toFixed(0), against(club / empty, TARGETS.club, 2)];
    const veteranCells = [veteran.toFixed(0), against(veteran / empty, TARGETS.veteran, 2)];
    printRow(name, empty.toFixed(0), ...clubCells, ...veteranCells);
  }
}

/** @param {Page} page @param {Size} size @returns {Promise<Restore>} */
async function restoreAndPrint(page, size) {
  const restore = await measureRestore(page, size);
  printRestore(size, restore);
  await page.goto("about:blank");
  return restore;
}

/** The profiles take turns, so that a busy spell of the machine slows them alike. @param {Page[]} pages @returns {Promise<void>} */
async function compare(pages) {
  const profiles = pages.map((page) => ({ page, times: new Map() }));
  async function inTurns(measure) {
    for (let run = 0; run < RUNS; run++) {
      for (const profile of profiles) {
        await measure(profile, run);
        await profile.page.goto("about:blank");
      }
    }
  }
  // The views come first, while the empty profile is still empty.
  await inTurns(timeViews);
  await inTurns(async (profile, run) => {
    await timeRound(profile);
    await timePuzzle(profile, UNTRIED_PUZZLES[2 * run]);
    await timePuzzle(profile, UNTRIED_PUZZLES[2 * run + 1]);
  });
  printTimes(profiles);
}

/** @param {(page: Page) => Promise<void>} work @returns {Promise<void>} */
function withProfile(work) {
  return inFreshProfile(server, site, work);
}

printRow("Restoring", "seconds", "script MB", "Go MB", "progress rose", "longest still");
let tenth;
await withProfile(async (page) => {
  tenth = await restoreAndPrint(page, TENTH);
});
await withProfile(async (veteran) => {
  await restoreAndPrint(veteran, VETERAN);
  await withProfile(async (club) => {
    const { seconds, scriptMB, goMB } = await restoreAndPrint(club, CLUB);
    printRow(
      `The club to its tenth (≤ ${TARGETS.restoreRatio})`,
      against(seconds / tenth.seconds, TARGETS.restoreRatio, 1),
    );
    printRow(`The club's memory, MB (≤ ${TARGETS.restoreMB})`, against(scriptMB + goMB, TARGETS.restoreMB, 0));
    await withProfile((empty) => compare([empty, club, veteran]));
  });
});

// A first visit and a round on an emulated slow phone, timed by the browser's own clocks.
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const NETWORK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8 };
// Event Timing reports nothing quicker than this.
const QUICKEST_TAP_MS = 16;
// Forty quiet moves, with the move list growing to the length of a real round's.
const LONG_ROUND = [..."abcdefgh"]
  .flatMap((file) => [`${file}2${file}3`, `${file}7${file}6`])
  .concat([..."abcdefgh"].flatMap((file) => [`${file}1${file}2`, `${file}8${file}7`]))
  .concat([..."abcd"].flatMap((file) => [`${file}3${file}4`, `${file}6${file}5`]));

/** Runs in the page: notes when frames reach the screen, through Element Timing and Event Timing. */
function observe(watchMoves) {
  const seen = { taps: [] };
  window.seen = seen;
  const announce = (moment, time) => console.log(`${moment} ${time}`);
  new MutationObserver((_, observer) => {
    // Element Timing needs text, and the status comes just after the board.
    document.querySelector(".status-headline")?.setAttribute("elementtiming", "board");
    if (!document.querySelector(".play[data-ready]")) return;
    requestAnimationFrame(() => setTimeout(() => announce("playable", performance.now())));
    observer.disconnect();
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-ready"] });
  const awaited = new Map([
    ["moved", '.play [aria-label^="d3, Blue piece"]'],
    ["replied", '.play [aria-label*="6, Red piece"]'],
  ]);
  if (watchMoves) {
    new MutationObserver((_, observer) => {
      for (const [moment, square] of awaited) {
        if (!document.querySelector(square)) continue;
        awaited.delete(moment);
        requestAnimationFrame(() => setTimeout(() => announce(moment, performance.now())));
      }
      if (awaited.size === 0) observer.disconnect();
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-label"] });
  }
  new PerformanceObserver((list) => {
    announce("painted", list.getEntries()[0].renderTime);
  }).observe({ type: "element" });
  new PerformanceObserver((list) => {
    seen.taps.push(...list.getEntries().flatMap((entry) => (entry.interactionId ? entry.duration : [])));
  }).observe({ type: "event", durationThreshold: 16 });
}

/**
 * @param {Browser | import("@playwright/test").BrowserContext} browser a context keeps its own PHONE settings
 * @param {string} url @param {{offline?: boolean}} network @param {string[]} more "moved" and "replied", to await those too
 * @returns {Promise<{page: Page} & Record<string, Promise<number>>>} the time of "painted", "playable" and any more
 */
export async function visit(browser, url, network = {}, more = []) {
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { ...NETWORK, ...network });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(observe, more.length > 0);
  const announced = async (moment) => {
    const message = await page.waitForEvent("console", (each) => each.text().startsWith(moment));
    return Number(message.text().split(" ")[1]);
  };
  const moments = Object.fromEntries(["painted", "playable", ...more].map((moment) => [moment, announced(moment)]));
  // Opening the browser's window is not the page's work.
  await sleep(500);
  await page.goto(url, { waitUntil: "commit" });
  return { page, ...moments };
}

/** Polls from outside, because Playwright's own waiting would add work to the throttled page. */
export async function until(page, condition) {
  const deadline = Date.now() + 30_000;
  while (!(await page.evaluate(condition))) {
    if (Date.now() > deadline) throw new Error(`timed out waiting for ${condition}`);
    await sleep(30);
  }
}

/** The middle of each square of each site, looked up once, because asking a page that is busy loading would delay the tap. */
const middles = new Map();

/** @param {Page} page @param {string} square @returns {Promise<void>} */
export async function tap(page, square) {
  const key = page.url() + square;
  if (!middles.has(key)) {
    const { x, y, width } = await page.evaluate(
      (name) => document.querySelector(`.play [data-square=${name}]`).getBoundingClientRect().toJSON(),
      square,
    );
    middles.set(key, [x + width / 2, y + width / 2]);
  }
  await page.touchscreen.tap(...middles.get(key));
}

/**
 * A first visit, with a move tapped as soon as the board shows.
 * @param {Browser} browser @param {import("./harness.mjs").Meter} site
 * @returns {Promise<Record<"painted" | "playable" | "moved" | "replied" | "kilobytes", number>>}
 */
export async function measureLoad(browser, site) {
  const before = site.bytes();
  const { page, ...moments } = await visit(browser, site.url, {}, ["moved", "replied"]);
  const painted = await moments.painted;
  await tap(page, "d2");
  await tap(page, "d3");
  const replied = await moments.replied;
  const kilobytes = (site.bytes() - before) / 1000;
  const figures = { painted, playable: await moments.playable, moved: await moments.moved, replied, kilobytes };
  await page.close();
  return figures;
}

/** @param {Page} page @param {string} square @returns {Promise<number>} from the touch to the next frame on screen */
async function timeTap(page, square) {
  await page.evaluate(() => window.seen.taps.splice(0));
  await tap(page, square);
  await sleep(300);
  return Math.max(QUICKEST_TAP_MS, ...(await page.evaluate(() => window.seen.taps)));
}

/** @param {Page} page @param {string} name of an animal, or "Two players" @returns {Promise<void>} */
export async function chooseOpponent(page, name) {
  const radio = page.getByRole("radio", { name });
  if (await page.locator(".stage").count()) {
    await page.click("#opponent");
    await page.getByRole("dialog").getByRole("radio", { name }).check();
    await page.click("dialog footer button");
  } else if (await radio.count()) {
    // The release that the page is measured against has no stage, and no sheet of terms.
    await radio.check();
  } else {
    await page.click("#opponent");
    await page.locator(".ladder button", { hasText: name }).click();
  }
}

/**
 * @param {Browser} browser @param {string} url
 * @returns {Promise<{choose: number[], move: number[], thinking: number[]}>}
 */
export async function measureTaps(browser, url) {
  const { page, playable } = await visit(browser, url);
  const times = { choose: [], move: [], thinking: [] };
  const settle = async () => {
    await page.evaluate(() => scrollTo(0, 0));
    await sleep(500);
  };
  const play = async (move) => {
    times.choose.push(await timeTap(page, move.slice(0, 2)));
    times.move.push(await timeTap(page, move.slice(2)));
  };
  await playable;

  await chooseOpponent(page, "Storm");
  await settle();
  // The last of these moves leave the opening book, so that the computer thinks.
  for (const move of ["a2a3", "b2b3", "c2c3", "a1a2", "b1b2"]) {
    await play(move);
    for (let i = 0; i < 4; i++) {
      const thinking = await page.evaluate(() => document.querySelector(".status .thinking") !== null);
      const time = await timeTap(page, "h2");
      if (thinking) times.thinking.push(time);
    }
    await until(page, () => !document.querySelector(".status .thinking"));
  }

  await chooseOpponent(page, "Two players");
  await page.getByRole("button", { name: "New round" }).click();
  await settle();
  for (const move of LONG_ROUND) await play(move);
  const played = await page.locator(".moves button.move").count();
  if (played !== LONG_ROUND.length) throw new Error(`${played} of ${LONG_ROUND.length} tapped moves were played`);
  await page.close();
  return times;
}

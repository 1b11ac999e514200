import type { CDPSession, Page } from "@playwright/test";
import { goMegabytes } from "../support/goMemory.mjs";
import { START } from "../support/round";

function makeTables(fen: string) {
  const requests = {
    "analysis.glance": { fen },
    "analysis.threat": fen,
    "analysis.prove": { fen, milliseconds: 1 },
    "computer.move": { fen, level: 10, seed: 1, within: 50 },
    "coach.hint": { fen },
  };
  // The page waits for no request with a negative number, and drops its answer.
  for (const [index, [name, args]] of Object.entries(requests).entries())
    globalThis.breakthroughHost?.request?.(-1 - index, name, JSON.stringify(args));
}

async function wakeGuide() {
  for (const exercise of document.querySelectorAll("#guide .exercise")) {
    exercise.scrollIntoView({ behavior: "instant" });
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }
  scrollTo({ top: 0, behavior: "instant" });
}

/** A worker may end while it is being measured, and then holds nothing. */
function noneIfClosed(error: Error) {
  if (error.message.includes("has been closed")) return 0;
  throw error;
}

/** The hash tables and the guide's boards are made on first use, which late in a run would look like a leak. */
export async function useWhatIsMadeOnce(page: Page) {
  await page.workers()[0]?.evaluate(makeTables, START).catch(noneIfClosed);
  await page.evaluate(wakeGuide);
}

/** What the page holds on to once its garbage is collected. */
export async function measureMemory(page: Page, devtools: CDPSession) {
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const workers = await Promise.all(page.workers().map((worker) => goMegabytes(worker).catch(noneIfClosed)));
  return {
    scriptMB: Number((usedSize / 2 ** 20).toFixed(1)),
    pageGoMB: await goMegabytes(page),
    workerGoMB: workers.reduce((sum, each) => sum + each, 0),
    nodes,
    listeners: jsEventListeners,
  };
}

export type Memory = Awaited<ReturnType<typeof measureMemory>>;

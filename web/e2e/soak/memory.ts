import type { CDPSession, Page } from "@playwright/test";

/** Lets `goMemory` be read in the page or a worker, from its Go program's next call on. */
function watchGo() {
  if (!globalThis.Go || "goMemory" in globalThis) return;
  globalThis.goMemory = undefined;
  const resume = globalThis.Go.prototype._resume;
  globalThis.Go.prototype._resume = function () {
    globalThis.goMemory = this._inst.exports.mem;
    resume.call(this);
  };
}

async function goMegabytes(scope: Pick<Page, "evaluate">) {
  await scope.evaluate(watchGo);
  return scope.evaluate(() => (globalThis.goMemory?.buffer.byteLength ?? 0) / 2 ** 20);
}

/** What the page holds on to once its garbage is collected. */
export async function measureMemory(page: Page, devtools: CDPSession) {
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const workers = await Promise.all(page.workers().map(goMegabytes));
  return {
    scriptMB: Number((usedSize / 2 ** 20).toFixed(1)),
    pageGoMB: await goMegabytes(page),
    workerGoMB: workers.reduce((sum, each) => sum + each, 0),
    nodes,
    listeners: jsEventListeners,
  };
}

export type Memory = Awaited<ReturnType<typeof measureMemory>>;

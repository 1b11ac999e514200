// What the page's benchmarks share: serving a site, counting its bytes, and taking turns between two builds.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream";

/** @typedef {{url: string, stop(): void}} Server */
/** @typedef {{url: string, bytes(): number}} Meter */

/** @param {string} binary the program @param {string} site a built site's folder @returns {Promise<Server>} */
export async function serve(binary, site) {
  const server = spawn(binary, ["serve", "--no-open", "--addr", "127.0.0.1:0", "--dir", site]);
  const stop = () => server.kill();
  process.once("exit", stop);
  const [url] = await once(createInterface({ input: server.stdout }), "line", { signal: AbortSignal.timeout(30_000) });
  return { url, stop };
}

/**
 * Counts bytes on the wire, which includes those of workers and service workers.
 * @param {string} url a local server's
 * @returns {Promise<Meter>} the same site at another port
 */
export async function startMeter(url) {
  const { hostname, port } = new URL(url);
  let bytes = 0;
  const server = createServer({ noDelay: true }, (browser) => {
    const site = connect({ host: hostname, port, noDelay: true }).on("data", (chunk) => {
      bytes += chunk.length;
    });
    // A page that is closed breaks its connections off.
    pipeline(browser, site, browser, () => {});
  });
  await once(server.listen(0, hostname).unref(), "listening");
  return { url: `http://${hostname}:${server.address().port}/`, bytes: () => bytes };
}

/**
 * Measures each site several times. They go first by turns, so that a machine that drifts favours none.
 * @template Site, Result
 * @param {Site[]} sites
 * @param {number} runs
 * @param {(site: Site, run: number) => Promise<Result>} measureOne
 * @returns {Promise<Result[][]>} each site's results
 */
export async function byTurns(sites, runs, measureOne) {
  const results = sites.map(() => []);
  const order = [...sites.keys()];
  for (let run = 0; run < runs; run++) {
    for (const index of order) results[index].push(await measureOne(sites[index], run));
    order.reverse();
  }
  return results;
}

/** @param {object[][]} results as `byTurns` returns them @param {string} figure @returns {number[][]} each site's values */
export function valuesOf(results, figure) {
  return results.map((runs) => runs.flatMap((run) => run[figure]));
}

/** @param {number[]} values @returns {number} */
export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve as resolvePath } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import { compileWorker } from "../build/wasm.mjs";

const COMMITTED_PAGE = fileURLToPath(new URL("../../internal/site/dist", import.meta.url));

/** @param {string} site @param {RegExp} pattern @returns {string} the asset's path within a built site */
function findAsset(site, pattern) {
  const name = readdirSync(join(site, "assets")).find((file) => pattern.test(file));
  if (!name) throw new Error(`${site} holds no built page`);
  return `assets/${name}`;
}

/** @param {string} site @returns {string} the worker script's path within a built site */
export function workerScript(site) {
  return findAsset(site, /^worker-[0-9a-f]+\.js$/);
}

/** @param {string} site @returns {string} the wide network's path within a built site */
export function wideNetwork(site) {
  return findAsset(site, /^wide-[0-9a-f]+\.bin$/);
}

/**
 * Gets a site's worker.wasm with the `measure.*` requests, which the shipped one lacks.
 * @param {string} site
 * @returns {Promise<Buffer>}
 */
export async function measuringProgram(site) {
  const program = readFileSync(join(site, findAsset(site, /^worker-[0-9a-f]+\.wasm$/)));
  if (program.includes("measure.search")) return program;
  // The committed page is built from the sources beside it, as `make check-dist` shows. Of any other, that is unknown.
  if (resolvePath(site) === COMMITTED_PAGE) return compileWorker({ measuring: true });
  throw new Error(`${site} cannot be measured: build it with \`npm run build -- OUTDIR --measuring\``);
}

/**
 * Runs a built site's worker on this thread, with the `measure.*` requests.
 * @param {string} site
 * @returns {Promise<{request(name: string, args: object, data?: Uint8Array): Promise<any>, cancelAll(): void}>}
 */
export async function startWorker(site) {
  const script = pathToFileURL(join(site, workerScript(site)));
  const program = await measuringProgram(site);
  const pending = new Map();
  let lastId = 0;

  /** @param {import("../src/core/worker/main").FromWorker} message @returns {void} */
  const receive = (message) => {
    if (message.kind === "downloaded") return;
    if (message.kind !== "answer") throw new Error(`the worker failed while ${message.while}`);
    const { reply, error } = JSON.parse(message.json);
    const { resolve, reject } = pending.get(message.id);
    pending.delete(message.id);
    if (error) reject(new Error(JSON.stringify(error.cause)));
    else resolve(reply);
  };
  const self = { location: script, postMessage: receive };
  const fetch = async (url) => new Response(String(url).endsWith(".wasm") ? program : readFileSync(url));
  Object.assign(globalThis, { self, fetch });
  runInThisContext(readFileSync(script, "utf8"));

  return {
    request: (name, args, data) =>
      new Promise((resolve, reject) => {
        lastId++;
        pending.set(lastId, { resolve, reject });
        self.onmessage({ data: { kind: "request", id: lastId, name, args: JSON.stringify(args), data } });
      }),
    cancelAll() {
      for (const id of pending.keys()) self.onmessage({ data: { kind: "cancel", id } });
    },
  };
}

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";

/** @param {string} site @returns {string} the worker script's path within a built site */
export function workerScript(site) {
  const name = readdirSync(join(site, "assets")).find((file) => /^worker-[0-9a-f]+\.js$/.test(file));
  if (!name) throw new Error(`${site} holds no built page`);
  return `assets/${name}`;
}

/**
 * Runs a built site's worker, script and .wasm as shipped, on this thread.
 * @param {string} site
 * @returns {{request(name: string, args: object, data?: Uint8Array): Promise<any>, cancelAll(): void}}
 */
export function startWorker(site) {
  const script = pathToFileURL(join(site, workerScript(site)));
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
  Object.assign(globalThis, { self, fetch: async (url) => new Response(readFileSync(url)) });
  runInThisContext(readFileSync(script, "utf8"));

  return {
    request: (name, args, data) =>
      new Promise((resolve, reject) => {
        pending.set(++lastId, { resolve, reject });
        self.onmessage({ data: { kind: "request", id: lastId, name, args: JSON.stringify(args), data } });
      }),
    cancelAll() {
      for (const id of pending.keys()) self.onmessage({ data: { kind: "cancel", id } });
    },
  };
}

// Usage: node bench/wasm-uci.mjs SITE_DIR [NETWORK_FILE]
// Enough of UCI for `breakthrough match` to play a built site's .wasm. The site is the committed page, or
// one that was built with --measuring.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { startWorker, wideNetwork } from "./node-worker.mjs";

const START = "pppppppp/pppppppp/8/8/8/8/PPPPPPPP/PPPPPPPP w - - 0 1";
const WARM_UP_NODES = 30_000;

const [site, network] = process.argv.slice(2);
if (!site) {
  console.error("usage: node bench/wasm-uci.mjs SITE_DIR [NETWORK_FILE]");
  process.exit(2);
}
const worker = await startWorker(site);
await worker.request("wide.load", {}, readFileSync(network ?? join(site, wideNetwork(site))));
// V8 optimises a function only once it has run for a while, as it has a move or two into a round.
const { kernel } = await worker.request("measure.bench", { nodes: WARM_UP_NODES });

let position = { start: START, moves: [] };

/** @param {string[]} words @returns {void} */
function setPosition(words) {
  const end = words.includes("moves") ? words.indexOf("moves") : words.length;
  position = { start: words[0] === "fen" ? words.slice(1, end).join(" ") : START, moves: words.slice(end + 1) };
}

/** @param {string[]} words @returns {Promise<void>} */
async function go(words) {
  /** @param {string} name @returns {number} */
  const value = (name) => (words.includes(name) ? Number(words[words.indexOf(name) + 1]) : 0);
  const limits = { nodes: value("nodes"), depth: value("depth"), millis: value("movetime") };
  try {
    if (words.includes("wtime")) throw new Error("a clock is not supported: use movetime, nodes or depth");
    const { moves, nodes, millis } = await worker.request("measure.search", { ...position, ...limits });
    console.log(`info nodes ${nodes} time ${Math.round(millis)}\nbestmove ${moves[0] ?? "(none)"}`);
  } catch (error) {
    console.log(`info string ${error.message}\nbestmove (none)`);
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const [command, ...words] = line.trim().split(/\s+/);
  if (command === "quit") break;
  if (command === "uci") console.log(`id name Breakthrough .wasm (${kernel})\nuciok`);
  else if (command === "isready") console.log("readyok");
  else if (command === "ucinewgame") await worker.request("measure.reset", {});
  else if (command === "position") setPosition(words);
  else if (command === "go") void go(words);
  else if (command === "stop") worker.cancelAll();
}
process.exit();

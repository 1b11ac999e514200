// What the build needs of Go: the two programs, their runtime, and the output of tools.
import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { joinSegments } from "./segments.mjs";

const repository = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string[]} args @param {Record<string, string>} target @returns {Promise<string>} what it prints */
async function go(args, target = {}) {
  const { stdout } = await promisify(execFile)("go", args, { cwd: repository, env: { ...process.env, ...target } });
  return stdout;
}

/** @param {string} name a folder of tools/ @param {...string} args @returns {Promise<string>} what it prints */
export function runTool(name, ...args) {
  return go(["run", `./tools/${name}`, ...args]);
}

/**
 * Compiles a program of cmd/wasm, to the same bytes from any folder.
 * @param {"page" | "worker"} name
 * @param {string[]} flags for `go build`
 * @returns {Promise<Buffer>}
 */
async function compileProgram(name, flags) {
  const folder = await mkdtemp(join(tmpdir(), "breakthrough-wasm-"));
  try {
    const reproducible = ["-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid="];
    await go(["build", ...reproducible, ...flags, "-o", folder, `./cmd/wasm/${name}`], { GOOS: "js", GOARCH: "wasm" });
    return joinSegments(await readFile(join(folder, name)));
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** @returns {Promise<Buffer>} page.wasm */
export function compilePage() {
  // Only the worker opens files, so the page does without the tables of their encodings. It has no SIMD kernels.
  // Nothing in the page is hot enough to repay inlining with the bytes that it takes.
  return compileProgram("page", ["-tags=utf8only,page", "-gcflags=all=-l"]);
}

/**
 * @param {{measuring?: boolean}} options `measuring` adds the `measure.*` requests, which benchmarks and tests send
 * @returns {Promise<Buffer>} worker.wasm
 */
export function compileWorker({ measuring = false } = {}) {
  const tags = measuring ? ["measuring"] : [];
  return compileProgram("worker", [`-tags=${tags.join()}`]);
}

/**
 * An esbuild plugin for `import "go-runtime"`: the JavaScript half of the Go
 * runtime, which must come from the toolchain that compiled the programs.
 * @returns {Promise<import("esbuild").Plugin>}
 */
export async function goRuntime() {
  const root = await go(["env", "GOROOT"]);
  const contents = await readFile(join(root.trim(), "lib/wasm/wasm_exec.js"), "utf8");
  return {
    name: "go-runtime",
    setup(build) {
      // A namespace keeps the toolchain's path out of the content hashes.
      build.onResolve({ filter: /^go-runtime$/ }, () => ({ path: "wasm_exec.js", namespace: "go" }));
      build.onLoad({ filter: /./, namespace: "go" }, () => ({ contents }));
    },
  };
}

import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { allLanguages, splitCatalogue } from "./catalogue.mjs";
import { renderHtml } from "./html.mjs";
import { addLanguages, languageLinks } from "./languages.mjs";
import { addServiceWorker, homeScreen, integrityOf } from "./offline.mjs";
import { packagedFiles } from "./pictures.mjs";
import { prerenderer } from "./prerender.mjs";
import { lateStyles, loadedWith, stackedPictures } from "./styles.mjs";
import { compilePage, compileWorker, goRuntime, runTool } from "./wasm.mjs";
import { watFiles } from "./wat.mjs";

const web = fileURLToPath(new URL("..", import.meta.url));
const MAIN = "src/app/main.tsx";

/**
 * The oldest browsers that the page is built for. It needs `:has()`, container queries and the policy's
 * 'wasm-unsafe-eval'. src/app/shell.css recognises older browsers, and docs/players/hosting.md names these.
 */
const OLDEST_BROWSERS = { chrome: "105", firefox: "121", safari: "16" };

/** @param {Uint8Array} contents @returns {string} */
function shortHash(contents) {
  return createHash("sha256").update(contents).digest("hex").slice(0, 10);
}

/** @typedef {{name: string, bytes: number}} Asset */

/** The files of assets/, each named after its content so that it can be cached for good. */
class Assets extends Map {
  /** @param {string} name @param {Uint8Array} contents @returns {string} the hashed name */
  add(name, contents) {
    const hashed = `${basename(name, extname(name))}-${shortHash(contents)}${extname(name)}`;
    this.set(hashed, contents);
    return hashed;
  }

  /** @param {string} name @param {string} path from web/ @returns {Promise<Asset>} */
  async addFile(name, path) {
    const contents = await readFile(join(web, path));
    return { name: this.add(name, contents), bytes: contents.length };
  }
}

/** @param {Record<string, unknown>} values of src/globals.d.ts @returns {Record<string, string>} esbuild's `define` */
function defineGlobals(values) {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));
}

/** @param {import("esbuild").BuildOptions} options @returns {Promise<import("esbuild").BuildResult>} */
function bundle(options) {
  return esbuild.build({
    absWorkingDir: web,
    outdir: "assets",
    bundle: true,
    minify: true,
    write: false,
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    ...options,
  });
}

/** @param {import("esbuild").BuildOptions} options @returns {Promise<import("esbuild").OutputFile>} */
async function bundleOne(options) {
  const { outputFiles } = await bundle(options);
  return outputFiles[0];
}

/**
 * Bundles the page's scripts into assets.
 * @param {Assets} assets
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<{entry: string, imports: string[], css: string, sources: Set<string>}>}
 */
async function bundlePage(assets, options) {
  const { outputFiles, metafile } = await bundle({
    ...options,
    entryPoints: [MAIN],
    format: "esm",
    splitting: true,
    metafile: true,
    // With every lazy view importing the entry, all that the round needs is one chunk instead of ten.
    inject: [MAIN],
    // This hint has Chromium compile each file on another thread as it arrives, instead of each function at its first call.
    banner: { js: "//# allFunctionsCalledOnLoad" },
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
  });
  const [entry, output] = Object.entries(metafile.outputs).find(([, out]) => out.entryPoint === MAIN);
  for (const file of outputFiles) {
    // The entry's style sheet goes into index.html, and the chunks' only repeat it.
    if (extname(file.path) !== ".css") assets.set(basename(file.path), file.contents);
  }
  return {
    entry,
    imports: output.imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path),
    css: outputFiles.find((file) => basename(file.path) === basename(output.cssBundle)).text,
    sources: loadedWith(metafile, MAIN),
  };
}

/**
 * Finds what must load with the page, by bundling it once beforehand.
 * @param {import("esbuild").BuildOptions} options as for the page
 * @returns {Promise<{script: string, sources: Set<string>}>}
 */
async function findFirstScreen(options) {
  const trial = new Assets();
  const { entry, imports, sources } = await bundlePage(trial, options);
  return { script: [entry, ...imports].map((path) => Buffer.from(trial.get(basename(path)))).join(), sources };
}

/**
 * Adds the worker's script and program.
 * @param {Assets} assets
 * @param {{program: Buffer, network: Asset, plugins: import("esbuild").Plugin[]}} parts
 * @returns {Promise<string>} the script's name
 */
async function addWorker(assets, { program, network, plugins }) {
  const define = defineGlobals({
    WORKER_WASM: assets.add("worker.wasm", program),
    WORKER_WASM_BYTES: program.length,
    NETWORK_FILE: network,
    NETWORK_INTEGRITY: integrityOf(assets.get(network.name)),
  });
  const script = await bundleOne({ entryPoints: ["src/core/worker/main.ts"], plugins, define });
  return assets.add("worker.js", script.contents);
}

/**
 * Adds all that the page's scripts fetch, but for the words.
 * @param {Assets} assets
 * @param {{pageProgram: Buffer, workerProgram: Buffer, plugins: import("esbuild").Plugin[]}} parts
 * @returns {Promise<Record<string, unknown>>} the globals by which the scripts find them
 */
async function addProgramsAndData(assets, { pageProgram, workerProgram, plugins }) {
  const network = await assets.addFile("network.bin", "../internal/engine/nnue/narrow.nnue");
  return {
    PAGE_WASM: assets.add("page.wasm", pageProgram),
    WORKER_SCRIPT: await addWorker(assets, { program: workerProgram, network, plugins }),
    NETWORK_FILE: network,
    WIDE_NETWORK_FILE: await assets.addFile("wide.bin", "../internal/engine/nnue/wide.nnue"),
    // These two end in .txt so that hosts compress them.
    PUZZLE_FILE: await assets.addFile("puzzles.txt", "../internal/learn/puzzle/puzzles.tsv"),
    BOOK_FILE: await assets.addFile("book.txt", "../internal/engine/book/book.txt"),
  };
}

/**
 * Writes the part of <head> that is the same in every language.
 * @param {Assets} assets
 * @param {{entry: string, imports: string[], css: string}} page as `bundlePage` returns it
 * @param {Record<string, unknown>} globals
 * @returns {Promise<string[]>}
 */
async function headOf(assets, page, globals) {
  const icon = await assets.addFile("icon.svg", "src/ui/icon.svg");
  const define = defineGlobals({ ...globals, MAIN_SCRIPT: basename(page.entry) });
  const boot = await bundleOne({ entryPoints: ["src/app/boot.ts"], define });
  return [
    `<link rel="icon" href="assets/${icon.name}" type="image/svg+xml">`,
    `<script>${boot.text.trim()}</script>`,
    ...[page.entry, ...page.imports].map((path) => `<link rel="modulepreload" href="${path}">`),
    `<style id="styles">${page.css.trim()}</style>`,
  ];
}

/** @param {string} folder @param {Map<string, string | Uint8Array>} site the files by path @returns {Promise<void>} */
async function writeSite(folder, site) {
  await rm(join(folder, "assets"), { recursive: true, force: true });
  await mkdir(join(folder, "assets"), { recursive: true });
  for (const [path, contents] of site) await writeFile(join(folder, path), contents);
}

/**
 * Writes a page for each language, assets/, the manifest, notices.txt and sw.js into a folder. Every URL in them is relative.
 * @param {string} folder
 * @param {object} options
 * @param {import("./catalogue.mjs").Language[]} [options.catalogues] the first is that of index.html
 * @param {boolean} [options.measuring] whether the worker also answers the benchmarks' requests
 * @returns {Promise<void>}
 */
export async function buildSite(folder, { catalogues = allLanguages(), measuring = false } = {}) {
  const assets = new Assets();
  const [pageProgram, workerProgram, runtime, notices] = await Promise.all([
    compilePage(),
    compileWorker({ measuring }),
    goRuntime(),
    runTool("dist", "notices"),
  ]);
  const addAsset = (name, contents) => assets.add(name, contents);
  const plugins = [runtime, watFiles, stackedPictures, packagedFiles(addAsset)];
  const globals = await addProgramsAndData(assets, { pageProgram, workerProgram, plugins });
  globals.OLDEST_BROWSERS = OLDEST_BROWSERS;

  // The first screen's messages and styles load with the page, and all others on first use.
  const firstScreen = await findFirstScreen({ plugins, define: defineGlobals(globals) });
  const ids = splitCatalogue(Object.keys(catalogues[0].texts), firstScreen.script, pageProgram);
  const languages = await addLanguages(catalogues, ids, async (name, stdin) => {
    const script = await bundleOne({ stdin, format: "esm", charset: "utf8" });
    return assets.add(name, script.contents);
  });
  globals.LANGUAGES = Object.fromEntries(languages.map(({ tag, files }) => [tag, files]));
  const styles = lateStyles(firstScreen.sources, async (path) => {
    const sheet = await bundleOne({ entryPoints: [path], plugins });
    return sheet.text;
  });
  const page = await bundlePage(assets, { plugins: [...plugins, styles], define: defineGlobals(globals) });

  const app = await homeScreen(addAsset, languages[0].words);
  const head = [...(await headOf(assets, page, globals)), ...app.head].join("\n");
  const prerender = await prerenderer(bundle, { plugins, define: defineGlobals(globals) });
  const site = new Map([...assets].map(([name, contents]) => [`assets/${name}`, contents]));
  site.set("manifest.webmanifest", app.manifest);
  site.set("notices.txt", notices);
  for (const { tag, words, guide, files } of languages) {
    const regions = prerender({ tag, first: words.wordings });
    const parts = { ...regions, head, guide, lang: tag, languages: languageLinks(languages) };
    site.set(files.page, renderHtml("app/index.html", parts, words));
  }

  const serviceWorker = await bundleOne({ entryPoints: ["src/app/offline/service-worker.ts"] });
  addServiceWorker(site, serviceWorker.text);
  await writeSite(folder, site);
}

import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { allLanguages, splitCatalogue } from "./catalogue.mjs";
import { addFaces } from "./faces.mjs";
import { renderHtml } from "./html.mjs";
import { addLanguages, languageLinks } from "./languages.mjs";
import { notices } from "./notices.mjs";
import { addServiceWorker, homeScreen, integrityOf } from "./offline.mjs";
import { stackedPictures } from "./pictures.mjs";
import { prerenderer } from "./prerender.mjs";
import { lateStyles, loadedWith } from "./styles.mjs";
import { compilePage, compileWorker, goRuntime } from "./wasm.mjs";
import { watFiles } from "./wat.mjs";

const web = fileURLToPath(new URL("..", import.meta.url));
const MAIN = "src/app/main.tsx";

/**
 * The oldest browsers that the page is built for. It needs `:has()`, container queries and the policy's
 * 'wasm-unsafe-eval'. src/app/shell.css recognises older browsers, and docs/players/offline.md names these.
 */
const OLDEST_BROWSERS = { chrome: "105", firefox: "121", safari: "16" };

/** The files of assets/, each named after its content so that it can be cached for good. */
class Assets extends Map {
  /** @param {string} name @param {Uint8Array} contents @returns {string} the hashed name */
  add(name, contents) {
    const hash = createHash("sha256").update(contents).digest("hex").slice(0, 10);
    const hashed = `${basename(name, extname(name))}-${hash}${extname(name)}`;
    this.set(hashed, contents);
    return hashed;
  }

  /** @param {string} name @param {string} path @returns {Promise<string>} its `Asset`, as JSON */
  async addData(name, path) {
    const contents = await readFile(join(web, path));
    return JSON.stringify({ name: this.add(name, contents), bytes: contents.length });
  }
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
    // Has Chromium compile each file on another thread as it arrives, instead of each function at its first call.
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
 * Writes a page for each language, assets/, the manifest, notices.txt and sw.js into a folder. Every URL in them is relative.
 * @param {string} folder
 * @param {object} options
 * @param {import("./catalogue.mjs").Language[]} [options.catalogues] the first is that of index.html
 * @param {boolean} [options.measuring] whether the worker also answers the benchmarks' requests
 * @returns {Promise<void>}
 */
export async function buildSite(folder, { catalogues = allLanguages(), measuring = false } = {}) {
  const assets = new Assets();
  const [pageProgram, workerProgram, runtime, licences] = await Promise.all([
    compilePage(),
    compileWorker({ measuring }),
    goRuntime(),
    notices(),
  ]);
  const plugins = [runtime, watFiles, stackedPictures];
  const icon = assets.add("icon.svg", await readFile(join(web, "src/ui/icon.svg")));
  const pageWasm = assets.add("page.wasm", pageProgram);
  const workerWasm = assets.add("worker.wasm", workerProgram);
  const networkFile = await assets.addData("network.bin", "../internal/engine/nnue/narrow.nnue");

  const worker = await bundle({
    entryPoints: ["src/core/worker/main.ts"],
    plugins,
    define: {
      WORKER_WASM: JSON.stringify(workerWasm),
      WORKER_WASM_BYTES: String(workerProgram.length),
      NETWORK_FILE: networkFile,
      NETWORK_INTEGRITY: JSON.stringify(integrityOf(assets.get(JSON.parse(networkFile).name))),
    },
  });
  const workerScript = assets.add("worker.js", worker.outputFiles[0].contents);

  const define = { PAGE_WASM: JSON.stringify(pageWasm), WORKER_SCRIPT: JSON.stringify(workerScript) };
  define.OLDEST_BROWSERS = JSON.stringify(OLDEST_BROWSERS);
  // As .txt, hosts compress them.
  define.PUZZLE_FILE = await assets.addData("puzzles.txt", "../internal/learn/puzzle/puzzles.tsv");
  define.BOOK_FILE = await assets.addData("book.txt", "../internal/engine/book/book.txt");
  define.NETWORK_FILE = networkFile;
  define.WIDE_NETWORK_FILE = await assets.addData("wide.bin", "../internal/engine/nnue/wide.nnue");
  define.FACES_HASH = JSON.stringify(await addFaces(assets));
  const { script, sources } = await findFirstScreen({ plugins, define });
  const ids = splitCatalogue(Object.keys(catalogues[0].texts), script, pageProgram);
  const languages = await addLanguages(catalogues, ids, async (name, stdin) =>
    assets.add(name, (await bundle({ stdin, format: "esm", charset: "utf8" })).outputFiles[0].contents),
  );
  define.LANGUAGES = JSON.stringify(Object.fromEntries(languages.map(({ tag, files }) => [tag, files])));
  const compileStyles = async (path) => (await bundle({ entryPoints: [path], plugins })).outputFiles[0].text;
  const page = await bundlePage(assets, { plugins: [...plugins, lateStyles(sources, compileStyles)], define });
  define.MAIN_SCRIPT = JSON.stringify(basename(page.entry));
  const boot = await bundle({ entryPoints: ["src/app/boot.ts"], define });
  const serviceWorker = await bundle({ entryPoints: ["src/app/offline/service-worker.ts"] });
  const app = await homeScreen((name, contents) => assets.add(name, contents), languages[0].words);
  const prerender = await prerenderer(bundle, { plugins, define });
  const head = [
    `<link rel="icon" href="assets/${icon}" type="image/svg+xml">`,
    `<script>${boot.outputFiles[0].text.trim()}</script>`,
    ...[page.entry, ...page.imports].map((path) => `<link rel="modulepreload" href="${path}">`),
    ...app.head,
    `<style id="styles">${page.css.trim()}</style>`,
  ].join("\n");

  const site = new Map([...assets].map(([name, contents]) => [`assets/${name}`, contents]));
  site.set("manifest.webmanifest", app.manifest).set("notices.txt", licences);
  for (const { tag, words, guide, files } of languages) {
    const regions = prerender({ tag, first: words.wordings });
    const parts = { ...regions, head, guide, lang: tag, languages: languageLinks(languages) };
    site.set(files.page, renderHtml("app/index.html", parts, words));
  }
  addServiceWorker(site, serviceWorker.outputFiles[0].text);

  await rm(join(folder, "assets"), { recursive: true, force: true });
  await mkdir(join(folder, "assets"), { recursive: true });
  for (const [path, contents] of site) await writeFile(join(folder, path), contents);
}

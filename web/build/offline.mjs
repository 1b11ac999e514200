import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";

const VERSION_TAG = /<meta name="version" content="\w*">/;

/** @param {string | Uint8Array} contents @returns {string} */
export function integrityOf(contents) {
  return `sha256-${createHash("sha256").update(contents).digest("base64")}`;
}

/**
 * What installing to a home screen needs. The manifest's address must never change, so it is not an asset.
 * @param {(name: string, contents: Uint8Array) => string} addAsset returns the hashed name
 * @param {import("./catalogue.mjs").Words} words
 * @returns {Promise<{manifest: string, head: string[]}>}
 */
export async function homeScreen(addAsset, { say }) {
  /** @param {string} name @returns {Promise<string>} */
  const icon = async (name) =>
    `assets/${addAsset(name, await readFile(new URL(`../src/app/offline/${name}`, import.meta.url)))}`;
  const filled = await icon("icon-maskable.png");
  const manifest = {
    name: say("app.name"),
    short_name: say("app.name"),
    description: say("app.html.short-description"),
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#fbf6ea",
    theme_color: "#fbf6ea",
    categories: ["games"],
    icons: [
      { src: await icon("icon-192.png"), sizes: "192x192", type: "image/png" },
      { src: await icon("icon-512.png"), sizes: "512x512", type: "image/png" },
      { src: filled, sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  };
  return {
    manifest: JSON.stringify(manifest),
    head: [
      '<link rel="manifest" href="manifest.webmanifest">',
      `<link rel="apple-touch-icon" href="${filled}">`,
      '<meta name="version" content="">',
    ],
  };
}

/**
 * Makes a site one version: names it after its content, stamps its pages, and adds the sw.js that stores it.
 * @param {Map<string, string | Uint8Array>} site the files by path
 * @param {string} script the bundle of src/app/offline/service-worker.ts
 * @returns {string} the version
 */
export function addServiceWorker(site, script) {
  const pages = [...site.keys()].filter((path) => path.endsWith(".html")).sort();
  const paths = [...site.keys()].filter((path) => !pages.includes(path) && path !== "sw.js").sort();
  const files = Object.fromEntries(paths.map((path) => [path, integrityOf(site.get(path))]));
  const version = createHash("sha256")
    .update(JSON.stringify([pages.map((path) => String(site.get(path))), files, script]))
    .digest("hex")
    .slice(0, 16);
  const stamp = `<meta name="version" content="${version}">`;
  for (const path of pages) site.set(path, String(site.get(path)).replace(VERSION_TAG, stamp));
  site.set("sw.js", `const RELEASE = ${JSON.stringify({ version, pages, files })};\n${script}`);
  return version;
}

// The pictures and the font, which come from packages and become files of assets/.
import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename } from "node:path";

const require = createRequire(import.meta.url);

/** @param {string} name of a picture of our own in src/ui/art, or of a Fluent Emoji @returns {Buffer} its SVG file */
function pictureFile(name) {
  const own = new URL(`../src/ui/art/${name}.svg`, import.meta.url);
  if (existsSync(own)) return readFileSync(own);
  const { icons, width, height } = require("@iconify-json/fluent-emoji-flat/icons.json");
  if (!icons[name]) throw new Error(`Fluent Emoji has no picture named ${name}`);
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${icons[name].body}</svg>`,
  );
}

/**
 * An esbuild plugin that gives the address of a picture for `import fox from "art:fox"` and `url("art:fox")`,
 * and of a font for its `url()`. Only what the sources name is shipped.
 * @param {(name: string, contents: Uint8Array) => string} addAsset returns the hashed name
 * @returns {import("esbuild").Plugin}
 */
export function packagedFiles(addAsset) {
  /** @param {string} path such as "art:fox" @returns {string} */
  function addressOfArt(path) {
    const name = path.slice("art:".length);
    return `assets/${addAsset(`${name}.svg`, pictureFile(name))}`;
  }
  return {
    name: "packaged-files",
    setup(build) {
      build.onResolve({ filter: /^art:/ }, ({ path, kind }) =>
        kind === "url-token" ? { path: addressOfArt(path), external: true } : { path, namespace: "art" },
      );
      build.onLoad({ filter: /./, namespace: "art" }, ({ path }) => ({ contents: addressOfArt(path), loader: "text" }));
      build.onResolve({ filter: /\.woff2$/ }, async ({ path }) => {
        const font = await readFile(require.resolve(path));
        return { path: `assets/${addAsset(basename(path), font)}`, external: true };
      });
    },
  };
}

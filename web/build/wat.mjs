import { readFile } from "node:fs/promises";
import loadWabt from "wabt";

const FEATURES = { relaxed_simd: true };

/**
 * An esbuild plugin: importing a .wat file gives the bytes of the assembled module.
 * @type {import("esbuild").Plugin}
 */
export const watFiles = {
  name: "wat",
  setup(build) {
    build.onLoad({ filter: /\.wat$/ }, async ({ path }) => {
      const module = (await loadWabt()).parseWat(path, await readFile(path, "utf8"), FEATURES);
      module.validate(FEATURES);
      return { contents: module.toBinary({}).buffer, loader: "binary" };
    });
  },
};

// What the build does to style sheets: it holds back those that the first screen lacks, and joins their pictures.
import { readFile } from "node:fs/promises";
import { relative } from "node:path";

/**
 * The source files that load with an entry point: those that it reaches without `import()`.
 * @param {import("esbuild").Metafile} metafile
 * @param {string} entry
 * @returns {Set<string>}
 */
export function loadedWith({ inputs }, entry) {
  const reached = new Set([entry]);
  for (const file of reached) {
    for (const { path, kind } of inputs[file]?.imports ?? []) if (kind !== "dynamic-import") reached.add(path);
  }
  return reached;
}

/**
 * An esbuild plugin that turns each style sheet that the first screen does without into a script, which
 * adds it to the page's. It then arrives with the code that imports it, before that draws anything.
 * @param {Set<string>} first the files of the first screen
 * @param {(path: string) => Promise<string>} compile gives a style sheet's finished text
 * @returns {import("esbuild").Plugin}
 */
export function lateStyles(first, compile) {
  return {
    name: "late-styles",
    setup(build) {
      build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
        if (first.has(relative(build.initialOptions.absWorkingDir, path).replaceAll("\\", "/"))) return undefined;
        // The Content-Security-Policy refuses a new <style>, and insertRule takes one rule.
        const rule = JSON.stringify(`@media all{${(await compile(path)).trim()}}`);
        return {
          contents: `const { sheet } = document.getElementById("styles"); sheet.insertRule(${rule}, sheet.cssRules.length);`,
        };
      });
    },
  };
}

/** @param {string} name @returns {Promise<string>} */
function readPicture(name) {
  return readFile(new URL(`../src/ui/${name}.svg`, import.meta.url), "utf8");
}

/**
 * An esbuild plugin for `url("stack:BELOW+ABOVE")`: SVG files of src/ui, of one size, as one picture.
 * A browser builds a document for each SVG picture, and paints it anew for each use.
 * @type {import("esbuild").Plugin}
 */
export const stackedPictures = {
  name: "stacked-pictures",
  setup(build) {
    build.onResolve({ filter: /^stack:/ }, ({ path }) => ({ path: `${path}.svg`, namespace: "stack" }));
    build.onLoad({ filter: /./, namespace: "stack" }, async ({ path }) => {
      const names = path.slice("stack:".length, -".svg".length).split("+");
      const [lowest, ...above] = await Promise.all(names.map(readPicture));
      let contents = lowest;
      for (const picture of above) contents = contents.replace("</svg>", "") + picture.replace(/<svg[^>]*>/, "");
      return { contents: contents.replaceAll("\n", ""), loader: "dataurl" };
    });
  },
};

// Builds the site into a folder. With --measuring, its worker also answers the requests of the engine's benchmarks.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildSite } from "./site.mjs";

const { values: flags, positionals } = parseArgs({
  options: { measuring: { type: "boolean" } },
  allowPositionals: true,
});
if (positionals.length !== 1) {
  console.error("usage: npm run build -- OUTDIR [--measuring]");
  process.exit(2);
}
await buildSite(resolve(positionals[0]), { measuring: flags.measuring });

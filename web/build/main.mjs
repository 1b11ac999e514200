// Usage: node build/main.mjs OUTDIR
import { resolve } from "node:path";
import { buildSite } from "./site.mjs";

if (process.argv.length !== 3) {
  console.error("usage: npm run build -- OUTDIR");
  process.exit(2);
}
await buildSite(resolve(process.argv[2]));

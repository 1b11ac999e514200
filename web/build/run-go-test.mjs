// Runs a Go test binary for js/wasm with the worker's SIMD kernels linked in:
//   GOOS=js GOARCH=wasm go test -exec "node web/build/run-go-test.mjs" PACKAGE
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { goRuntime } from "./wasm.mjs";
import { watFiles } from "./wat.mjs";

const { outputFiles } = await esbuild.build({
  stdin: {
    contents: 'import "go-runtime"; export * from "./link";',
    resolveDir: fileURLToPath(new URL("../src/kernel", import.meta.url)),
  },
  bundle: true,
  format: "esm",
  target: "node20",
  write: false,
  plugins: [await goRuntime(), watFiles],
});
Object.assign(globalThis, { fs, path });
const { linkKernels } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const go = new globalThis.Go();
go.argv = process.argv.slice(2);
go.env = { BREAKTHROUGH_EXPECT_KERNEL: "simd128" };
go.exit = process.exit;
const kernels = await linkKernels();
const { instance } = await WebAssembly.instantiate(fs.readFileSync(go.argv[0]), {
  ...go.importObject,
  ...kernels.imports,
});
await kernels.attach(instance.exports.mem);
await go.run(instance);

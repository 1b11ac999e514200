import type { Extension } from "../bridge/program";
import linkModule from "./link.wat";
import simdModule from "./simd.wat";

/** The imports of internal/engine/nnue. In a browser without SIMD, Go uses its portable kernels. */
export async function linkKernels(): Promise<Extension> {
  const hasSimd = WebAssembly.validate(simdModule);
  const link = (await WebAssembly.instantiate(linkModule)).instance.exports;
  return {
    imports: { kernel: { ...link, available: (): boolean => hasSimd } },
    async attach(memory: WebAssembly.Memory): Promise<void> {
      if (hasSimd) await WebAssembly.instantiate(simdModule, { go: { memory }, link });
    },
  };
}

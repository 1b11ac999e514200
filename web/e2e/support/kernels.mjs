/** The worker's kernels, in the order in which it asks the browser for more. */
export const KERNELS = ["portable", "simd128", "relaxed-simd"];

/** @param {string} kernel @returns {string} a script after which the browser seems to support nothing better */
export function limitTo(kernel) {
  return `{
    const { validate } = WebAssembly;
    let allowed = ${KERNELS.indexOf(kernel)};
    WebAssembly.validate = (module) => allowed-- > 0 && validate(module);
  }`;
}

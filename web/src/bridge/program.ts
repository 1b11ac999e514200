import "go-runtime";

/**
 * Fetches a Go program and runs its main function, which adds its functions to `host`.
 * `exited` settles only if the program dies.
 */
export async function startProgram(
  url: URL,
  host: object,
  imports: WebAssembly.Imports = {},
): Promise<{ exited: Promise<void> }> {
  const go = new Go();
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const all = { ...go.importObject, ...imports };
  // Streaming needs the right content type, which not every static host sends.
  const { instance } =
    response.headers.get("Content-Type") === "application/wasm"
      ? await WebAssembly.instantiateStreaming(response, all)
      : await WebAssembly.instantiate(await response.arrayBuffer(), all);
  Object.assign(globalThis, { breakthroughHost: host });
  return { exited: go.run(instance) };
}

import "go-runtime";

/** What a program imports beside the Go runtime. */
export interface Extension {
  imports: WebAssembly.Imports;
  /** Called once the program's memory exists, before any of its code runs. */
  attach(memory: WebAssembly.Memory): Promise<void>;
}

/**
 * Fetches a Go program and runs its main function, which adds its functions to `host`.
 * `exited` settles only if the program dies.
 */
export async function startProgram(url: URL, host: object, extension?: Extension): Promise<{ exited: Promise<void> }> {
  const go = new Go();
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const all = { ...go.importObject, ...extension?.imports };
  // Streaming needs the right content type, which not every static host sends.
  const { instance } =
    response.headers.get("Content-Type") === "application/wasm"
      ? await WebAssembly.instantiateStreaming(response, all)
      : await WebAssembly.instantiate(await response.arrayBuffer(), all);
  await extension?.attach(instance.exports.mem as WebAssembly.Memory);
  Object.assign(globalThis, { breakthroughHost: host });
  return { exited: go.run(instance) };
}

// Fetching the Go programs and their data. app/boot.ts includes this file, so it imports nothing.

/** Fetches and compiles a WebAssembly file. `onResponse` may read a clone of the response. */
export async function compile(
  url: URL | string,
  onResponse?: (response: Response) => void,
): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  onResponse?.(response);
  // Streaming needs the right content type, which not every static host sends.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Reads a response's body as it arrives. */
export async function readChunks(response: Response, onChunk: (chunk: Uint8Array) => void): Promise<void> {
  const reader = response.body?.getReader();
  while (reader) {
    const { done, value } = await reader.read();
    if (done) return;
    onChunk(value);
  }
}

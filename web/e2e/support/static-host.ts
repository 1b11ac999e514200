import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import { extname, join } from "node:path";

/** As on the plainest hosts, .wasm is not among them. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".txt": "text/plain" };

/** Serves a folder at a sub-path, with no compression and no headers of ours. `intercept` may answer instead, and says if it did. */
export async function startStaticHost(folder: string, intercept?: (name: string, response: ServerResponse) => boolean) {
  const base = "/games/breakthrough/";
  const missing: string[] = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const name = pathname.slice(base.length) || "index.html";
    if (intercept?.(name, response)) return;
    const content = pathname.startsWith(base) && (await readFile(join(folder, name)).catch(() => undefined));
    if (!content) missing.push(pathname);
    response.writeHead(content ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(content || undefined);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  return {
    url: `http://127.0.0.1:${port}${base}`,
    /** The paths that were asked for and not found. */
    missing,
    restart: () => once(server.listen(port, "127.0.0.1"), "listening"),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

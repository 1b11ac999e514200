import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** CHROMIUM_PATH, else a Chromium on PATH, else undefined, which means Playwright's own. */
function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export const launchOptions = { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] };

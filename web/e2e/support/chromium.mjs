import { findProgram } from "./programs.mjs";

export const launchOptions = {
  // Undefined means Playwright's own.
  executablePath: process.env.CHROMIUM_PATH || findProgram("chromium", "chromium-browser", "google-chrome"),
  args: ["--disable-gpu", "--disable-quic"],
};

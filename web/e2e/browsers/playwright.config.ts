import { defineConfig } from "@playwright/test";
import everyday from "../../playwright.config";

// `make test-browsers`. The tests start their own browsers, and leave screenshots in build/browsers/.
export default defineConfig({
  ...everyday,
  testDir: ".",
  testMatch: "*.browsers.ts",
  outputDir: "../../../build/browsers",
  timeout: 240_000,
  expect: { timeout: 60_000 },
  use: { baseURL: everyday.use.baseURL },
  webServer: { ...everyday.webServer, cwd: "../.." },
});

import { defineConfig } from "@playwright/test";
import everyday from "../../playwright.config";

// `make pictures`.
export default defineConfig({
  ...everyday,
  testDir: ".",
  testMatch: "*.pictures.ts",
  timeout: 300_000,
  expect: { timeout: 60_000 },
  webServer: { ...everyday.webServer, cwd: "../.." },
});

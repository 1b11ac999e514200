import { defineConfig } from "@playwright/test";
import everyday from "../../playwright.config";

// `make test-release`. Each test compiles or unpacks a program and runs its own server.
export default defineConfig({
  ...everyday,
  testDir: ".",
  testMatch: "*.release.ts",
  timeout: 600_000,
  webServer: undefined,
});

import { defineConfig } from "@playwright/test";
import { locate, searchPath } from "./dist/common/programs.js";

export default defineConfig({
  testDir: "runner",
  testMatch: "**/*.spec.ts",
  outputDir: "reports/latest/playwright",
  timeout: 120_000,
  workers: 1,
  reporter: "list",
  use: {
    offline: true,
    launchOptions: {
      executablePath: locate("chromium", searchPath()),
      args: ["--host-resolver-rules=MAP * ~NOTFOUND"],
    },
  },
});

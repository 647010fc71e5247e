import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["**/*.test.ts"],
    exclude: ["node_modules", "dist", ".cache", "**/*.upstream.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

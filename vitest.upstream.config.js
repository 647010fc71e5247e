import { defineConfig } from "vitest/config";

// The tests that need the real binaries.
export default defineConfig({
  test: { include: ["**/*.upstream.test.ts"], exclude: ["node_modules", "dist", ".cache"], testTimeout: 180_000 },
});

import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/site/*.test.ts"],
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});

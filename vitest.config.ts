import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts", "packages/*/test/**/*.test.ts"],
    globalSetup: "test/support/scratch-folder.ts",
    // Tests run the built packages as Node loads them, since worker threads and bins cannot load TypeScript.
    server: { deps: { external: [/\/dist\//] } },
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

import { cpSync } from "node:fs";
import { defineConfig } from "tsup";

// The installable whole. Bundling saves most of the start-up time; the root's dependencies stay outside,
// because they load native code or files of their own.
export default defineConfig([
  {
    // One CommonJS script, which `worklore.js` starts from compiled code. Its modules are still set up on first use.
    entry: { program: "packages/mcp-server/dist/bin.js" },
    format: "cjs",
    target: "node20",
    minify: true,
    shims: true,
    esbuildOptions(options) {
      options.supported = { ...options.supported, "dynamic-import": false };
    },
  },
  {
    entry: {
      worklore: "packages/mcp-server/dist/launch.js",
      "extract-worker": "packages/ast-graph/dist/extract-worker.js",
    },
    format: "esm",
    target: "node20",
    minify: true,
    clean: ["!program.cjs"],
    // Bundled CommonJS dependencies require Node's own modules.
    banner: {
      js: 'import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);',
    },
    async onSuccess() {
      cpSync("packages/ast-graph/dist/grammars", "dist/grammars", { recursive: true });
    },
  },
]);

import { cpSync } from "node:fs";
import { defineConfig } from "tsup";
import { ANALYSER, sourceVersion } from "../kernel/source-version.js";

const VECTORS_SOURCE = ["src/meaning/passages.ts", "src/meaning/vector-index.ts", "src/model/embed-worker.ts"];

export default defineConfig([
  {
    entry: ["src/index.ts", "src/bin.ts"],
    format: "esm",
    target: "node20",
    clean: ["!embedding/**"],
    define: {
      BUILT_RECALL_VERSION: sourceVersion(["src/search", ...ANALYSER]),
      BUILT_VECTORS_VERSION: sourceVersion(VECTORS_SOURCE),
    },
  },
  // onnxruntime-web installs 140 MB, of which one wasm file and its loader are needed. So the worker is bundled with
  // its libraries, into a folder that needs nothing else and that the root's bundle copies.
  {
    entry: { worker: "src/model/embed-worker.ts" },
    outDir: "dist/embedding",
    outExtension: () => ({ js: ".mjs" }),
    format: "esm",
    target: "node20",
    splitting: false,
    minify: true,
    async onSuccess() {
      const runtime = "node_modules/onnxruntime-web/dist";
      cpSync(`${runtime}/ort-wasm-simd-threaded.wasm`, "dist/embedding/onnxruntime.wasm");
      // Its package has no copy of its licence.
      cpSync("licenses/onnxruntime.LICENSE", "dist/embedding/onnxruntime.LICENSE");
      cpSync("node_modules/@huggingface/tokenizers/LICENSE", "dist/embedding/tokenizers.LICENSE");
    },
  },
]);

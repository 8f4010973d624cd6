import { cpSync, readdirSync } from "node:fs";
import { defineConfig } from "tsup";
import { ANALYSER, sourceVersion } from "../kernel/source-version.js";
import manifest from "./package.json" with { type: "json" };

const GRAMMARS = Object.keys(manifest.devDependencies).filter((name) => name.startsWith("tree-sitter-"));

const FACTS_SOURCE = ["package.json", "src/facts", "src/extraction", "src/languages", "src/frameworks"];
const GRAPH_SOURCE = [...FACTS_SOURCE, "src/resolution", "src/indexing", "src/store", ...ANALYSER];

export default defineConfig({
  entry: {
    index: "src/index.ts",
    engine: "src/engine.ts",
    bin: "src/bin.ts",
    "extract-worker": "src/extraction/extract-worker.ts",
    "resolve-worker": "src/indexing/resolve-worker.ts",
  },
  format: "esm",
  target: "node20",
  clean: true,
  define: {
    BUILT_FACTS_VERSION: sourceVersion(FACTS_SOURCE),
    BUILT_GRAPH_VERSION: sourceVersion(GRAPH_SOURCE),
  },
  async onSuccess() {
    for (const grammar of GRAMMARS) {
      const folder = `node_modules/${grammar}`;
      const wasm = readdirSync(folder).find((name) => name.endsWith(".wasm"));
      // A fork goes by its language's name.
      const name = grammar.replace(/-orchard$/, "");
      cpSync(`${folder}/${wasm}`, `dist/grammars/${name}.wasm`);
      cpSync(`${folder}/LICENSE`, `dist/grammars/${name}.LICENSE`);
    }
  },
});

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "tsup";
import manifest from "./package.json" with { type: "json" };

const GRAMMARS = Object.keys(manifest.devDependencies).filter((name) => name.startsWith("tree-sitter-"));

/** Stored data is versioned by the code that produces it, so no change can forget to invalidate it. */
function fingerprint(folders: string[]): string {
  const hash = createHash("sha1").update(JSON.stringify([manifest.dependencies, manifest.devDependencies]));
  const files = readdirSync("src", { recursive: true, encoding: "utf8" }).sort();
  for (const file of files.filter((path) => path.endsWith(".ts") && folders.some((name) => path.startsWith(name)))) {
    hash.update(readFileSync(`src/${file}`));
  }
  return String((hash.digest().readUInt32BE() >>> 1) | 1);
}

export default defineConfig({
  entry: {
    index: "src/index.ts",
    engine: "src/engine.ts",
    bin: "src/bin.ts",
    "extract-worker": "src/extraction/extract-worker.ts",
  },
  format: "esm",
  target: "node20",
  clean: true,
  define: {
    BUILT_FACTS_VERSION: fingerprint(["facts", "extraction", "languages"]),
    BUILT_GRAPH_VERSION: fingerprint(["facts", "extraction", "languages", "resolution", "indexing", "store"]),
  },
  async onSuccess() {
    for (const grammar of GRAMMARS) {
      cpSync(`node_modules/${grammar}/${grammar}.wasm`, `dist/grammars/${grammar}.wasm`);
      cpSync(`node_modules/${grammar}/LICENSE`, `dist/grammars/${grammar}.LICENSE`);
    }
  },
});

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// Stored data is versioned by the code that produces it.
const hash = createHash("sha1");
for (const name of ["terms", "passages", "search-store", "past-commits", "subject-line"]) {
  hash.update(readFileSync(`src/search/${name}.ts`));
}

export default defineConfig({
  entry: ["src/index.ts", "src/ranking.ts", "src/bin.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  define: { BUILT_SEARCH_VERSION: String((hash.digest().readUInt32BE() >>> 1) | 1) },
});

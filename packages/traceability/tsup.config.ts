import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// Stored data is versioned by the code that produces it, which includes the parsers.
const hash = createHash("sha1");
for (const folder of ["src", "../ast-graph/src"]) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  for (const file of files.filter((path) => path.endsWith(".ts"))) hash.update(readFileSync(`${folder}/${file}`));
}

export default defineConfig({
  entry: ["src/index.ts", "src/bin.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  define: { BUILT_STORE_VERSION: String((hash.digest().readInt32BE() & 0x7fffffff) | 1) },
});

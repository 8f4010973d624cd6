import { defineConfig } from "tsup";
import { ANALYSER, sourceVersion } from "../kernel/source-version.js";

export default defineConfig({
  entry: ["src/index.ts", "src/bin.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  define: { BUILT_STORE_VERSION: sourceVersion(["src", "../ast-graph/src", ...ANALYSER]) },
});

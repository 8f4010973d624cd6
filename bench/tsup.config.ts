import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/*.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  // The libraries are the root package's, so they are loaded from there at run time.
  skipNodeModulesBundle: true,
});

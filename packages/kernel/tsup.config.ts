import { defineConfig } from "tsup";

export default defineConfig({
  // One output file a source file, so that a bundler can leave out what a command does not load.
  entry: ["src/**/*.ts"],
  bundle: false,
  format: "esm",
  target: "node20",
  clean: true,
});

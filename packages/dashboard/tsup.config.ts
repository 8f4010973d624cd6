import { defineConfig } from "tsup";

export default defineConfig({
  entry: { main: "src/main.tsx", styles: "src/styles/index.css" },
  format: "esm",
  platform: "browser",
  target: ["chrome123", "firefox120", "safari17.5"],
  publicDir: "public",
  minify: true,
  clean: true,
});

import { cpSync } from "node:fs";
import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/index.ts", "src/bin.ts", "src/launch.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  async onSuccess() {
    cpSync("../dashboard/dist", "dist/dashboard", { recursive: true });
  },
});

// Indexes the folder given, or this repository, and prints its overview.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const bin = fileURLToPath(new URL("../dist/worklore.js", import.meta.url));
// npm runs scripts in the package's folder, and keeps the user's in INIT_CWD.
const folder = process.argv[2] ? resolve(process.env.INIT_CWD ?? ".", process.argv[2]) : ".";

for (const command of ["index", "get-overview"]) {
  console.log();
  const { status } = spawnSync(process.execPath, [bin, "--cwd", folder, command], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

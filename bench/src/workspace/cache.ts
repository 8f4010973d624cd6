import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, realpath, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "./command.js";

export async function cacheFolder(...names: string[]): Promise<string> {
  // Oracles report real paths, and the temporary folder is a link on some systems.
  const folder = join(await realpath(tmpdir()), "worklore-bench", ...names);
  await mkdir(folder, { recursive: true });
  return folder;
}

/** Computes a JSON value once for each `key`, or again when `refresh` is set. */
export async function cached<Value>(
  label: string,
  key: unknown,
  refresh: boolean,
  compute: () => Promise<Value>,
): Promise<Value> {
  const digest = createHash("sha256").update(JSON.stringify(key)).digest("hex").slice(0, 12);
  const file = join(await cacheFolder("results"), `${label}-${digest}.json`);
  if (!refresh && existsSync(file)) return JSON.parse(await readFile(file, "utf8")) as Value;
  const value = await compute();
  await writeFile(`${file}.${process.pid}`, JSON.stringify(value));
  await rename(`${file}.${process.pid}`, file);
  return value;
}

/** Fills a cache folder once. One that an interrupted run left half filled is started again. */
export async function installed(name: string, install: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = await cacheFolder("tools", name);
  const marker = join(folder, ".installed");
  if (existsSync(marker)) return folder;
  console.error(`Installing ${name} into ${folder}`);
  await rm(folder, { recursive: true });
  await mkdir(folder);
  await install(folder);
  await writeFile(marker, "");
  return folder;
}

/** Returns the folder of the installed package. */
export async function installedFromNpm(name: string, version: string, peers: string[] = []): Promise<string> {
  const folder = await installed(`${name.replace(/^@.*\//, "")}-${version}`, (prefix) => {
    const flags = ["--prefix", prefix, "--no-audit", "--no-fund", "--ignore-scripts"];
    return run({ program: "npm", args: ["install", ...flags, `${name}@${version}`, ...peers], cwd: prefix });
  });
  return join(folder, "node_modules", name);
}

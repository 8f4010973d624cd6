import { existsSync } from "node:fs";
import { basename } from "node:path";
import { isDamagedFile, removeSqlite } from "../databases/sqlite.js";
import { WorkloreError } from "../errors.js";
import { gitVersion, MINIMUM_GIT_VERSION } from "../git/version.js";
import type { Context } from "../operations/operation.js";
import { checkPreciousFile } from "../precious/check-file.js";
import { count } from "../text/count.js";
import type { Health } from "./packages.js";

/** What one named check has found. */
export interface Diagnosis extends Health {
  check: string;
}

type Check = (context: Context) => Promise<Health>;

/** Runs the health checks of the session's packages, each whatever became of the others. Precious data is only read. */
export async function diagnose(context: Context): Promise<Diagnosis[]> {
  const checks = new Map<string, Check[]>([
    ["git", [checkGit]],
    ["indexes", [repairIndexes]],
    ["config", [checkConfig]],
    ["store", [checkPreciousFile]],
  ]);
  for (const { healthChecks = {} } of context.session.packages) {
    for (const [name, check] of Object.entries(healthChecks)) checks.set(name, [...(checks.get(name) ?? []), check]);
  }
  const diagnoses: Diagnosis[] = [];
  for (const [check, parts] of checks) diagnoses.push({ check, ...(await runParts(parts, context)) });
  return diagnoses;
}

/** The parts of one check run until one finds something. */
async function runParts(parts: Check[], context: Context): Promise<Health> {
  const details: string[] = [];
  for (const part of parts) {
    const health = await part(context).catch(toProblem);
    if (health.status !== "ok") return health;
    details.push(health.detail);
  }
  return { status: "ok", detail: details.join(" ") };
}

function toProblem(error: Error): Health {
  const detail = error instanceof WorkloreError ? `${error.message} ${error.nextStep}` : error.message;
  return { status: "problem", detail };
}

async function checkGit({ project }: Context): Promise<Health> {
  const version = await gitVersion(project.root);
  const isTooOld = version.localeCompare(MINIMUM_GIT_VERSION, "en", { numeric: true }) < 0;
  if (!isTooOld) return { status: "ok", detail: `Version ${version}.` };
  return { status: "problem", detail: `git ${version} is too old. Install ${MINIMUM_GIT_VERSION} or newer.` };
}

async function checkConfig(context: Context): Promise<Health> {
  for (const each of context.session.packages) await each.checkConfig?.(context);
  return { status: "ok", detail: "The settings can be read." };
}

async function repairIndexes(context: Context): Promise<Health> {
  const present = context.session.packages
    .flatMap(({ indexes = [] }) => indexes)
    .map(({ file, rebuild }) => ({ file: file(context.project), rebuild }))
    .filter(({ file }) => existsSync(file));
  const damaged = [];
  for (const index of present) if (await isDamagedFile(index.file)) damaged.push(index);
  if (damaged.length === 0) return { status: "ok", detail: `${count(present.length, "file")} checked.` };
  for (const { file } of damaged) removeSqlite(file);
  for (const { rebuild } of damaged) await rebuild?.(context);
  const names = damaged.map(({ file }) => basename(file));
  return { status: "repaired", detail: `Damaged and built again: ${names.join(", ")}.` };
}

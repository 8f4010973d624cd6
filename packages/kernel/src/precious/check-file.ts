import { isDamagedFile } from "../databases/sqlite.js";
import type { Context } from "../operations/operation.js";
import type { Health } from "../project/packages.js";
import { damagedFile } from "./precious-database.js";
import { databaseUrl, hasPreciousData, preciousFile } from "./precious-file.js";

export async function checkPreciousFile({ project }: Context): Promise<Health> {
  if (!hasPreciousData(project)) return { status: "ok", detail: "Nothing is stored yet." };
  if (databaseUrl()) return { status: "ok", detail: "It is in PostgreSQL." };
  const file = preciousFile(project);
  if (!(await isDamagedFile(file))) return { status: "ok", detail: "The file is sound." };
  throw damagedFile(file, "it fails SQLite's integrity check");
}

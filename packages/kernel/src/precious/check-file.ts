import { isDamagedFile } from "../databases/sqlite.js";
import { WorkloreError } from "../errors.js";
import type { Context } from "../operations/operation.js";
import type { Health } from "../project/packages.js";
import { databaseUrl, hasPreciousData, preciousFile } from "./precious-file.js";

export async function checkPreciousFile({ project }: Context): Promise<Health> {
  if (!hasPreciousData(project)) return { status: "ok", detail: "Nothing is stored yet." };
  if (databaseUrl()) return { status: "ok", detail: "It is in PostgreSQL." };
  const file = preciousFile(project);
  if (!(await isDamagedFile(file))) return { status: "ok", detail: "The file is sound." };
  const nextStep =
    "Run `worklore list-backups`, move the file away with its -wal and -shm files, then run `worklore import --from` with a backup.";
  throw new WorkloreError("data_damaged", `${file} is damaged, and was left as it is.`, nextStep);
}

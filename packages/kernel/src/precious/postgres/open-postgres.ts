import { existsSync } from "node:fs";
import { WorkloreError } from "../../errors.js";
import type { Context } from "../../operations/operation.js";
import { MISSING_URL, preciousFile } from "../precious-file.js";
import type { PreciousStore } from "../store.js";
import { connectionSettings } from "./connection-settings.js";
import { postgresStore } from "./postgres-store.js";
import { projectName } from "./project-name.js";

export async function openPostgresStore(
  url: string,
  { project, session }: Pick<Context, "project" | "session">,
  connectTimeoutMs: number,
): Promise<PreciousStore> {
  if (url === MISSING_URL) {
    const cause = "Worklore was set up for PostgreSQL here, but this process did not get WORKLORE_DATABASE_URL.";
    const nextStep =
      "Set it where the client starts. To use a local file, run `worklore init --undo`, then `worklore init` without it.";
    throw new WorkloreError("database_unavailable", cause, nextStep);
  }
  const ways = connectionSettings(url);
  const name = await projectName(project);
  const onCreate = (): void => {
    if (!existsSync(preciousFile(project))) return;
    session.warn(
      `The project ${name} is new to this database. To bring this clone's data along, ` +
        "run `worklore export` without WORKLORE_DATABASE_URL, then `worklore import` with it.",
    );
  };
  return postgresStore({ ways, project: name, connectTimeoutMs, onCreate });
}

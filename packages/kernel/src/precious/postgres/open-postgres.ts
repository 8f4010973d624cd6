import { existsSync } from "node:fs";
import { WorkloreError } from "../../errors.js";
import type { Context } from "../../operations/operation.js";
import { preciousFile } from "../precious-file.js";
import type { PreciousStore } from "../store.js";
import { postgresStore } from "./postgres-store.js";
import { projectName } from "./project-name.js";

export async function openPostgresStore(
  url: string,
  { project, session }: Pick<Context, "project" | "session">,
  connectTimeoutMs: number,
): Promise<PreciousStore> {
  // A URL may name a user and no host, which the standard parser takes for a fault.
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url.replace("@/", "@localhost/"))) {
    const nextStep = "Write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE, with the password percent-encoded.";
    throw new WorkloreError("invalid_database_url", "WORKLORE_DATABASE_URL is not a PostgreSQL URL.", nextStep);
  }
  const name = await projectName(project);
  const onCreate = (): void => {
    if (!existsSync(preciousFile(project))) return;
    session.warn(
      `The project ${name} is new to this database. To bring this clone's data along, ` +
        "run `worklore export` without WORKLORE_DATABASE_URL, then `worklore import` with it.",
    );
  };
  return postgresStore({ url, project: name, connectTimeoutMs, onCreate });
}

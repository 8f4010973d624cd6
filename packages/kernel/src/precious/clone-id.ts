import { randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { errorCode } from "../errors.js";
import type { Project } from "../project/project.js";
import { databaseUrl } from "./precious-file.js";

/** Tells apart clones that share a database, since a path is the same on many machines. Null where none is shared. */
export function cloneId({ sharedDataFolder }: Project): string | null {
  if (!databaseUrl()) return null;
  const file = join(sharedDataFolder, "clone-id");
  if (!existsSync(file)) {
    const id = randomUUID();
    const draft = `${file}.${id}`;
    mkdirSync(sharedDataFolder, { recursive: true });
    writeFileSync(draft, id);
    try {
      // Of processes that race, one links its file whole, and the others read that one.
      linkSync(draft, file);
    } catch (error) {
      if (errorCode(error) !== "EEXIST") throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(file, "utf8");
}

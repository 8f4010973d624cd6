import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Project } from "@worklore/kernel";
import writeFileAtomic from "write-file-atomic";

/** How the last session in a worktree ended. It is a file of its own, since a hook cannot wait for the database. */
export interface Checkpoint {
  session_id: string | null;
  at: string;
  /** When the session before that one ended: what was done after this is still news. */
  since: string;
  text: string;
}

const FILE = "checkpoint.json";

export function readCheckpoint({ localDataFolder }: Project): Checkpoint | undefined {
  try {
    const read = JSON.parse(readFileSync(join(localDataFolder, FILE), "utf8")) as Checkpoint;
    return [read.at, read.since, read.text].every((field) => typeof field === "string") ? read : undefined;
  } catch {
    // It is absent or damaged. The next session's end writes it again.
    return undefined;
  }
}

export function writeCheckpoint({ localDataFolder }: Project, checkpoint: Checkpoint): void {
  mkdirSync(localDataFolder, { recursive: true });
  writeFileAtomic.sync(join(localDataFolder, FILE), JSON.stringify(checkpoint), { fsync: false });
}

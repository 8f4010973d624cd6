import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { blobId, type Context, type Project, projectPath, readBlobs } from "@worklore/kernel";
import { sizeLimitKb } from "../extraction/limits.js";
import { sourceKind } from "../languages/registry.js";
import { readSettings } from "../settings.js";

/** A git blob as the content of a path, or with no `blob` the file in the working tree. */
export interface FileVersion {
  path: string;
  blob?: string;
  /** The blob's content, if the caller has it at hand. */
  bytes?: Buffer;
}

interface Content {
  blob: string;
  bytes: Buffer | undefined;
  /** Why it has no bytes. */
  problem?: string;
}

/** Gives each version its content, in the order asked. */
export async function* readVersions<Version extends FileVersion>(
  versions: readonly Version[],
  context: Context,
): AsyncGenerator<Omit<Version, keyof Content> & Content> {
  const { project, signal } = context;
  const { max_file_kb } = await readSettings(context);
  const stored = versions.flatMap(({ blob, bytes }) => (blob && !bytes ? blob : []));
  const contents = readBlobs(stored, { cwd: project.root, signal });
  try {
    for (const version of versions) {
      const bytes: Buffer | undefined =
        version.bytes ?? (version.blob ? (await contents.next()).value?.content : readIfPresent(project, version.path));
      const blob = version.blob ?? (bytes ? blobId(bytes) : "");
      const maxBytes = sizeLimitKb(sourceKind(version.path), max_file_kb) * 1024;
      if (bytes && bytes.length <= maxBytes) yield { ...version, blob, bytes };
      else yield { ...version, blob, bytes: undefined, problem: bytes ? "too large" : "missing" };
    }
  } finally {
    await contents.return(undefined);
  }
}

function readIfPresent(project: Project, path: string): Buffer | undefined {
  const file = join(project.root, projectPath(project, path));
  try {
    return lstatSync(file).isFile() ? readFileSync(file) : undefined;
  } catch {
    return undefined;
  }
}

import { isSourceFile } from "@worklore/ast-graph";
import { outlineVersions, type VersionOutline } from "@worklore/ast-graph/engine";
import { type Context, type GitOptions, gitFields, groupBy } from "@worklore/kernel";
import type { StoredFile } from "../commits/file-lineage.js";
import type { History } from "../commits/history.js";
import { MISSING_FILES } from "../commits/search-commits.js";
import { type Config, inSourceDirectories } from "../config.js";
import { type FileVersion, toFileVersion } from "./file-version.js";

/** A file in a commit, or, without `blob`, in the working tree. */
export interface VersionName {
  path: string;
  blob?: string;
  /** The blob's contents, if they are at hand. */
  bytes?: Buffer;
}

export function versionId({ path, blob = "" }: VersionName): string {
  return `${blob} ${path}`;
}

export function hasSymbols(path: string | null, config: Config): boolean {
  return path !== null && config.tree_sitter && isSourceFile(path) && inSourceDirectories(path, config);
}

/** The regular files of a commit that are at or below the paths. */
export async function filesInCommit(sha: string, paths: string[], git: GitOptions): Promise<StoredFile[]> {
  if (paths.length === 0) return [];
  const entries = await gitFields(["--literal-pathspecs", "ls-tree", "-r", "-z", sha, "--", ...paths], git);
  return entries.flatMap((entry) => {
    const [, blob, path] = /^100\d+ blob (\w+)\t(.*)/s.exec(entry) ?? [];
    return path && blob ? { path, blob } : [];
  });
}

/** The versions by `versionId`. One that cannot be read, such as a generated or huge file, is absent. */
export async function readVersions(context: Context, names: VersionName[]): Promise<Map<string, FileVersion>> {
  const wanted = new Map(names.filter(({ path }) => isSourceFile(path)).map((name) => [versionId(name), name]));
  const versions = new Map<string, FileVersion>();
  // An outline does not tell whether it was asked for by its blob, so the two kinds are read apart.
  for (const [isStored, group] of groupBy(wanted.values(), ({ blob }) => blob !== undefined)) {
    for await (const outline of outlineVersions(group, context, { isKept: !isStored })) {
      if (isStored && outline.skipped === "missing") context.session.warn(MISSING_FILES);
      const name = isStored ? outline : { path: outline.path };
      if (!outline.skipped) versions.set(versionId(name), toFileVersion(outline));
    }
  }
  return versions;
}

/** As `readVersions`, for a few files of commits, which the call's own git process reads. */
export async function readStoredVersions(history: History, names: StoredFile[]): Promise<Map<string, FileVersion>> {
  const withBytes = names.map(async (name) => ({ ...name, bytes: await history.blobs.read(name.blob) }));
  return readVersions(history.context, await Promise.all(withBytes));
}

/** The outline of a text, as if a file had it. Undefined if it cannot be read. */
export async function outlineText(context: Context, path: string, text: string): Promise<VersionOutline | undefined> {
  const bytes = Buffer.from(text);
  for await (const outline of outlineVersions([{ path, bytes }], context, { isKept: false })) {
    if (!outline.skipped) return outline;
  }
  return undefined;
}

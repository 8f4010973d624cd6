import { existsSync, lstatSync, readdirSync, type Stats } from "node:fs";
import { join } from "node:path";
import { errorCode, gitText, listFiles, listIndexEntries, type Project, WorkloreError } from "@worklore/kernel";
import { isSourceFile, mayNameCode } from "../languages/classify-file.js";
import { inFolder } from "../languages/paths.js";
import { shapesModules } from "../languages/registry.js";
import { INSTALLED_FOLDERS, isInstalled, withoutExcluded } from "./exclusions.js";
import { NO_MONITOR, nestedKind } from "./nested-repositories.js";

/**
 * How a file enters the graph. Source is parsed, and manifests are read by module rules. The others are only searched
 * for names: any other text, what `graph.exclude` matches, and what a sparse checkout leaves out. A submodule is a file
 * only while its own cannot be listed.
 */
export type FileRole = "source" | "manifest" | "text" | "excluded" | "sparse" | "submodule";

export interface ScannedFile {
  role: FileRole;
  /** Empty if a later write could leave it as it is. */
  stamp: string;
  size: number;
  /** Set where the file is not on the disk. */
  blob?: string;
  /** Its content, in place of what is on the disk. */
  bytes?: Buffer;
}

export interface Scan {
  /** Sorted by path. */
  files: Map<string, ScannedFile>;
  /** Every path that git lists. */
  listed: string[];
}

/** A listed path, with what is on the disk there, or else why nothing is. */
type Entry = { path: string } & ({ stats: Stats } | Pick<ScannedFile, "role" | "blob">);

const TICK_MS = { fine: 25, wholeSeconds: 2_000 };

/** Arguments that make git see the project. Outside git it works on an empty repository, for the same ignore rules. */
export async function gitArguments(project: Project): Promise<string[]> {
  if (project.git) return [];
  const directory = join(project.localDataFolder, "git");
  if (!existsSync(join(directory, "objects"))) {
    await gitText(["init", "--quiet", "--bare", "--template=", directory], { cwd: project.root });
  }
  return [`--git-dir=${directory}`, "--work-tree=."];
}

/** Lists the checkout and the repositories in it. The files that `expected` names are looked at meanwhile. */
export async function scanFiles(
  project: Project,
  exclude: string[],
  signal: AbortSignal,
  expected: () => Iterable<string> = () => [],
): Promise<Scan> {
  const outermost = await gitArguments(project);
  const now = Date.now();
  const seen = new Map<string, Stats | undefined>();
  const listed: string[] = [];

  async function entriesIn(folder: string): Promise<Entry[]> {
    const listing = {
      cwd: join(project.root, folder),
      signal,
      ...(folder ? { env: NO_MONITOR } : { gitArguments: outermost }),
    };
    const listingFiles = listFiles({ ...listing, ignore: INSTALLED_FOLDERS });
    for (const path of folder ? [] : expected()) seen.set(path, statsOf(`${project.root}/${path}`));
    const entries: Entry[] = [];
    const absent = new Set<string>();
    for (const name of await listingFiles) {
      const path = inFolder(folder, name.endsWith("/") ? name.slice(0, -1) : name);
      listed.push(path);
      if (!seen.has(path) && (isInstalled(path) || !mayNameCode(path))) continue;
      const stats = seen.get(path) ?? statsOf(`${project.root}/${path}`);
      // A link's target is either indexed under its own name or not the project's.
      if (stats?.isFile()) entries.push({ path, stats });
      else if (stats?.isDirectory()) for (const entry of await nestedEntries(path)) entries.push(entry);
      else if (!stats) absent.add(name);
    }
    for (const { path, object, isUnwatched, isSubmodule } of absent.size > 0 ? await listIndexEntries(listing) : []) {
      if (!absent.has(path) || !isUnwatched) continue;
      entries.push({ path: inFolder(folder, path), role: isSubmodule ? "submodule" : "sparse", blob: object });
    }
    return entries;
  }

  async function nestedEntries(path: string): Promise<Entry[]> {
    const kind = nestedKind(project, path);
    // A folder that has taken a tracked file's place has its files listed as untracked.
    if (kind === "worktree" || (kind === "missing" && readdirSync(join(project.root, path)).length > 0)) return [];
    const unlisted: Entry[] = [{ path, role: "submodule" }];
    if (kind === "missing") return unlisted;
    return entriesIn(path).catch((error: unknown) => {
      if (error instanceof WorkloreError) return unlisted;
      throw error;
    });
  }

  const entries = (await entriesIn("")).sort((a, b) => (a.path < b.path ? -1 : 1));
  const kept =
    exclude.length > 0
      ? new Set(
          withoutExcluded(
            entries.map(({ path }) => path),
            exclude,
          ),
        )
      : undefined;
  const files = entries.map((entry): [string, ScannedFile] => {
    const { path } = entry;
    if (!("stats" in entry))
      return [path, { role: entry.role, blob: entry.blob, stamp: `${entry.role} ${entry.blob}`, size: 0 }];
    const role = kept?.has(path) === false ? "excluded" : roleByPath(path);
    const stamp = stampOf(entry.stats, now);
    return [path, { role, stamp: stamp && `${role} ${stamp}`, size: entry.stats.size }];
  });
  return { files: new Map(files), listed };
}

export function roleByPath(path: string): FileRole {
  if (isSourceFile(path)) return "source";
  return shapesModules(path) ? "manifest" : "text";
}

/** The paths that module rules may look at. */
export function layoutPaths({ files }: Scan): Set<string> {
  const paths = new Set<string>();
  for (const [path, { role }] of files) if (role === "source" || role === "manifest") paths.add(path);
  return paths;
}

function statsOf(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch (error) {
    if (errorCode(error) === "ENOTDIR" || errorCode(error) === "EACCES") return undefined;
    throw error;
  }
}

function stampOf({ size, mtimeMs, ctimeMs, ino }: Stats, now: number): string {
  // A second write within one tick of the file system's clock would leave the times as they are.
  const tickMs = ctimeMs % 1000 === 0 ? TICK_MS.wholeSeconds : TICK_MS.fine;
  return ctimeMs > now - tickMs && ctimeMs < Date.now() + tickMs ? "" : `${size} ${mtimeMs} ${ctimeMs} ${ino}`;
}

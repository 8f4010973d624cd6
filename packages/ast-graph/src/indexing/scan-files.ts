import { existsSync, lstatSync, type Stats } from "node:fs";
import { join } from "node:path";
import { errorCode, gitText, listFiles, type Project } from "@worklore/kernel";
import { isSourceFile } from "../languages/classify-file.js";
import { shapesModules } from "../languages/registry.js";
import { INSTALLED_FOLDERS, withoutExcluded } from "./exclusions.js";

export interface ScannedFile {
  stamp: string;
  size: number;
}

export interface Scan {
  /** Source files and manifests, sorted by path. */
  files: Map<string, ScannedFile>;
  /** Every path that git lists. */
  listed: string[];
}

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

/** The files that `expected` names are looked at while git is still listing. */
export async function scanFiles(
  project: Project,
  exclude: string[],
  signal: AbortSignal,
  expected: () => Iterable<string> = () => [],
): Promise<Scan> {
  const listing = { cwd: project.root, signal, gitArguments: await gitArguments(project), ignore: INSTALLED_FOLDERS };
  const now = Date.now();
  const lookAt = (path: string): ScannedFile | undefined => {
    const stats = statsOf(`${project.root}/${path}`);
    // A link's target is either indexed under its own name or not the project's.
    return stats?.isFile() ? { stamp: stampOf(stats, now), size: stats.size } : undefined;
  };
  const seen = new Map<string, ScannedFile | undefined>();
  const lookAhead = async (): Promise<void> => {
    for (const path of expected()) seen.set(path, lookAt(path));
  };
  const [listed] = await Promise.all([listFiles(listing), lookAhead()]);
  const files = new Map<string, ScannedFile>();
  const relevant = listed.filter((path) => seen.has(path) || isSourceFile(path) || shapesModules(path));
  for (const path of withoutExcluded(relevant, exclude).sort()) {
    const file = seen.get(path) ?? lookAt(path);
    if (file) files.set(path, file);
  }
  return { files, listed };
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

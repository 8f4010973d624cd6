import { join, resolve, sep } from "node:path";
import {
  type Context,
  type GitOptions,
  getOrInsert,
  gitFields,
  gitText,
  listFiles,
  readBlobs,
  requireGit,
  resolveCommit,
  WorkloreError,
} from "@worklore/kernel";
import { INSTALLED_FOLDERS, withoutExcluded } from "../indexing/exclusions.js";
import { NO_MONITOR, nestedKind } from "../indexing/nested-repositories.js";
import type { FileVersion } from "../indexing/read-versions.js";
import { gitArguments } from "../indexing/scan-files.js";
import { inFolder } from "../languages/paths.js";
import { readSettings } from "../settings.js";

/** Which changes to look at. With neither field, all uncommitted work. */
export interface DiffChoice {
  staged?: boolean;
  /** As `git diff` takes it: `a..b`, `a...b`, or one commit to compare the working tree with. */
  range?: string;
}

/** A path that differs, with its two versions. One is absent if the file was added or removed. */
export interface ChangedFile {
  path: string;
  before?: FileVersion;
  after?: FileVersion;
}

const REGULAR_FILE = /^:?100/;
const SUBMODULE = /^:?160000/;
const RAW_DIFF = ["diff", "--raw", "-z", "--no-abbrev", "--no-renames", "--no-ext-diff", "--ignore-submodules=none"];
const NAMES_BOTH_ENDS = /\.\.|\^[!-]/;

const listings = new WeakMap<Context, Map<string, Promise<ChangedFile[]>>>();

export function endsInWorkingTree({ staged, range }: DiffChoice): boolean {
  return !staged && !NAMES_BOTH_ENDS.test(range ?? "");
}

/** Keeps what is worked out about a diff for the rest of the call. */
export function oncePerDiff<Result>(
  cache: WeakMap<Context, Map<string, Result>>,
  choice: DiffChoice,
  context: Context,
  work: () => Result,
): Result {
  const known = getOrInsert(cache, context, () => new Map<string, Result>());
  return getOrInsert(known, `${Boolean(choice.staged)} ${choice.range}`, work);
}

/** By path. Uncommitted work includes that in submodules and nested clones. */
export function changedFiles(choice: DiffChoice, context: Context): Promise<ChangedFile[]> {
  return oncePerDiff(listings, choice, context, async () => {
    if (choice.staged && choice.range !== undefined) {
      const nextStep = "Give one of them, or neither for the working tree.";
      throw new WorkloreError("invalid_input", "staged and range are both given.", nextStep);
    }
    const changes = context.project.git ? await changesIn("", choice, context) : await changesInClones(choice, context);
    const byPath = new Map(changes.map((change) => [change.path, change]));
    const { exclude } = await readSettings(context);
    return withoutExcluded([...byPath.keys()].sort(), exclude).flatMap((path) => byPath.get(path) ?? []);
  });
}

/** For a plain folder, which has changes only if it holds clones. */
async function changesInClones(choice: DiffChoice, context: Context): Promise<ChangedFile[]> {
  const { project, signal } = context;
  const listing = { cwd: project.root, signal, gitArguments: await gitArguments(project), ignore: INSTALLED_FOLDERS };
  const clones = (await listFiles(listing)).filter((path) => path.endsWith("/"));
  if (clones.length === 0) requireGit(project);
  const changes: ChangedFile[][] = [];
  for (const clone of clones) changes.push(await changesIn(clone.slice(0, -1), choice, context));
  return changes.flat();
}

async function changesIn(folder: string, choice: DiffChoice, context: Context): Promise<ChangedFile[]> {
  const { project, signal } = context;
  // In the hooks of `git commit -a`, what is about to be committed is in an index of its own.
  const hookIndex = resolve(process.env.GIT_INDEX_FILE ?? "");
  const isInHook = !folder && project.git && hookIndex.startsWith(project.git.directory + sep);
  const nestedEnvironment = folder ? NO_MONITOR : undefined;
  const options = {
    cwd: join(project.root, folder),
    signal,
    env: isInHook ? { GIT_INDEX_FILE: hookIndex } : nestedEnvironment,
  };
  const isLive = endsInWorkingTree(choice);
  const [fields, untracked] = await Promise.all([
    rawDiff(choice, options),
    isLive ? listFiles({ ...options, only: "untracked", ignore: INSTALLED_FOLDERS }) : [],
  ]);

  const changes = new Map<string, ChangedFile>();
  const nested = new Map<string, string | undefined>();
  for (let index = 0; index < fields.length; index += 2) {
    const [oldMode = "", newMode = "", oldBlob, newBlob = ""] = (fields[index] as string).split(" ");
    const path = inFolder(folder, fields[index + 1] as string);
    const before = REGULAR_FILE.test(oldMode) ? { path, blob: oldBlob } : undefined;
    const after = REGULAR_FILE.test(newMode) ? { path, blob: /^0+$/.test(newBlob) ? undefined : newBlob } : undefined;
    const isLiveSubmodule = isLive && SUBMODULE.test(newMode) && nestedKind(project, path) === "repository";
    if (isLiveSubmodule) nested.set(path, SUBMODULE.test(oldMode) ? oldBlob : undefined);
    else changes.set(path, { path, before, after });
  }
  for (const name of untracked) {
    const path = inFolder(folder, name.replace(/\/$/, ""));
    if (!name.endsWith("/")) changes.set(path, { ...changes.get(path), path, after: { path } });
    else if (nestedKind(project, path) === "repository") nested.set(path, undefined);
  }
  if (folder) await loadBlobs([...changes.values()], options);
  const all = [[...changes.values()]];
  // What cannot be compared file by file is still a change.
  for (const [path, range] of nested) all.push(await changesIn(path, { range }, context).catch(() => [{ path }]));
  return all.flat();
}

async function rawDiff({ staged, range }: DiffChoice, options: GitOptions): Promise<string[]> {
  const diffWith = (base: string): Promise<string[]> =>
    gitFields([...RAW_DIFF, ...(staged ? ["--cached"] : []), "--end-of-options", base, "--"], options);
  return diffWith(range ?? "HEAD").catch(async (error: unknown) => {
    if (!(error instanceof WorkloreError)) throw error;
    if (range !== undefined) {
      const cause = `git does not know the range ${range}: ${error.message}`;
      throw new WorkloreError("invalid_range", cause, "Give a commit, a..b or a...b.");
    }
    if (await resolveCommit("HEAD", options)) throw error;
    // Before the first commit, everything is compared with the empty tree.
    return diffWith((await gitText(["hash-object", "-t", "tree", "--stdin"], options)).trim());
  });
}

/** A nested repository's blobs cannot be had from the project's own. */
async function loadBlobs(changes: ChangedFile[], options: GitOptions): Promise<void> {
  const versions = changes.flatMap(({ before, after }) => [before, after]).filter((version) => version?.blob);
  let index = 0;
  for await (const { content } of readBlobs(
    versions.map((version) => version?.blob ?? ""),
    options,
  )) {
    (versions[index++] as FileVersion).bytes = content;
  }
}

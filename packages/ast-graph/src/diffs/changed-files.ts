import { resolve, sep } from "node:path";
import {
  type Context,
  gitFields,
  gitText,
  listFiles,
  requireGit,
  resolveCommit,
  WorkloreError,
} from "@worklore/kernel";
import { INSTALLED_FOLDERS, withoutExcluded } from "../indexing/exclusions.js";
import type { FileVersion } from "../indexing/read-versions.js";
import { readSettings } from "../settings.js";

/** Which changes to look at. With neither field, all uncommitted work. */
export interface DiffChoice {
  staged?: boolean;
  /** As `git diff` takes it: `a..b`, `a...b`, or one commit to compare the working tree with. */
  range?: string;
}

export interface ChangedFile {
  path: string;
  before?: FileVersion;
  after?: FileVersion;
}

const REGULAR_FILE = /^:?100/;
const RAW_DIFF = ["diff", "--raw", "-z", "--no-abbrev", "--no-renames", "--no-ext-diff", "--ignore-submodules"];
const NAMES_BOTH_ENDS = /\.\.|\^[!-]/;

export async function changedFiles({ staged, range }: DiffChoice, context: Context): Promise<ChangedFile[]> {
  const { project, signal } = context;
  const git = requireGit(project);
  if (staged && range !== undefined) {
    const nextStep = "Give one of them, or neither for the working tree.";
    throw new WorkloreError("invalid_input", "staged and range are both given.", nextStep);
  }
  // In the hooks of `git commit -a`, what is about to be committed is in an index of its own.
  const hookIndex = resolve(process.env.GIT_INDEX_FILE ?? "");
  const env = hookIndex.startsWith(git.directory + sep) ? { GIT_INDEX_FILE: hookIndex } : undefined;
  const options = { cwd: project.root, signal, env };
  const emptyTree = async (): Promise<string> =>
    (await gitText(["hash-object", "-t", "tree", "--stdin"], options)).trim();
  const base = range ?? (await resolveCommit("HEAD", options)) ?? (await emptyTree());
  const args = [...RAW_DIFF, ...(staged ? ["--cached"] : []), "--end-of-options", base, "--"];
  const fields = await gitFields(args, options).catch((error: unknown) => {
    if (!(error instanceof WorkloreError) || range === undefined) throw error;
    const cause = `git does not know the range ${range}: ${error.message}`;
    throw new WorkloreError("invalid_range", cause, "Give a commit, a..b or a...b.");
  });

  const changes = new Map<string, ChangedFile>();
  for (let index = 0; index < fields.length; index += 2) {
    const [oldMode = "", newMode = "", oldBlob, newBlob = ""] = (fields[index] as string).split(" ");
    const path = fields[index + 1] as string;
    const before = REGULAR_FILE.test(oldMode) ? { path, blob: oldBlob } : undefined;
    const after = REGULAR_FILE.test(newMode) ? { path, blob: /^0+$/.test(newBlob) ? undefined : newBlob } : undefined;
    changes.set(path, { path, before, after });
  }
  if (!staged && !NAMES_BOTH_ENDS.test(range ?? "")) {
    const untracked = await listFiles({ ...options, only: "untracked", ignore: INSTALLED_FOLDERS });
    for (const path of untracked) changes.set(path, { ...changes.get(path), path, after: { path } });
  }
  const { exclude } = await readSettings(context);
  return withoutExcluded([...changes.keys()].sort(), exclude).flatMap((path) => changes.get(path) ?? []);
}

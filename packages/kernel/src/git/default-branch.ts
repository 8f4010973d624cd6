import { currentBranch, gitAnswer, readReflog } from "./refs.js";
import type { GitOptions } from "./run-git.js";

/** A branch that work lands on. */
export interface DefaultBranch {
  name: string;
  /** Those that exist of the local branch and its copy on the remote, in that order. */
  refs: string[];
}

/** These count as default branches wherever they exist. */
export const USUAL_TRUNKS: readonly string[] = ["main", "master", "trunk", "develop"];

/**
 * The branches that work lands on, likeliest first: the one that the remote's HEAD names, `init.defaultBranch`, then
 * the usual names. Where there is none of those, it is the primary checkout's, unless that was made from another.
 * The remote is the given one, else `origin`, else the first.
 */
export async function defaultBranches(options: GitOptions, remote?: string): Promise<DefaultBranch[]> {
  const [listed = "", configured] = await Promise.all([
    gitAnswer(["for-each-ref", "--format=%(refname) %(symref)", "refs/heads", "refs/remotes"], options),
    gitAnswer(["config", "--get", "init.defaultBranch"], options),
  ]);
  const targets = new Map(listed.split("\n").map((line) => line.split(" ") as [string, string | undefined]));
  const remotes = [...targets.keys()].flatMap((ref) => /^refs\/remotes\/([^/]+)\//.exec(ref)?.[1] ?? []);
  const copies = `refs/remotes/${remote ?? (remotes.includes("origin") ? "origin" : remotes[0])}/`;
  const existing = (names: (string | null | undefined)[]): DefaultBranch[] =>
    [...new Set(names)].flatMap((name) => {
      const refs = [`refs/heads/${name}`, copies + name].filter((ref) => targets.has(ref));
      return name && refs.length > 0 ? { name, refs } : [];
    });
  const named = existing([targets.get(`${copies}HEAD`)?.slice(copies.length), configured, ...USUAL_TRUNKS]);
  return named.length > 0 ? named : existing([await branchOfPrimary(options)]);
}

/** The commit at which a branch was made from another, as far as its log still tells. */
export async function madeFrom(branch: string, options: GitOptions): Promise<string | undefined> {
  const first = (await readReflog(`refs/heads/${branch}`, options)).at(-1);
  // One that was made from a remote's branch of its own name is that branch.
  const isMade = first?.message.startsWith("branch: Created from") && !first.message.endsWith(`/${branch}`);
  return isMade ? first?.commit : undefined;
}

async function branchOfPrimary(options: GitOptions): Promise<string | undefined> {
  const GIT_DIR = String(await gitAnswer(["rev-parse", "--path-format=absolute", "--git-common-dir"], options));
  const branch = await currentBranch({ ...options, env: { ...options.env, GIT_DIR } });
  return branch && !(await madeFrom(branch, options)) ? branch : undefined;
}

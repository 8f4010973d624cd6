import { createHash } from "node:crypto";
import {
  type Context,
  defaultBranches,
  type GitOptions,
  gitAnswer,
  gitBytes,
  gitFields,
  gitText,
  literalPath,
  WorkloreError,
  withTemporaryIndex,
} from "@worklore/kernel";
import { inCheckout } from "../git/checkouts.js";

/** `replayed` is cherry-picked or rebased, which leave the same traces. */
export type Landing = "merged" | "replayed" | "squashed";

const MAX_PATHSPECS = 200;
const MAX_TRIAL_MERGES = 25;
// The user's settings must not hide a difference, or make two patches of one change differ.
const SAME_FILES = ["--ignore-submodules=none", "--submodule=short", "--src-prefix=a/", "--dst-prefix=b/"];
const SAME_LINES = ["-U3", "--diff-algorithm=myers", "--no-ext-diff", "--no-textconv", "--no-color"];
const PATCH = ["--patch", "--binary", "--full-index", "--no-renames", ...SAME_FILES, ...SAME_LINES];

/** The branch that work lands on, and its upstream, which is ahead when work has landed on the server. */
export async function findBases(context: Context, named: string | undefined): Promise<string[]> {
  const options = inCheckout(context);
  const bases = named ? await refsOfBranch(named, options) : (await defaultBranches(options))[0]?.refs;
  if (bases?.length) return bases;
  const cause = named ? `There is no branch "${named}".` : "It is not clear which branch work lands on.";
  throw new WorkloreError("branch_not_found", cause, "Name the branch with `base`.");
}

async function refsOfBranch(name: string, options: GitOptions): Promise<string[]> {
  const refs = [`refs/heads/${name}`, `refs/remotes/${name}`, `refs/remotes/origin/${name}`];
  const listed = (await gitAnswer(["for-each-ref", "--format=%(refname)", ...refs], options))?.split("\n") ?? [];
  return refs.filter((ref) => listed.includes(ref));
}

/** How all the work up to `tip` has reached `base`, or null where that cannot be proven. */
export async function proveLanding(options: GitOptions, tip: string, base: string): Promise<Landing | null> {
  const fork = await gitAnswer(["merge-base", tip, base], options);
  if (!fork) return null;
  if (fork === tip) return "merged";
  const own = `${base}..${tip}`;
  const listed = await gitText(["log", "-z", "--format=", "--name-only", "--no-renames", "-m", own, "--"], options);
  const paths = [...new Set(listed.split("\0").filter(Boolean))];
  const limits = paths.length > MAX_PATHSPECS ? [] : paths.map(literalPath);
  const log = ["-c", "log.follow=false", "log", "--format=%x00%H", "--reverse", ...PATCH];
  const patchesOf = async (...args: string[]) => hashPatches(await gitBytes([...log, ...args], options));
  const [ours, theirs, whole] = await Promise.all([
    patchesOf(own, "--"),
    patchesOf("--full-history", "--no-merges", `${tip}..${base}`, "--", ...limits),
    gitBytes(["diff", ...PATCH, fork, tip, "--"], options),
  ]);
  // A merge or an empty commit has no patch to look for. A change that was made twice must have landed twice.
  const unused = [...theirs.values()];
  const isReplayed = [...ours.values()].every((patch) => {
    const index = patch === "" ? -1 : unused.indexOf(patch);
    return index >= 0 && unused.splice(index, 1).length === 1;
  });
  if (isReplayed && ours.size > 0) return "replayed";
  // Commits that undo each other leave nothing to find in the base, and were never taken into it.
  if (whole.length === 0) return null;
  if ([...theirs.values()].includes(hashPatch(whole.toString("latin1")))) return "squashed";
  if (await gitAnswer(["config", "--get-regexp", "^merge\\..*\\.driver$"], options)) return null;
  for (const commit of [base, ...theirs.keys()].slice(0, MAX_TRIAL_MERGES)) {
    if (await addsNothing(options, fork, tip, commit)) return "squashed";
  }
  return null;
}

/**
 * Whether merging the work from `fork` to `tip` would leave `commit` as it is. A merge driver of the user's could
 * feign that. `git merge-tree --write-tree` would tell in one step, but needs git 2.38.
 */
async function addsNothing(options: GitOptions, fork: string, tip: string, commit: string): Promise<boolean> {
  const filesFrom = (from: string): Promise<string[]> =>
    gitFields(["diff-tree", "-r", "-z", "--name-only", "--ignore-submodules=none", from, tip, "--"], options);
  const [changed, differing] = await Promise.all([filesFrom(fork), filesFrom(commit).then((files) => new Set(files))]);
  const pathspecs = changed.filter((file) => differing.has(file)).map(literalPath);
  if (pathspecs.length === 0) return true;
  if (pathspecs.length > MAX_PATHSPECS) return false;
  const input = await gitBytes(["diff-tree", ...PATCH, fork, tip, "--", ...pathspecs], options);
  return withTemporaryIndex(async (env) => {
    const inIndex = { ...options, env };
    await gitText(["read-tree", commit], inIndex);
    const applying = gitText(["apply", "--cached", "--3way", "--whitespace=nowarn"], { ...inIndex, input });
    // A conflict fails, and proves nothing.
    if ((await applying.catch(() => undefined)) === undefined) return false;
    const differences = ["diff-index", "--cached", "--name-only", "--ignore-submodules=none", commit, "--"];
    return (await gitText(differences, inIndex)) === "";
  });
}

function hashPatches(log: Buffer): Map<string, string> {
  const commits = `\n${log.toString("latin1")}`.split("\n\0").slice(1);
  return new Map(commits.map((text) => [/^\w+/.exec(text)?.[0] ?? "", hashPatch(text.replace(/^\w+/, ""))]));
}

/** Like git's patch id, but white space counts: in Python or a Makefile it is the change. */
function hashPatch(patch: string): string {
  const text = patch.replace(/^index .*\n|^@@ .*/gm, "").replace(/^\n+|(?<!\n)\n+$/g, "");
  return text === "" ? "" : createHash("sha1").update(text, "latin1").digest("hex");
}

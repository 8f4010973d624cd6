import { createHash } from "node:crypto";
import { type Context, gitBytes, gitText, WorkloreError } from "@worklore/kernel";
import { askGit, branchInHeadFile, primaryProject } from "../git/checkouts.js";

/** `replayed` is cherry-picked or rebased, which leave the same traces. */
export type Landing = "merged" | "replayed" | "squashed";

const USUAL_BRANCHES = ["main", "master", "trunk"];
const MAX_PATHSPECS = 200;
const MAX_TRIAL_MERGES = 25;
// The user's settings must not hide a difference, or make two patches of one change differ.
const PATCH = [
  ...["--patch", "--binary", "--full-index", "--no-renames", "--no-ext-diff", "--no-textconv", "--no-color", "-U3"],
  ...["--ignore-submodules=none", "--submodule=short", "--diff-algorithm=myers", "--src-prefix=a/", "--dst-prefix=b/"],
];

/** The branch that work lands on, and its upstream, which is ahead when work has landed on the server. */
export async function findBases(context: Context, named: string | undefined): Promise<string[]> {
  const remoteHead = named ? null : await askGit(context, "symbolic-ref", "--quiet", "refs/remotes/origin/HEAD");
  const primary = primaryProject(context.project)?.git ?? context.project.git;
  const guesses = [
    remoteHead?.replace("refs/remotes/origin/", ""),
    ...USUAL_BRANCHES,
    primary && branchInHeadFile(primary.commonDirectory),
  ];
  for (const name of named ? [named] : guesses.filter(Boolean)) {
    const refs = [`refs/heads/${name}`, `refs/remotes/${name}`, `refs/remotes/origin/${name}`];
    const listed = (await askGit(context, "for-each-ref", "--format=%(refname)", ...refs))?.split("\n") ?? [];
    const bases = refs.filter((ref) => listed.includes(ref));
    if (bases.length > 0) return bases;
  }
  const cause = named ? `There is no branch "${named}".` : "It is not clear which branch work lands on.";
  throw new WorkloreError("branch_not_found", cause, "Name the branch with `base`.");
}

/** How all the work up to `tip` has reached `base`, or null where that cannot be proven. */
export async function proveLanding(context: Context, tip: string, base: string): Promise<Landing | null> {
  const fork = await askGit(context, "merge-base", tip, base);
  if (fork === null) return null;
  if (fork === tip) return "merged";
  const options = { cwd: context.project.root, signal: context.signal };
  const own = `${base}..${tip}`;
  const listed = await gitText(["log", "-z", "--format=", "--name-only", "--no-renames", "-m", own, "--"], options);
  const paths = [...new Set(listed.split("\0").filter(Boolean))];
  const limits = paths.length > MAX_PATHSPECS ? [] : paths.map((path) => `:(literal)${path}`);
  const patchesOf = async (...args: string[]): Promise<Map<string, string>> =>
    hashPatches(
      await gitBytes(["-c", "log.follow=false", "log", "--format=%x00%H", "--reverse", ...PATCH, ...args], options),
    );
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
  if (await askGit(context, "config", "--get-regexp", "^merge\\..*\\.driver$")) return null;
  for (const commit of [base, ...theirs.keys()].slice(0, MAX_TRIAL_MERGES)) {
    if (await addsNothing(context, tip, commit)) return "squashed";
  }
  return null;
}

/** Whether merging `tip` would leave `commit` as it is. A merge driver of the user's could feign that. */
async function addsNothing(context: Context, tip: string, commit: string): Promise<boolean> {
  // Git before 2.38 has no such merge, and a conflict exits with 1: neither proves anything.
  const merging = gitText(["merge-tree", "--write-tree", commit, tip], {
    cwd: context.project.root,
    signal: context.signal,
  });
  const [merged, tree] = await Promise.all([merging.catch(() => ""), askGit(context, "rev-parse", `${commit}^{tree}`)]);
  return merged.trim() === tree;
}

function hashPatches(log: Buffer): Map<string, string> {
  const commits = `\n${log.toString("latin1")}`.split("\n\0").slice(1);
  return new Map(commits.map((text) => [/^\w+/.exec(text)?.[0] ?? "", hashPatch(text.replace(/^\w+/, ""))]));
}

/** Like git's patch id, but white space counts: in Python or a Makefile it is the change. */
function hashPatch(patch: string): string {
  const text = patch
    .replace(/^index .*\n|^@@ .*/gm, "")
    .replace(/^\n+/, "")
    .replace(/(?<!\n)\n+$/, "");
  return text === "" ? "" : createHash("sha1").update(text, "latin1").digest("hex");
}

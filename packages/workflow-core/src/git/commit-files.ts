import { gitText, literalPath, type Project, requireGit, WorkloreError, withTemporaryIndex } from "@worklore/kernel";
import { Checkout } from "./checkout.js";
import { type Changes, refuseConflictMarkers, statusOf } from "./named-files.js";

/** What the repository's hooks did to a commit. */
export interface HookEffects {
  /** Named files that are committed as a hook rewrote them. */
  changed_by_hook: string[];
  /** Files that a hook staged and that were not named. They are not in the commit. */
  left_out: string[];
  /** Named files that differ from the commit again, as after a formatter that stages nothing. */
  uncommitted: string[];
}

export interface NewCommit {
  commit: string;
  parent: string | undefined;
  files: string[];
  hooks: HookEffects;
}

export interface CommitRequest extends Changes {
  branch: string;
  message: string;
}

const MAX_ATTEMPTS = 5;
const NAMES_ONLY = ["-r", "-z", "--name-only", "--no-commit-id", "--ignore-submodules=none"];
const BRANCH_MOVED = /cannot lock ref 'HEAD': (?:is at|reference already exists)/;
const COMMIT_SUMMARY = /^\[.*? ([\da-f]{4,64})\] /m;

/**
 * Commits the changes and nothing else, or returns undefined where they come to nothing. It uses an index of its own,
 * so that whatever else is staged stays staged. `git commit --only` would commit a file whose removal is staged.
 */
export async function commitFiles(
  project: Project,
  request: CommitRequest,
  signal: AbortSignal,
): Promise<NewCommit | undefined> {
  if (request.updated.length + request.removed.length === 0) return undefined;
  const checkout = new Checkout(project.root, { signal });
  for (let attempt = 1; ; attempt++) {
    try {
      return await withTemporaryIndex((env) => commitOnce(checkout, env, request), requireGit(project).directory);
    } catch (error) {
      // Another agent in the same checkout has committed while the hooks ran.
      if (attempt === MAX_ATTEMPTS || !BRANCH_MOVED.test((error as Error).message)) throw error;
    }
  }
}

async function commitOnce(
  checkout: Checkout,
  env: { GIT_INDEX_FILE: string },
  request: CommitRequest,
): Promise<NewCommit | undefined> {
  const isolated = new Checkout(checkout.root, checkout.options, env);
  const before = await checkout.ask("rev-parse", "--verify", "--quiet", "HEAD^{tree}");
  // Made from the real index, whose file times spare git from reading every file again.
  if (before) await checkout.change("read-tree", "--reset", `--index-output=${env.GIT_INDEX_FILE}`, before);
  await stage(isolated, request);
  const [intended] = await Promise.all([isolated.ask("write-tree"), refuseConflictMarkers(isolated, request.updated)]);
  if (intended === undefined || intended === before) return undefined;
  await stage(checkout, request);
  const summary = await isolated.run("commit", "--cleanup=whitespace", `--message=${request.message}`);
  // HEAD may have moved on already, so the commit is the one that git names.
  const made = COMMIT_SUMMARY.exec(summary)?.[1] ?? "HEAD";
  // It takes no signal, since a cancelled call must not leave the commit unchecked.
  return keepOnlyNamed(new Checkout(checkout.root), made, intended, request);
}

/** Takes out of a new commit whatever a hook has added to the `intended` tree. */
async function keepOnlyNamed(
  checkout: Checkout,
  revision: string,
  intended: string,
  request: CommitRequest,
): Promise<NewCommit | undefined> {
  const named = new Set([...request.updated, ...request.removed]);
  const [ids, inCommit, byHooks] = await Promise.all([
    checkout.ask("rev-list", "-1", "--parents", revision, "--"),
    filesBetween(checkout, "--root", revision),
    filesBetween(checkout, intended, revision),
  ]);
  const [made = "", parent] = String(ids).split(" ");
  const files = inCommit.filter((file) => named.has(file));
  const changed_by_hook = byHooks.filter((file) => named.has(file));
  const left_out = inCommit.filter((file) => !named.has(file) && byHooks.includes(file));
  if (changed_by_hook.length > 0)
    await checkout.change("reset", "--quiet", made, "--", ...changed_by_hook.map(literalPath));
  if (files.length === 0) {
    await moveBranch(checkout, request.branch, made, parent);
    return undefined;
  }
  const commit = files.length < inCommit.length ? await copyWithOnly(files, made, parent, checkout) : made;
  if (commit !== made) await moveBranch(checkout, request.branch, made, commit);
  const uncommitted = (await statusOf(checkout, files)).map(({ path }) => path).filter((path) => named.has(path));
  return { commit, parent, files, hooks: { changed_by_hook, left_out, uncommitted } };
}

async function stage(checkout: Checkout, { updated, removed }: Changes): Promise<void> {
  if (removed.length > 0) await checkout.change("update-index", "--force-remove", "--", ...removed);
  if (updated.length > 0) await checkout.change("update-index", "--add", "--", ...updated);
}

function filesBetween(checkout: Checkout, from: string, to: string): Promise<string[]> {
  return checkout.list("diff-tree", ...NAMES_ONLY, from, to, "--");
}

/** A commit like the given one, with its changes to these files alone. No hook runs. */
function copyWithOnly(
  files: string[],
  commit: string,
  parent: string | undefined,
  checkout: Checkout,
): Promise<string> {
  return withTemporaryIndex(async (env) => {
    const isolated = new Checkout(checkout.root, {}, env);
    await isolated.ask("read-tree", parent ?? "--empty");
    // Not by pathspec: a file that has become a folder would bring all that is in it. A missing file has mode 0.
    const entries = await checkout.list("ls-tree", "-r", "-z", commit, "--", ...files.map(literalPath));
    const byPath = new Map(entries.map((entry) => [entry.slice(entry.indexOf("\t") + 1), entry]));
    const index = files.map((file) => `${byPath.get(file) ?? `0 ${commit}\t${file}`}\0`).join("");
    await gitText(["update-index", "-z", "--index-info"], { ...isolated.options, input: index });
    const signs = (await checkout.ask("config", "--type=bool", "commit.gpgSign")) === "true";
    const args = ["commit-tree", String(await isolated.ask("write-tree"))];
    if (parent) args.push("-p", parent);
    if (signs) args.push("-S");
    const input = `${await checkout.ask("log", "-1", "--format=%B", commit, "--")}\n`;
    return (await gitText(args, { cwd: checkout.root, input })).trim();
  });
}

/** Replaces the branch's last commit, unless another has been made on top of it. No commit means an unborn branch. */
export async function moveBranch(
  checkout: Checkout,
  branch: string,
  from: string,
  to: string | undefined,
): Promise<void> {
  const ref = `refs/heads/${branch}`;
  const move = to ? [ref, to, from] : ["-d", ref, from];
  await checkout.change("update-ref", "-m", "commit: corrected by commit_and_push", ...move).catch((error: Error) => {
    const cause = `${from} should not be on ${branch} as it is, and could not be taken off: ${error.message}`;
    const nextStep = "It was not pushed. Look at it with `git show`, and revert what does not belong.";
    throw new WorkloreError("git_failed", cause, nextStep);
  });
}

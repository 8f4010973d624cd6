import { defaultBranches, madeFrom, readReflog } from "@worklore/kernel";
import type { Checkout } from "../git/checkout.js";

/** The refs that may be the default branch, here and on the remote. */
async function defaultRefs(checkout: Checkout): Promise<string[]> {
  return (await defaultBranches(checkout.options, await checkout.remoteOf(undefined))).flatMap(({ refs }) => refs);
}

function listRefs(filters: string[], checkout: Checkout): Promise<string[]> {
  return checkout.lines("for-each-ref", "--format=%(refname)", ...filters);
}

/** False for the default branch. Where no name shows which that is, it is the one that was not made from another. */
export async function isTopicBranch(branch: string, checkout: Checkout): Promise<boolean> {
  const defaults = await defaultRefs(checkout);
  if (defaults.length > 0) return !defaults.includes(`refs/heads/${branch}`);
  return (await startOf(branch, checkout)) !== undefined;
}

/** The topic branch that holds a commit. Of a stack of them, it is the lowest. */
export async function topicBranchOf(commit: string, checkout: Checkout): Promise<string | undefined> {
  const holders = await listRefs(["--sort=committerdate", "--contains", commit, "refs/heads"], checkout);
  const branches = holders.map((ref) => ref.slice("refs/heads/".length));
  for (const branch of branches) if (!(await isTopicBranch(branch, checkout))) return undefined;
  return branches[0];
}

/** The local branch's tip, unless an agent on another machine has pushed past it. */
export async function headOf(branch: string, checkout: Checkout): Promise<string | undefined> {
  const remote = await checkout.remoteOf(branch);
  const local = await checkout.commitOf(`refs/heads/${branch}`);
  const pushed = remote && (await checkout.commitOf(`refs/remotes/${remote}/${branch}`));
  if (!local || !pushed) return local ?? pushed;
  return (await checkout.ask("merge-base", local, pushed)) === local ? pushed : local;
}

/**
 * The last commit that `head` shares with the default branch or with the branch that it is stacked on.
 * It is `head` itself, or undefined, where git no longer shows which commits were its own.
 */
export async function baseOf(head: string, branch: string | null, checkout: Checkout): Promise<string | undefined> {
  const sharedWith = async (others: string[]): Promise<string | undefined> =>
    others.length > 0 ? checkout.ask("merge-base", head, ...others) : undefined;
  const defaults = await defaultRefs(checkout);
  const start = branch === null ? undefined : await startOf(branch, checkout);
  const parents = start && start !== head ? await parentRefs(start, head, checkout) : [];
  const isStacked = !parents.some((ref) => defaults.includes(ref));
  const rebased = branch && start ? await rebasedParents(branch, start, head, checkout) : [];
  const base = await sharedWith([...defaults, ...(isStacked ? parents : []), ...rebased]);
  // A branch that was merged shares all of its commits, so only its log tells where it began.
  return start && (base === undefined || base === head) ? sharedWith([start]) : base;
}

/** The commit at which the branch was made from another, or that other's commit onto which it was last rebased. */
async function startOf(branch: string, checkout: Checkout): Promise<string | undefined> {
  const first = await madeFrom(branch, checkout.options);
  if (!first) return undefined;
  for (const { message } of await readReflog(`refs/heads/${branch}`, checkout.options)) {
    const onto = /\(finish\): \S+ onto (\w+)$/.exec(message)?.[1];
    const holders = onto ? await listRefs(["--contains", onto, "refs/heads", "refs/remotes"], checkout) : [];
    // A rebase that only tidies the branch goes onto one of its own commits.
    if (holders.some((ref) => !ref.endsWith(`/${branch}`))) return onto;
  }
  return first;
}

/** The branches that hold the commit where a branch began, and none of the commits that it has made since. */
async function parentRefs(start: string, head: string, checkout: Checkout): Promise<string[]> {
  const firstOwn = (await checkout.lines("rev-list", "--first-parent", `${start}..${head}`)).at(-1) ?? head;
  return listRefs(["--contains", start, "--no-contains", firstOwn, "refs/heads", "refs/remotes"], checkout);
}

/** The branch that this one was made from, where `git rebase --update-refs` has moved the two together. */
async function rebasedParents(branch: string, start: string, head: string, checkout: Checkout): Promise<string[]> {
  const origin = (await readReflog(`refs/heads/${branch}`, checkout.options)).at(-1)?.commit;
  if (origin === start) return [];
  const parents: string[] = [];
  for (const ref of await listRefs(
    ["--contains", start, "--no-contains", head, "--merged", head, "refs/heads"],
    checkout,
  )) {
    const log = await readReflog(ref, checkout.options);
    const madeOrigin = log.some(({ commit, message }) => commit === origin && !message.startsWith("branch:"));
    if (madeOrigin && log[0]?.message === "rewritten during rebase") parents.push(ref);
  }
  return parents;
}

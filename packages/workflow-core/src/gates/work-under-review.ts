import { relative, resolve } from "node:path";
import { type Context, gitFields, listWorktreeFolders } from "@worklore/kernel";
import { Checkout } from "../git/checkout.js";
import { trunkRefs } from "../git/setup-branch.js";
import type { Ticket } from "../store/tables.js";

/** Two states to compare. */
export interface Comparison {
  /** What it is, in words. */
  part: string;
  cwd: string;
  base: string;
  /** Absent for the files on disk. */
  head?: string;
  /** Pathspecs; none means everything. */
  only: string[];
}

export interface WorkUnderReview {
  comparisons: Comparison[];
  /** The branch and commits that the ticket names and this clone lacks. */
  missing: string[];
}

/** The ticket's branch against where it left the default one, then its other commits, then what is not committed. */
export async function findWorkUnderReview(
  ticket: Ticket,
  commits: string[],
  context: Context,
): Promise<WorkUnderReview> {
  const checkout = new Checkout(context.project.root, context);
  const { branch } = ticket.row;
  const comparisons: Comparison[] = [];
  const missing: string[] = [];
  const covered = new Set<string>();
  const compare = (part: string, base: string, head: string): number =>
    comparisons.push({ part, cwd: checkout.root, base, head, only: [] });

  if (branch !== null) {
    const remote = await checkout.remoteOf(branch);
    const tips = await existing([`refs/heads/${branch}`, remote && `refs/remotes/${remote}/${branch}`], checkout);
    const head = await newest(tips, checkout);
    const trunks = await existing(await trunkRefs(remote, checkout), checkout);
    const starts = trunks.length > 0 ? trunks : await createdAt(branch, checkout);
    const base = head && starts.length > 0 && (await checkout.ask("merge-base", head, ...starts));
    if (!head) missing.push(branch);
    else if (base && base !== head) {
      compare(`Branch ${branch}`, base, head);
      for (const sha of (await checkout.ask("rev-list", `${base}..${head}`))?.split("\n") ?? []) covered.add(sha);
    }
  }
  for (const name of new Set(commits)) {
    const sha = await checkout.commitOf(name);
    if (!sha) missing.push(name);
    else if (!covered.has(sha)) {
      covered.add(sha);
      const subject = await checkout.ask("log", "-1", "--format=%s", sha);
      compare(`Commit ${sha.slice(0, 8)} ${subject ?? ""}`.trim(), await commitOrNothing(`${sha}^`, checkout), sha);
    }
  }
  return { comparisons: [...comparisons, ...(await uncommitted(ticket, context))], missing };
}

/** All that is changed where the ticket's branch is checked out. Elsewhere only its artifacts are known to be its own. */
async function uncommitted({ row, phases }: Ticket, context: Context): Promise<Comparison[]> {
  const listed = await gitFields(["worktree", "list", "--porcelain", "-z"], { cwd: context.project.root });
  const comparisons: Comparison[] = [];
  for (const cwd of await listWorktreeFolders(context.project.root)) {
    const start = listed.indexOf(`worktree ${cwd}`);
    const facts = listed.slice(start, listed.indexOf("", start));
    const isOnBranch = row.branch !== null && facts.includes(`branch refs/heads/${row.branch}`);
    const artifacts = phases
      .filter(({ worktree }) => worktree !== null && relative(worktree, cwd) === "")
      .flatMap((phase): string[] => JSON.parse(phase.artifacts ?? "[]"))
      .map((artifact) => relative(cwd, resolve(cwd, artifact)))
      .filter((path) => !/^\.\.([\\/]|$)/.test(path));
    if (facts.some((fact) => fact.startsWith("prunable")) || (!isOnBranch && artifacts.length === 0)) continue;
    const base = await commitOrNothing("HEAD", new Checkout(cwd, context));
    const only = isOnBranch ? [] : artifacts.map((path) => `:(literal)${path}`);
    comparisons.push({ part: "Not committed", cwd, base, only });
  }
  return comparisons;
}

async function existing(refs: (string | undefined)[], checkout: Checkout): Promise<string[]> {
  const commits = await Promise.all(refs.map((ref) => (ref ? checkout.commitOf(ref) : undefined)));
  return commits.filter((commit) => commit !== undefined);
}

/** Where a branch began in this clone, for a default branch of an unusual name. */
async function createdAt(branch: string, checkout: Checkout): Promise<string[]> {
  const log = await checkout.ask("rev-list", "--walk-reflogs", "--ignore-missing", `refs/heads/${branch}`, "--");
  return log?.split("\n").slice(-1) ?? [];
}

/** The local branch, unless an agent on another machine has pushed past it. */
async function newest([local, pushed]: string[], checkout: Checkout): Promise<string | undefined> {
  return local && pushed && (await checkout.ask("merge-base", local, pushed)) === local ? pushed : local;
}

async function commitOrNothing(revision: string, checkout: Checkout): Promise<string> {
  return (await checkout.commitOf(revision)) ?? String(await checkout.ask("hash-object", "-t", "tree", "--stdin"));
}

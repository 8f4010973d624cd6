import { existsSync } from "node:fs";
import { relative, resolve } from "node:path";
import { gitText, listWorktrees, literalPath, resolveCommit } from "@worklore/kernel";
import type { Checkout } from "../git/checkout.js";
import { loggedDetails } from "../store/queries.js";
import type { Ticket } from "../store/tables.js";
import type { Db } from "../store/ticket-rows.js";
import { baseOf, headOf, topicBranchOf } from "./branch-range.js";

/** Two commits to compare. */
export interface Range {
  /** What it is, in words. */
  part: string;
  branch: string | null;
  base: string;
  head: string;
}

/** A commit to compare with the files of a worktree. */
export interface Edits {
  part: string;
  folder: string;
  base: string;
  /** None means every file. */
  pathspecs: string[];
}

/** Where the ticket's holders have left their work. */
export interface Trail {
  branches: string[];
  commits: string[];
}

export async function readTrail(db: Db, { row, phases }: Ticket): Promise<Trail> {
  const actions = ["committed", "work_located", "phase_completed", "phase_blocked"];
  const logged = await loggedDetails<{ branch?: string; commit?: string }>(db, row.id, actions);
  const located = logged.filter(({ action }) => action === "work_located").map(({ branch }) => branch);
  const stated = phases.map((phase) => phase.commit_sha);
  const named = (names: (string | null | undefined)[]): string[] => [...new Set(names.flatMap((name) => name || []))];
  return {
    branches: named([row.branch, ...located]),
    commits: named([...logged.map(({ commit }) => commit), ...stated]),
  };
}

/** Each branch from its base, then the commits that are on none of them. `missing` names what this clone lacks. */
export async function findRanges(trail: Trail, checkout: Checkout): Promise<{ ranges: Range[]; missing: string[] }> {
  const ranges: Range[] = [];
  const missing: string[] = [];
  const covered = new Set<string>();
  const add = async (range: Range): Promise<void> => {
    ranges.push(range);
    const commits = await gitText(["rev-list", range.head, "--not", range.base], checkout.options);
    for (const commit of commits.split("\n")) covered.add(commit);
  };
  const addBranch = async (branch: string): Promise<unknown> => {
    const head = await headOf(branch, checkout);
    if (!head) return missing.push(branch);
    const base = (await baseOf(head, branch, checkout)) ?? head;
    return add({ part: `Branch ${branch}, from ${base.slice(0, 8)}`, branch, base, head });
  };

  for (const branch of trail.branches) await addBranch(branch);
  for (const name of trail.commits) {
    const head = await checkout.commitOf(name);
    if (!head) missing.push(name);
    if (!head || covered.has(head)) continue;
    const branch = await topicBranchOf(head, checkout);
    if (branch && !ranges.some((range) => range.branch === branch)) await addBranch(branch);
    if (covered.has(head)) continue;
    // A commit on a detached HEAD comes with all those before it that the default branch lacks.
    const shared = await baseOf(head, null, checkout);
    const base = shared && shared !== head ? shared : await commitOrEmptyTree(`${head}^`, checkout.root);
    const part = `Commit ${await checkout.ask("log", "-1", "--abbrev=8", "--format=%h %s", head)}`;
    await add({ part, branch: null, base, head });
  }
  return { ranges, missing };
}

/** All that is edited where one of the ranges is checked out. Elsewhere only the artifacts are known to be the ticket's. */
export async function findEdits({ phases }: Ticket, ranges: Range[], earlier: Edits[], cwd: string): Promise<Edits[]> {
  const found: Edits[] = [];
  for (const { path: folder, branch, head } of await listWorktrees({ cwd })) {
    const worked = phases.filter(({ worktree }) => worktree !== null && relative(worktree, folder) === "");
    const isWhole = ranges.some((range) =>
      branch === null ? worked.length > 0 && range.head === head : range.branch === branch,
    );
    const artifacts = worked
      .flatMap((phase): string[] => JSON.parse(phase.artifacts ?? "[]"))
      .map((artifact) => relative(folder, resolve(folder, artifact)))
      .filter((path) => !/^\.\.([\\/]|$)/.test(path));
    if (!existsSync(folder) || (!isWhole && artifacts.length === 0)) continue;
    // An artifact that is committed while the gate waits must stay in view.
    const pinned = isWhole ? undefined : earlier.find((each) => each.folder === folder && each.pathspecs.length > 0);
    const base = await commitOrEmptyTree(pinned?.base ?? "HEAD", folder);
    found.push({ part: "Not committed", folder, base, pathspecs: isWhole ? [] : artifacts.map(literalPath) });
  }
  return found;
}

async function commitOrEmptyTree(revision: string, cwd: string): Promise<string> {
  const commit = await resolveCommit(revision, { cwd });
  return commit ?? (await gitText(["hash-object", "-t", "tree", "--stdin"], { cwd })).trim();
}

import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Context, gitFields, listWorktreeFolders, WorkloreError } from "@worklore/kernel";
import { claimedProject } from "../agents/attend.js";
import { type ClaimInput, callersClaim } from "../agents/callers-claim.js";
import { HELD } from "../model/statuses.js";
import type { TicketRow } from "../store/tables.js";
import { readWorkflow, withLedger } from "../store/transactions.js";
import { Checkout } from "./checkout.js";

export interface SetupBranchInput extends ClaimInput {
  branch?: string | undefined;
  base?: string | undefined;
  new_worktree?: boolean | undefined;
  worktree?: string | undefined;
}

export interface BranchSetup {
  ticket_id: string;
  branch: string;
  worktree: string;
  created_branch: boolean;
  created_worktree: boolean;
}

const LONGEST_SLUG = 40;

export async function setupBranch(input: SetupBranchInput, context: Context): Promise<BranchSetup> {
  const claim = await withLedger(context, (ledger) => callersClaim(ledger, input, context));
  const project = input.worktree === undefined ? await claimedProject(context, claim.phase.worktree) : context.project;
  const checkout = new Checkout(project.root, context);
  const branch = input.branch ?? claim.ticket.row.branch ?? branchNameOf(claim.ticket.row);
  if (
    branch.startsWith("-") ||
    (await checkout.ask("check-ref-format", "--normalize", `refs/heads/${branch}`)) !== `refs/heads/${branch}`
  ) {
    throw new WorkloreError("invalid_branch", `"${branch}" cannot name a branch.`, "Choose another name.");
  }

  let worktree = await worktreeOn(branch, checkout);
  const isNeeded = worktree === undefined;
  const exists = !isNeeded || (await checkout.commitOf(`refs/heads/${branch}`)) !== undefined;
  if (worktree === undefined) {
    const start = exists ? undefined : await startOf(branch, input.base, checkout);
    if (input.new_worktree) {
      worktree = await freeFolder(branch, checkout);
      await checkout.run(
        "worktree",
        "add",
        ...(exists ? [worktree, branch] : ["--no-track", "-b", branch, worktree, start ?? "HEAD"]),
      );
    } else {
      await refuseOthersCheckout(project.root, claim.agent.id, context);
      await checkout.run(
        "switch",
        ...(exists ? ["--no-guess", branch] : ["--no-track", "-c", branch, ...(start ? [start] : [])]),
      );
      worktree = project.root;
    }
  }

  const folder = realpathSync(worktree);
  await withLedger(context, async (ledger) => {
    const { ticket, phase } = await callersClaim(
      ledger,
      { agent_id: claim.agent.id, phase_id: claim.phase.id },
      context,
    );
    if (ticket.row.branch !== branch) ticket.row.pull_request = null;
    ticket.row.branch = branch;
    phase.worktree = folder;
    ledger.record("branch_set_up", { ticket, phase, details: { branch, worktree: folder } });
  });
  return {
    ticket_id: claim.ticket.row.id,
    branch,
    worktree: folder,
    created_branch: !exists,
    created_worktree: isNeeded && input.new_worktree === true,
  };
}

function branchNameOf({ id, title }: TicketRow): string {
  const words =
    title
      .normalize("NFKD")
      .toLowerCase()
      .replace(/\p{M}/gu, "")
      .match(/[a-z\d]+/g) ?? [];
  const slug = `-${words.join("-")}`.slice(0, LONGEST_SLUG + 1);
  return `${id.replace(/[^\w.-]+|\.{2,}/g, "-")}${slug}`.replace(/^[-.]+|[-.]+$/g, "");
}

/** git lets a branch be checked out in one place only, so where it already is, the work goes on there. */
async function worktreeOn(branch: string, checkout: Checkout): Promise<string | undefined> {
  const fields = await gitFields(["worktree", "list", "--porcelain", "-z"], { cwd: checkout.root });
  const position = fields.indexOf(`branch refs/heads/${branch}`);
  if (position === -1) return undefined;
  const folder = String(fields.slice(0, position).findLast((field) => field.startsWith("worktree "))).slice(
    "worktree ".length,
  );
  if (existsSync(folder)) return folder;
  throw new WorkloreError(
    "worktree_missing",
    `${branch} is checked out in ${folder}, which is gone.`,
    "Run `git worktree prune`, then try again.",
  );
}

/**
 * The remote's branch of this name, else the default branch. The checkout's own HEAD comes last,
 * since it may be on the branch of the ticket before.
 */
async function startOf(branch: string, base: string | undefined, checkout: Checkout): Promise<string | undefined> {
  if (base !== undefined) {
    const commit = await checkout.commitOf(base);
    if (commit) return commit;
    throw new WorkloreError(
      "revision_not_found",
      `There is no commit ${base}.`,
      "Give a branch, a tag or a SHA as base.",
    );
  }
  const remote = await checkout.remoteOf(branch);
  for (const ref of [remote && `refs/remotes/${remote}/${branch}`, ...(await trunkRefs(remote, checkout))]) {
    const commit = ref && (await checkout.commitOf(ref));
    if (commit) return commit;
  }
  return undefined;
}

/** Beside the primary checkout, where no tool that walks the project meets it. */
async function freeFolder(branch: string, checkout: Checkout): Promise<string> {
  const [primary = checkout.root] = await listWorktreeFolders(checkout.root);
  const home = process.env.WORKLORE_WORKTREES || join(dirname(primary), `${basename(primary)}.worktrees`);
  const folder = resolve(primary, home, branch.replaceAll("/", "-"));
  if (!existsSync(folder)) return folder;
  throw new WorkloreError("file_exists", `${folder} is there already.`, "Move it away, or choose another branch name.");
}

/** An expired claim counts too: its files may still lie there, and its holder may yet come back. */
async function refuseOthersCheckout(root: string, agentId: string, context: Context): Promise<void> {
  const other = await readWorkflow(context, (db) =>
    db
      .selectFrom("phases")
      .select(["id", "agent_id"])
      .where("status", "in", HELD)
      .where("worktree", "=", root)
      .where("agent_id", "!=", agentId)
      .executeTakeFirst(),
  );
  if (!other) return;
  const cause = `${other.agent_id} is working on ${other.id} in ${root}, so its branch was not switched.`;
  throw new WorkloreError("checkout_in_use", cause, "Pass new_worktree to get a checkout of your own.");
}

/** The refs that may be the default branch, likeliest first. */
export async function trunkRefs(remote: string | undefined, checkout: Checkout): Promise<(string | undefined)[]> {
  const remoteHead = remote && (await checkout.ask("symbolic-ref", "--quiet", `refs/remotes/${remote}/HEAD`));
  const names = [
    remoteHead?.slice(`refs/remotes/${remote}/`.length),
    await checkout.ask("config", "--get", "init.defaultBranch"),
    "main",
    "master",
    "trunk",
  ];
  const [first, ...others] = names.filter(Boolean).map((name) => `refs/heads/${name}`);
  return [first, remoteHead, ...others];
}

import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Context, defaultBranches, listWorktreeFolders, listWorktrees, WorkloreError } from "@worklore/kernel";
import { claimedProject } from "../agents/attend.js";
import { type ClaimInput, callersClaim, sameClaim } from "../agents/callers-claim.js";
import { keepingLease } from "../agents/leases.js";
import { selectClaims } from "../store/queries.js";
import type { TicketRow } from "../store/tables.js";
import { readWorkflow, withLedger } from "../store/transactions.js";
import { Checkout } from "./checkout.js";

export interface SetupBranchInput extends ClaimInput {
  branch?: string;
  base?: string;
  new_worktree?: boolean;
  worktree?: string;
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
  const ref = `refs/heads/${branch}`;
  if (branch.startsWith("-") || (await checkout.ask("check-ref-format", "--normalize", ref)) !== ref) {
    throw new WorkloreError("invalid_branch", `"${branch}" cannot name a branch.`, "Choose another name.");
  }

  const checkedOutIn = await worktreeOn(branch, checkout);
  const isNew = checkedOutIn === undefined && (await checkout.commitOf(ref)) === undefined;
  if (!isNew && input.base !== undefined) await refuseOtherBase(branch, input.base, checkout);
  if (input.new_worktree && checkedOutIn !== undefined) {
    context.notices?.add(`No worktree was made: git checks out a branch in one place only, and ${branch} has one.`);
  }
  const checkOut = async (): Promise<string> => {
    const start = isNew ? await startOf(branch, input.base, checkout) : undefined;
    if (input.new_worktree) {
      const folder = await freeFolder(branch, checkout);
      const what = isNew ? ["--no-track", "-b", branch, folder, start ?? "HEAD"] : [folder, branch];
      await checkout.run("worktree", "add", ...what);
      return folder;
    }
    await refuseOthersCheckout(project.root, claim.agent.id, context);
    const what = isNew ? ["--no-track", "-c", branch] : ["--no-guess", branch];
    // By default git writes over an ignored file, such as `.env`, that the other branch tracks.
    await checkout.run("switch", "--no-overwrite-ignore", ...what, ...(start ? [start] : []));
    return project.root;
  };
  const worktree = realpathSync(checkedOutIn ?? (await keepingLease(context, claim.agent, checkOut)));
  // What the branch holds by now is not the ticket's work, which a push has to know.
  const head = await checkout.commitOf(ref);

  await withLedger(context, async (ledger) => {
    const { ticket, phase } = await sameClaim(ledger, claim, context);
    if (ticket.row.branch !== branch) ticket.row.pull_request = null;
    ticket.row.branch = branch;
    phase.worktree = worktree;
    ledger.record("branch_set_up", { ticket, phase, details: { branch, worktree, head } });
  });
  return {
    ticket_id: claim.ticket.row.id,
    branch,
    worktree,
    created_branch: isNew,
    created_worktree: checkedOutIn === undefined && input.new_worktree === true,
  };
}

function branchNameOf({ id, title }: TicketRow): string {
  const unaccented = title.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  const words = unaccented.match(/[a-z\d]+/g) ?? [];
  const slug = `-${words.join("-")}`.slice(0, LONGEST_SLUG + 1);
  return `${id.replace(/[^\w.-]+|\.{2,}/g, "-")}${slug}`.replace(/^[-.]+|[-.]+$/g, "");
}

/** git lets a branch be checked out in one place only, so where it already is, the work goes on there. */
async function worktreeOn(branch: string, checkout: Checkout): Promise<string | undefined> {
  const folder = (await listWorktrees(checkout.options)).find((worktree) => worktree.branch === branch)?.path;
  if (folder === undefined || existsSync(folder)) return folder;
  const cause = `${branch} is checked out in ${folder}, which is gone.`;
  throw new WorkloreError("worktree_missing", cause, "Run `git worktree prune`, then try again.");
}

/**
 * The remote's branch of this name, else the default branch. The checkout's own HEAD comes last,
 * since it may be on the branch of the ticket before.
 */
async function startOf(branch: string, base: string | undefined, checkout: Checkout): Promise<string | undefined> {
  if (base !== undefined) return checkout.requireCommit(base);
  const remote = await checkout.remoteOf(branch);
  const [trunk] = await defaultBranches(checkout.options, remote);
  for (const ref of [remote && `refs/remotes/${remote}/${branch}`, trunk?.refs[0]]) {
    const commit = ref && (await checkout.commitOf(ref));
    if (commit) return commit;
  }
  return undefined;
}

/** A branch is never moved. One that holds the base is accepted, so that a call can be repeated. */
async function refuseOtherBase(branch: string, base: string, checkout: Checkout): Promise<void> {
  const commit = await checkout.requireCommit(base);
  if ((await checkout.ask("merge-base", commit, `refs/heads/${branch}`)) === commit) return;
  const cause = `${branch} exists already, and does not hold ${base}.`;
  throw new WorkloreError("invalid_input", cause, "Leave out base and rebase it with git, or name a new branch.");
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
  const other = await readWorkflow(context, ({ db }) => {
    const here = selectClaims(db).select(["phases.id", "agent_id"]).where("phases.worktree", "=", root);
    return here.where("agent_id", "!=", agentId).executeTakeFirst();
  });
  if (!other) return;
  const cause = `${other.agent_id} is working on ${other.id} in ${root}, so its branch was not switched.`;
  throw new WorkloreError("checkout_in_use", cause, "Pass new_worktree to get a checkout of your own.");
}

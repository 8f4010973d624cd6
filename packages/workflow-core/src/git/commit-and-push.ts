import {
  type Context,
  type Project,
  projectPath,
  requireGit,
  unfinishedOperation,
  WorkloreError,
} from "@worklore/kernel";
import { claimedProject } from "../agents/attend.js";
import { type Claim, type ClaimInput, callersClaim, sameClaim } from "../agents/callers-claim.js";
import { keepingLease } from "../agents/leases.js";
import { readSettings } from "../config/settings.js";
import { type FileConflict, findConflicts, refuseConflicts } from "../files/file-claims.js";
import { withLedger } from "../store/transactions.js";
import { afterWork, type Reindexing } from "../work/after-work.js";
import { Checkout } from "./checkout.js";
import { commitFiles, type HookEffects, moveBranch, type NewCommit } from "./commit-files.js";
import { findChanges } from "./named-files.js";
import { type PushOutcome, pushBranch } from "./push-branch.js";

export interface CommitInput extends ClaimInput {
  files: string[];
  message: string;
  push: boolean;
  worktree?: string;
}

export interface CommitOutcome extends PushOutcome, Partial<HookEffects>, Partial<Reindexing> {
  ticket_id: string;
  branch: string;
  /** False when the files had no changes, and only an earlier commit was pushed. */
  committed: boolean;
  commit: string;
  files: string[];
  conflicts: FileConflict[];
}

export async function commitAndPush(input: CommitInput, context: Context): Promise<CommitOutcome> {
  const { mode } = await readSettings(context, "file_conflicts");
  const { claim, project, named, conflicts } = await withLedger(context, async (ledger) => {
    const claim = await callersClaim(ledger, input, context);
    const project =
      input.worktree === undefined ? await claimedProject(context, claim.phase.worktree) : context.project;
    const named = [...new Set(input.files.map((file) => projectPath(project, file)))];
    return { claim, project, named, conflicts: await findConflicts(ledger, named, [claim.agent.id]) };
  });
  if (mode === "blocking") refuseConflicts(conflicts);
  const checkout = new Checkout(project.root, context);

  return keepingLease(context, claim.agent, async () => {
    const branch = await branchToCommitOn(project, checkout, claim);
    const changes = await findChanges(checkout, named, claim.phase.commit_sha);
    const request = { ...changes, branch, message: withTrailers(input.message, claim) };
    const made = await commitFiles(project, request, context.signal);
    const commit = made?.commit ?? (input.push ? claim.phase.commit_sha : null);
    if (commit === null) {
      const cause = `None of these files has changed in ${project.root}.`;
      throw new WorkloreError("nothing_to_commit", cause, "Name the files that you changed.");
    }
    if (made) await recordOrUndo(made, branch, project, claim, context);
    return {
      ticket_id: claim.ticket.row.id,
      branch,
      committed: made !== undefined,
      commit,
      files: named.filter((file) => made?.files.includes(file)),
      conflicts,
      ...made?.hooks,
      ...(input.push ? await pushBranch(checkout, branch, claim.ticket, context) : { pushed: false }),
      ...(made && (await afterWork("commit", { ...context, project }))),
    };
  });
}

/** The claim may have been taken away while the hooks ran. The changes are then staged, and not committed. */
async function recordOrUndo(
  { commit, parent, files }: NewCommit,
  branch: string,
  project: Project,
  claim: Claim,
  context: Context,
): Promise<void> {
  try {
    await withLedger(context, async (ledger) => {
      const { ticket, phase } = await sameClaim(ledger, claim, context);
      phase.commit_sha = commit;
      ledger.record("committed", { ticket, phase, details: { commit, branch, files } });
    });
  } catch (error) {
    await moveBranch(new Checkout(project.root), branch, commit, parent);
    if (!(error instanceof WorkloreError)) throw error;
    throw new WorkloreError(error.code, `${error.message} Nothing was committed.`, error.nextStep);
  }
}

/** Not by `git commit --trailer`, which puts them above a closing line that starts with `#`. */
function withTrailers(message: string, { ticket, phase }: Claim): string {
  const lines = message.trim().split(/\r?\n/);
  const closing = lines.includes("") ? lines.slice(lines.lastIndexOf("") + 1) : [""];
  const endsInTrailers = closing.every((line) => /^[\w-]+: /.test(line));
  const trailers = [`Ticket: ${ticket.row.id}`, `Phase: ${phase.name}`].filter(
    (line) => !endsInTrailers || !closing.includes(line),
  );
  return [...lines, ...(endsInTrailers ? [] : [""]), ...trailers].join("\n");
}

async function branchToCommitOn(project: Project, checkout: Checkout, { ticket }: Claim): Promise<string> {
  const [operation, branch] = await Promise.all([
    unfinishedOperation(requireGit(project).directory, checkout.options),
    checkout.branch(),
  ]);
  if (operation) {
    const cause = `${checkout.root} is in the middle of ${operation}, so nothing was committed.`;
    throw new WorkloreError("operation_in_progress", cause, "Finish or abort it with git; `git status` tells how.");
  }
  if (branch !== undefined && [null, branch].includes(ticket.row.branch)) return branch;
  const cause =
    branch === undefined
      ? `${checkout.root} is on no branch.`
      : `${checkout.root} is on ${branch}, and ${ticket.row.id} is on ${ticket.row.branch}.`;
  const nextStep = "Check out a branch, the ticket's if it has one, or call setup_branch.";
  throw new WorkloreError("wrong_branch", cause, nextStep);
}

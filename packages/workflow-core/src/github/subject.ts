import { type Context, WorkloreError } from "@worklore/kernel";
import { candidateClaims } from "../agents/callers-claim.js";
import { Checkout } from "../git/checkout.js";
import type { Ticket } from "../store/tables.js";
import { readWorkflow } from "../store/transactions.js";
import { meantTicket } from "../tickets/get-ticket-status.js";
import type { GitHub } from "./github.js";

export interface SubjectInput {
  ticket_id?: string;
  pr_number?: number;
  worktree?: string;
}

/** What a call about a pull request refers to. */
export interface Subject {
  checkout: Checkout;
  ticket: Ticket | undefined;
  branch: string | undefined;
}

/** The named ticket, else that of the caller's claim, else just the checkout's branch. */
export async function findSubject(input: SubjectInput, context: Context): Promise<Subject> {
  const checkout = new Checkout(context.project.root, context);
  const ticket = await readWorkflow(context, async (state) => {
    const isMeant =
      input.ticket_id !== undefined ||
      (input.pr_number === undefined && (await candidateClaims(state, {}, context)).held.length > 0);
    return isMeant ? meantTicket(state, input, context) : undefined;
  });
  const linked = ticket?.row.pull_request;
  if (linked && input.pr_number !== undefined && input.pr_number !== linked) {
    const cause = `The pull request of ${input.ticket_id} is #${linked}, not #${input.pr_number}.`;
    throw new WorkloreError("invalid_input", cause, "Pass one of the two.");
  }
  return { checkout, ticket, branch: ticket?.row.branch ?? (await checkout.branch()) };
}

export async function openPullRequest(
  { api, repository, headOwner }: GitHub,
  { branch, checkout }: Subject,
): Promise<{ number: number; node_id: string; draft?: boolean } | undefined> {
  if (!branch) throw new WorkloreError("wrong_branch", `${checkout.root} is on no branch.`, "Call setup_branch first.");
  const head = `${headOwner}:${branch}`;
  return (await api.request("GET /repos/{owner}/{repo}/pulls", { ...repository, head, state: "open" })).data[0];
}

export async function pullNumber(github: GitHub, subject: Subject, input: SubjectInput): Promise<number> {
  const number =
    input.pr_number ?? subject.ticket?.row.pull_request ?? (await openPullRequest(github, subject))?.number;
  if (number !== undefined) return number;
  const cause = `${subject.branch} has no open pull request.`;
  throw new WorkloreError("pull_request_not_found", cause, "Call create_or_update_pr, or pass pr_number.");
}

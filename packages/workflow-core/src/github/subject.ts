import { type Context, WorkloreError } from "@worklore/kernel";
import { candidateClaims } from "../agents/callers-claim.js";
import { Checkout } from "../git/checkout.js";
import { loggedDetails } from "../store/queries.js";
import type { Ticket } from "../store/tables.js";
import { readWorkflow } from "../store/transactions.js";
import { meantTicket } from "../tickets/get-ticket-status.js";
import type { GitHub } from "./github.js";
import type { RepositoryName } from "./remotes.js";
import { findHead, isSameRepository } from "./repository.js";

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
  /** The address of the ticket's pull request. */
  linkedUrl?: string;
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
  const links = linked
    ? await readWorkflow(context, ({ db }) =>
        loggedDetails<{ url?: string }>(db, ticket.row.id, ["pull_request_linked"]),
      )
    : [];
  return { checkout, ticket, branch: ticket?.row.branch ?? (await checkout.branch()), linkedUrl: links.at(-1)?.url };
}

/** The repository that holds the subject's branch. */
export async function headRepository(
  { host, repository }: GitHub,
  { branch, checkout }: Subject,
): Promise<RepositoryName> {
  if (!branch) throw new WorkloreError("wrong_branch", `${checkout.root} is on no branch.`, "Call setup_branch first.");
  return (await findHead(checkout, host, branch)) ?? repository;
}

export async function openPullRequest(
  github: GitHub,
  subject: Subject,
): Promise<{ number: number; node_id: string; draft?: boolean } | undefined> {
  const { api, repository } = github;
  const head = `${(await headRepository(github, subject)).owner}:${subject.branch}`;
  return (await api.request("GET /repos/{owner}/{repo}/pulls", { ...repository, head, state: "open" })).data[0];
}

export async function pullNumber(github: GitHub, subject: Subject, input: SubjectInput): Promise<number> {
  const [, owner, repo] = /([^/]+)\/([^/]+)\/pull\/\d+$/.exec(subject.linkedUrl ?? "") ?? [];
  // The same number is another pull request there, as after a fork has gained its `upstream` remote.
  if (input.pr_number === undefined && owner && repo && !isSameRepository({ owner, repo }, github.repository)) {
    const cause = `The ticket's pull request is in ${owner}/${repo}, not in ${github.repository.owner}/${github.repository.repo}.`;
    throw new WorkloreError("pull_request_not_found", cause, "Call create_or_update_pr, or set GH_REPO to the first.");
  }
  const number =
    input.pr_number ?? subject.ticket?.row.pull_request ?? (await openPullRequest(github, subject))?.number;
  if (number !== undefined) return number;
  const cause = `${subject.branch} has no open pull request.`;
  throw new WorkloreError("pull_request_not_found", cause, "Call create_or_update_pr, or pass pr_number.");
}

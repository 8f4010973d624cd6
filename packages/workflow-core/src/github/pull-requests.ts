import { type Context, type Page, type PageInput, paginate } from "@worklore/kernel";
import { attribute } from "../agents/identify.js";
import { Checkout } from "../git/checkout.js";
import { withLedger } from "../store/transactions.js";
import { COMMENTS, PAGE_SIZE, withGitHub } from "./github.js";
import { codeSpan } from "./markdown.js";
import { findSubject, headRepository, openPullRequest, pullNumber, type SubjectInput } from "./subject.js";

export interface PullRequestInput extends Omit<SubjectInput, "pr_number"> {
  title?: string;
  body?: string;
  base?: string;
  state?: "draft" | "ready";
}

export interface PullRequest {
  pr_number: number;
  url: string;
  created: boolean;
  draft: boolean;
}

export interface Posted {
  pr_number: number;
  comment_id: number;
  url: string;
}

export interface ReviewItem {
  kind: "review" | "review_comment" | "comment";
  id: number;
  author: string | null;
  /** A review's verdict, such as APPROVED or CHANGES_REQUESTED. */
  state?: string;
  path?: string;
  line?: number | null;
  in_reply_to?: number;
  body: string;
  at: string;
}

const LONGEST_TITLE = 256;
const DRAFT_MUTATIONS = { draft: "convertPullRequestToDraft", ready: "markPullRequestReadyForReview" };

/** An update changes only what it is given. A ticket's description is never posted unasked. */
export async function createOrUpdatePr(input: PullRequestInput, context: Context): Promise<PullRequest> {
  const subject = await findSubject(input, context);
  const { ticket, branch, checkout } = subject;
  const { title, base, state } = input;
  const mark = ticket && `Ticket: ${codeSpan(ticket.row.id)}`;
  const body = [input.body, mark && !input.body?.includes(mark) && mark].filter(Boolean).join("\n\n");
  const pull = await withGitHub(checkout, context, async (github): Promise<PullRequest> => {
    const { api, repository } = github;
    const open = await openPullRequest(github, subject);
    if (!open) {
      const head = await headRepository(github, subject);
      const { data } = await api.request("POST /repos/{owner}/{repo}/pulls", {
        ...repository,
        title: title ?? [...(ticket?.row.title ?? String(branch))].slice(0, LONGEST_TITLE).join(""),
        body,
        head: `${head.owner}:${branch}`,
        // An organization's fork of its own repository has the same owner.
        ...(head.owner === repository.owner &&
          head.repo !== repository.repo && { head_repo: `${head.owner}/${head.repo}` }),
        base:
          base ??
          (await checkout.ask("config", "--get", `branch.${branch}.gh-merge-base`)) ??
          (await api.request("GET /repos/{owner}/{repo}", repository)).data.default_branch,
        draft: state === "draft",
      });
      return { pr_number: data.number, url: data.html_url, created: true, draft: data.draft === true };
    }
    const changes = { pull_number: open.number, title, base, body: input.body === undefined ? undefined : body };
    const { data } = await api.request("PATCH /repos/{owner}/{repo}/pulls/{pull_number}", {
      ...repository,
      ...changes,
    });
    const draft = state === undefined ? open.draft === true : state === "draft";
    // The REST API cannot change whether a pull request is a draft.
    if (state && draft !== (open.draft === true)) {
      const change = `${DRAFT_MUTATIONS[state]}(input: {pullRequestId: $id}) { clientMutationId }`;
      await api.graphql(`mutation($id: ID!) { ${change} }`, { id: open.node_id });
    }
    return { pr_number: data.number, url: data.html_url, created: false, draft };
  });
  if (ticket && (ticket.row.pull_request !== pull.pr_number || subject.linkedUrl !== pull.url)) {
    await withLedger(context, async (ledger) => {
      await attribute(ledger, {}, context);
      const current = await ledger.ticket(ticket.row.id);
      current.row.pull_request = pull.pr_number;
      ledger.record("pull_request_linked", { ticket: current, details: { url: pull.url } });
    });
  }
  return pull;
}

export async function postPrComment(input: SubjectInput & { body: string }, context: Context): Promise<Posted> {
  const subject = await findSubject(input, context);
  return withGitHub(subject.checkout, context, async (github) => {
    const issue_number = await pullNumber(github, subject, input);
    const request = { ...github.repository, issue_number, body: input.body };
    const { data } = await github.api.request(`POST ${COMMENTS}`, request);
    return { pr_number: issue_number, comment_id: Number(data.id), url: data.html_url };
  });
}

/** Reviews, comments on lines and comments on the whole, oldest first. */
export async function getPrReviews(
  input: SubjectInput & PageInput,
  context: Context,
): Promise<Page<ReviewItem> & { pr_number: number }> {
  const subject = await findSubject(input, context);
  return withGitHub(subject.checkout, context, async (github) => {
    const { api, repository } = github;
    const pull_number = await pullNumber(github, subject, input);
    const pull = { ...repository, pull_number, per_page: PAGE_SIZE };
    const issue = { ...repository, issue_number: pull_number, per_page: PAGE_SIZE };
    const items: ReviewItem[] = [];
    for (const review of await api.paginate("GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews", pull)) {
      // A review with no time is not submitted yet. GitHub also makes an empty one around each single comment.
      if (!review.submitted_at || (!review.body && review.state === "COMMENTED")) continue;
      items.push({ kind: "review", state: review.state, ...commonFields(review, review.submitted_at) });
    }
    for (const comment of await api.paginate("GET /repos/{owner}/{repo}/pulls/{pull_number}/comments", pull)) {
      items.push({
        kind: "review_comment",
        path: comment.path,
        line: comment.line ?? comment.original_line ?? null,
        in_reply_to: comment.in_reply_to_id,
        ...commonFields(comment, comment.created_at),
      });
    }
    for (const comment of await api.paginate(`GET ${COMMENTS}`, issue)) {
      items.push({ kind: "comment", ...commonFields(comment, comment.created_at) });
    }
    items.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
    return { pr_number: pull_number, ...paginate(items, input) };
  });
}

function commonFields(
  item: { id: number | bigint; user: { login: string } | null; body?: string },
  at: string,
): Omit<ReviewItem, "kind"> {
  return { id: Number(item.id), author: item.user?.login ?? null, body: item.body ?? "", at };
}

export function replyToReviewComment(input: { comment_id: number; body: string }, context: Context): Promise<Posted> {
  return withGitHub(new Checkout(context.project.root, context), context, async ({ api, repository }) => {
    const named = { ...repository, comment_id: input.comment_id };
    const { data: comment } = await api.request("GET /repos/{owner}/{repo}/pulls/comments/{comment_id}", named);
    const pull_number = Number(comment.pull_request_url.split("/").at(-1));
    const { data } = await api.request("POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies", {
      ...repository,
      pull_number,
      // GitHub takes replies only to the first comment of a thread.
      comment_id: comment.in_reply_to_id ?? input.comment_id,
      body: input.body,
    });
    return { pr_number: pull_number, comment_id: Number(data.id), url: data.html_url };
  });
}

import { asPath, count, defineOperation, joinLines, pageFields, renderPage, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import type { CommitOutcome } from "../git/commit-and-push.js";
import type { Posted, ReviewItem } from "../github/pull-requests.js";
import { atMost, claimFields, line, paths, prose, text, ticketField } from "./fields.js";
import { labelled, renderConflicts, renderReindexing, words } from "./render.js";

const LONGEST_MESSAGE = 30_000;

const pullRequests = () => import("../github/pull-requests.js");
const pullFields = () => ({
  pr_number: z.int().min(1).optional().describe("Default: the ticket's, else the branch's"),
  ...ticketField,
  ...worktreeField,
});

export const setupBranch = defineOperation({
  name: "setup_branch",
  summary:
    "Put your claim on its ticket's branch, in this checkout or a new worktree. Another agent's checkout is never switched.",
  toolset: "git",
  effect: "write",
  // git runs the repository's hooks.
  runsCommands: true,
  input: () =>
    z.object({
      branch: line.optional().describe("Default: the ticket's id and title"),
      base: line.optional().describe("Where a new branch starts. Default: the default branch"),
      new_worktree: z.boolean().optional().describe("Make a checkout of your own"),
      ...claimFields,
      ...worktreeField,
    }),
  load: async () => (await import("../git/setup-branch.js")).setupBranch,
  render: (setup) =>
    `${setup.ticket_id} is on ${setup.created_branch ? "the new branch " : ""}${setup.branch}. Work in ${setup.worktree}`,
});

export const commitAndPush = defineOperation({
  name: "commit_and_push",
  summary:
    "Commit your claim's work: only the named files, with the ticket's trailer. Never forces; a failed push keeps the commit.",
  toolset: "tickets",
  effect: "write",
  reachesOut: true,
  runsCommands: true,
  input: () =>
    z.object({
      files: asPath(paths.min(1).describe("From the worktree's root; deleted ones too")),
      message: prose.refine(...atMost(LONGEST_MESSAGE)),
      push: z.boolean().default(true),
      ...claimFields,
      ...worktreeField,
    }),
  load: async () => (await import("../git/commit-and-push.js")).commitAndPush,
  render: renderCommit,
});

export const createOrUpdatePr = defineOperation({
  name: "create_or_update_pr",
  summary: "Open a pull request for the ticket's pushed branch, or edit the one that is open.",
  toolset: "git",
  effect: "write",
  reachesOut: true,
  input: () =>
    z.object({
      title: line.optional().describe("Default: the ticket's"),
      body: text.optional().describe("Markdown"),
      base: line.optional().describe("Default: the repository's default branch"),
      state: z.enum(["draft", "ready"]).optional(),
      ...ticketField,
      ...worktreeField,
    }),
  load: async () => (await pullRequests()).createOrUpdatePr,
  render: (pull) =>
    `${pull.created ? "Opened" : "Updated"} ${pull.draft ? "draft " : ""}#${pull.pr_number}: ${pull.url}`,
});

export const postPrComment = defineOperation({
  name: "post_pr_comment",
  summary: "Comment on a pull request.",
  toolset: "git",
  effect: "write",
  reachesOut: true,
  input: () => z.object({ body: prose.describe("Markdown"), ...pullFields() }),
  load: async () => (await pullRequests()).postPrComment,
  render: renderPosted,
});

export const getPrReviews = defineOperation({
  name: "get_pr_reviews",
  summary: "List a pull request's reviews and comments, oldest first.",
  toolset: "git",
  effect: "read",
  reachesOut: true,
  input: () => z.object({ ...pullFields(), ...pageFields }),
  load: async () => (await pullRequests()).getPrReviews,
  render: (page) => renderPage(page, renderReviewItem, `#${page.pr_number} has no reviews or comments.`),
});

export const replyToReviewComment = defineOperation({
  name: "reply_to_review_comment",
  summary: "Reply in the thread of a comment on a line.",
  toolset: "git",
  effect: "write",
  reachesOut: true,
  input: () =>
    z.object({
      comment_id: z.int().min(1).describe("A review_comment's id"),
      body: prose.describe("Markdown"),
      ...worktreeField,
    }),
  load: async () => (await pullRequests()).replyToReviewComment,
  render: renderPosted,
});

export const postDesignDiagrams = defineOperation({
  name: "post_design_diagrams",
  summary: "Post the Mermaid and PlantUML files that a commit changes to its pull request.",
  toolset: "git",
  effect: "write",
  reachesOut: true,
  input: () => z.object({ commit: line.optional().describe("Default: the branch's last"), ...pullFields() }),
  load: async () => (await import("../github/design-diagrams.js")).postDesignDiagrams,
  render: ({ commit, posted, skipped }) =>
    joinLines(labelled("Posted", posted), ...skipped.map(({ file, reason }) => `Skipped ${file}: ${reason}.`)) ||
    `${commit} changes no diagram.`,
});

function renderCommit(outcome: CommitOutcome): string {
  return joinLines(
    outcome.committed
      ? `Committed ${count(outcome.files.length, "file")} as ${outcome.commit} on ${outcome.branch}.`
      : `Nothing has changed since ${outcome.commit}.`,
    labelled("Committed as a hook rewrote them", outcome.changed_by_hook ?? []),
    labelled("Staged by a hook, but left out because you did not name them", outcome.left_out ?? []),
    labelled("Changed again during the commit, and now uncommitted", outcome.uncommitted ?? []),
    renderPush(outcome),
    renderConflicts(outcome),
    renderReindexing(outcome),
  );
}

function renderPush({ pushed, push_error, push_withheld, has_no_remote }: CommitOutcome): string | undefined {
  if (pushed) return "Pushed.";
  if (push_withheld || has_no_remote) return `Not pushed. ${push_error}`;
  return push_error && `The push failed, and the commit is kept. Repeat this call to push it.\n${push_error}`;
}

function renderPosted({ pr_number, url }: Posted): string {
  return `Posted to #${pr_number}: ${url}`;
}

/** Quoted, so that a stranger's text cannot pass for a line of ours. */
function renderReviewItem({ kind, id, author, state, path, line: number, in_reply_to, body }: ReviewItem): string {
  const place = path && `${path}${number ? `:${number}` : ""}`;
  const reply = in_reply_to && `in reply to ${in_reply_to}`;
  const head = words(kind, id, `by ${author ?? "a deleted user"}`, state, place, reply);
  return joinLines(head, body !== "" && body.trim().replace(/\r\n?/g, "\n").replace(/^/gm, "> "));
}

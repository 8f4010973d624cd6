import { asPath, count, defineOperation, joinLines, pageFields, renderPage, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import type { FileChange } from "../commits/commit-summaries.js";
import type { HistoryCounts } from "../reindex.js";
import type { ChangedSymbol } from "../symbols/changed-symbols.js";
import { renderCommit, renderDecision, renderPagedSection, renderSection } from "./render-parts.js";

const commitSha = z.string().trim().min(1).describe("A sha, branch or tag");

function renderSymbol({ qualified_name, changes, previous_name, file, line }: ChangedSymbol): string {
  return `${changes.join(", ")}: ${qualified_name}${previous_name ? ` (was ${previous_name})` : ""} ${file}:${line}`;
}

function renderFile({ change, path, old_path }: FileChange): string {
  return `${change}: ${path}${old_path ? ` (was ${old_path})` : ""}`;
}

export function renderCounts(counts: HistoryCounts): string {
  const { commits, new_commits, decisions, compared_commits, milliseconds } = counts;
  const symbols = compared_commits > 0 ? `, the symbols of ${count(compared_commits, "commit")}` : "";
  return `Indexed ${count(commits, "commit")} (${new_commits} new)${symbols} and ${count(decisions, "decision")} in ${milliseconds} ms.`;
}

export const getTicketImpactOperation = defineOperation({
  name: "get_ticket_impact",
  summary: "Show what a ticket changed: its commits, decisions, symbols and files.",
  toolset: "why-extras",
  effect: "read",
  input: () =>
    z.object({ ticket_number: z.string().trim().min(1).describe("Ticket id"), ...pageFields, ...worktreeField }),
  load: async () => (await import("../queries/ticket-impact.js")).getTicketImpact,
  render: ({ ticket, title, commits, decisions, symbols, files, comments }) =>
    joinLines(
      `Ticket ${ticket}${title ? `: ${title}` : ""}`,
      commits.total === 0 && "No commit in HEAD's history belongs to it.",
      renderPagedSection("Commits", commits, renderCommit),
      renderPagedSection("Decisions", decisions, renderDecision),
      renderPagedSection("Symbols", symbols, renderSymbol),
      renderPagedSection("Files", files, renderFile),
      renderPagedSection("Comments that name it", comments, ({ file, line }) => `${file}:${line}`),
    ),
});

export const getCommitContextOperation = defineOperation({
  name: "get_commit_context",
  summary: "Explain a commit: its tickets, phase and decisions, and the symbols and files that it changed.",
  toolset: "why-extras",
  effect: "read",
  input: () => z.object({ commit_sha: commitSha, ...pageFields, ...worktreeField }),
  load: async () => (await import("../queries/commit-context.js")).getCommitContext,
  render: (commit) => {
    const tickets = commit.tickets.map(({ id, title, via }) => `${id}${title ? ` ${title}` : ""} (by its ${via})`);
    return joinLines(
      renderCommit(commit),
      !commit.is_in_head && "It is not in HEAD's history.",
      commit.phase && `Phase: ${commit.phase}`,
      renderSection("Message", commit.body ? [commit.body] : []),
      renderSection("Tickets", tickets),
      renderPagedSection("Decisions", commit.decisions, (each) => `${each.link}: ${renderDecision(each)}`),
      renderPagedSection("Symbols", commit.symbols, renderSymbol),
      renderPagedSection("Files", commit.files, renderFile),
    );
  },
});

export const getSnapshotSymbolsOperation = defineOperation({
  name: "get_snapshot_symbols",
  summary: "List the symbols as they were at a commit, without checking it out.",
  toolset: "why-extras",
  effect: "read",
  input: () =>
    z.object({
      commit_sha: commitSha,
      file_path: asPath(z.string().optional().describe("Only this file or folder, by its path at that commit")),
      ...pageFields,
      ...worktreeField,
    }),
  load: async () => (await import("../queries/snapshot-symbols.js")).getSnapshotSymbols,
  render: (page) =>
    renderPage(page, (each) => `${each.kind} ${each.qualified_name} ${each.file}:${each.line}`, "No symbols."),
});

export const reindexOperation = defineOperation({
  name: "reindex",
  summary:
    "Index new commits, their symbols and edited decisions. Queries do so by themselves; this is for hooks and builds.",
  toolset: "why-extras",
  effect: "read",
  input: () =>
    z.object({
      full: z.boolean().default(false).describe("Start afresh, and work out the symbol changes of every commit"),
      ticket: z.string().optional().describe("Also work out the symbol changes of this ticket's commits"),
      db_path: asPath(z.string().min(1).optional().describe("The index file to write (not over MCP)")),
      project_root: asPath(z.string().min(1).optional().describe("The repository to index (not over MCP)")),
      ...worktreeField,
    }),
  load: async () => (await import("../reindex.js")).reindex,
  render: renderCounts,
});

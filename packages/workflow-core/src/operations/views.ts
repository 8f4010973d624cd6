import { clip, count, defineOperation, joinLines, pageFields, renderPage } from "@worklore/kernel";
import * as z from "zod";
import type { GateDiff } from "../gates/gate-diff.js";
import { line } from "./fields.js";

export const getLanes = defineOperation({
  name: "get_lanes",
  summary: "Sort the tickets into the lanes of a board: blocked, ready, working, review, deferred and done.",
  toolset: "tickets-extras",
  effect: "read",
  input: () =>
    z.object({
      query: line.optional().describe("Words in id, title or description"),
      limit: z.int().min(1).max(10_000).default(5).describe("Most tickets in each lane"),
    }),
  load: async () => (await import("../reports/lanes.js")).getLanes,
  render: (lanes) =>
    Object.entries(lanes)
      .flatMap(([lane, { total, items }]) => [
        `${lane}: ${count(total, "ticket")}`,
        ...items.map(({ id, title }) => `  ${id} ${clip(title, 120)}`),
      ])
      .join("\n"),
});

export const getTicketGraph = defineOperation({
  name: "get_ticket_graph",
  summary: "Show what a ticket waits for and what waits for it, through any number of steps.",
  toolset: "tickets-extras",
  effect: "read",
  input: () =>
    z.object({
      ticket_id: line,
      limit: z.int().min(1).max(500).default(40).describe("Most tickets to return, the nearest first"),
    }),
  load: async () => (await import("../reports/ticket-graph.js")).getTicketGraph,
  render: ({ tickets, is_cut }) =>
    joinLines(
      ...tickets.map(
        ({ id, lane, title, depends_on }) =>
          `${id} [${lane}] ${clip(title, 120)}${depends_on.length > 0 ? ` (after ${depends_on.join(", ")})` : ""}`,
      ),
      is_cut && "(there are more; raise limit)",
    ),
});

export const getGateDiff = defineOperation({
  name: "get_gate_diff",
  summary: "Show the changes behind a gate: as they are now while it waits, and as they were shown once it is decided.",
  toolset: "tickets-extras",
  effect: "read",
  input: () => z.object({ gate_id: line, ...pageFields }),
  load: async () => (await import("../gates/gate-diff.js")).getGateDiff,
  render: (diff) =>
    joinLines(
      describeRevision(diff),
      ...diff.missing.map((name) => `${name} is not in this clone. Fetch it to see its changes.`),
      renderPage(
        diff,
        ({ path, change, added, removed, part, patch, is_cut }) =>
          joinLines(`${path}: ${change}, +${added} -${removed} (${part})`, patch, is_cut && "(cut)"),
        "No changes were found on a branch, in a commit or in an artifact of this ticket.",
      ),
    ),
});

function describeRevision({ gate_id, status, revision, is_kept, has_moved }: GateDiff): string {
  if (status === "pending") {
    return joinLines(
      has_moved && "The work has changed since the gate opened.",
      `A person approves exactly this with: worklore approve-gate --gate-id ${gate_id} --revision ${revision}`,
    );
  }
  if (!is_kept) return `${gate_id} is ${status}, and no copy was kept. This is the work as it is now.`;
  return joinLines(
    `${gate_id} is ${status}. This is revision ${revision}, as it was then.`,
    has_moved && "The branch has changed since, and this gate does not cover that.",
  );
}

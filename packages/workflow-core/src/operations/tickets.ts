import { clip, defineOperation, pageFields, renderPage } from "@worklore/kernel";
import * as z from "zod";
import { TICKET_STATUSES } from "../model/statuses.js";
import type { ListedTicket } from "../tickets/list-tickets.js";
import { agentField, line, names, optionalLine, prose, sinceField, text, texts, ticketField } from "./fields.js";
import { renderTicket, renderTicketLine, words } from "./render.js";
import { renderComment } from "./render-discussion.js";

const NO_TICKETS_YET =
  "No tickets yet. `worklore import-tickets` reads those of Markdown files, Beads, Backlog.md and Task Master.";

const sharedFields = () => ({
  description: text.optional(),
  priority: line.optional().describe("critical, high, medium or low"),
  components: names.optional(),
  labels: names.optional(),
  metadata: texts.optional().describe("key=value"),
  parent: optionalLine.optional().describe("Ticket id"),
  criteria: names.optional().describe("Acceptance criteria"),
  defer_until: optionalLine.optional().describe("Date, or 7d"),
  ...agentField,
});

const dependencyInput = () =>
  z.object({
    ticket_id: line.describe("The ticket that waits"),
    depends_on: line.describe("The ticket that it waits for"),
    ...agentField,
  });

export const createTicket = defineOperation({
  name: "create_ticket",
  summary: "Create a ticket for work to be done. All worktrees see it at once.",
  toolset: "tickets",
  effect: "write",
  input: () =>
    z.object({
      title: line,
      ...sharedFields(),
      depends_on: names.optional().describe("Ticket ids"),
      phases: names.optional().describe("Its own, in order: name, name=agent_type or name=human"),
      reserved: z.boolean().optional().describe("Only you may claim it"),
    }),
  load: async () => (await import("../tickets/create-ticket.js")).createTicket,
  render: renderTicketLine,
});

export const updateTicket = defineOperation({
  name: "update_ticket",
  summary: "Edit, comment on, close, cancel, defer or reopen a ticket, or tick its criteria.",
  toolset: "tickets",
  effect: "write",
  input: () =>
    z.object({
      ...ticketField,
      title: line.optional(),
      status: z.enum(["open", "deferred", "closed", "cancelled"]).optional(),
      reason: text.optional().describe("Kept in the audit log"),
      ...sharedFields(),
      add_labels: names.optional(),
      remove_labels: names.optional(),
      comment: prose.optional().describe("Shown with the ticket, and to whoever claims it"),
      add_criteria: names.optional(),
      tick: names.optional().describe("Criteria, by number or text"),
      untick: names.optional(),
      add_depends_on: names.optional(),
      reserved_for: optionalLine.optional().describe("Agent id; empty frees it"),
    }),
  load: async () => (await import("../tickets/update-ticket.js")).updateTicket,
  render: renderTicketLine,
});

export const getTicketStatus = defineOperation({
  name: "get_ticket_status",
  summary: "Read a ticket before working on it: description, comments, phases, holders, gates and blockers.",
  toolset: "tickets",
  effect: "read",
  input: () => z.object({ ...ticketField, description_offset: z.int().min(0).optional() }),
  load: async () => (await import("../tickets/get-ticket-status.js")).getTicketStatus,
  render: renderTicket,
});

export const listTickets = defineOperation({
  name: "list_tickets",
  summary: "Find work, or check that it is not filed already. Unfinished and urgent tickets come first.",
  toolset: "tickets",
  effect: "read",
  input: () =>
    z.object({
      status: z.array(z.enum(TICKET_STATUSES)).optional(),
      query: line.optional().describe("Words in id, title or description"),
      label: names.optional(),
      ...sinceField,
      recent: z.int().min(1).optional().describe("Only the N last changed"),
      depends_on: line.optional().describe("Those that depend on this id"),
      parent: line.optional(),
      fields: names.optional().describe("Fields to return"),
      ids_only: z.boolean().optional(),
      ...pageFields,
    }),
  load: async () => (await import("../tickets/list-tickets.js")).listTickets,
  render: (page) => renderPage(page, renderListed, page.none_exist ? NO_TICKETS_YET : "No ticket matches."),
});

export const listComments = defineOperation({
  name: "list_comments",
  summary: "Read all comments on a ticket in full, oldest first.",
  toolset: "tickets-extras",
  effect: "read",
  input: () => z.object({ ticket_id: line, ...pageFields }),
  load: async () => (await import("../tickets/discussion.js")).listComments,
  render: (page) => renderPage(page, (comment) => renderComment(comment).replaceAll("\n", "\n  "), "No comments."),
});

export const listBlocked = defineOperation({
  name: "list_blocked",
  summary: "List tickets that wait for another ticket, a person or a retry, each with the cause.",
  toolset: "tickets-extras",
  effect: "read",
  input: () => z.object(pageFields),
  load: async () => (await import("../tickets/list-tickets.js")).listBlocked,
  render: (page) =>
    renderPage(page, (ticket) => `${ticket.id} ${ticket.title}: ${ticket.reasons.join("; ")}`, "Nothing is blocked."),
});

export const addDependency = defineOperation({
  name: "add_dependency",
  summary: "Make a ticket wait until another is finished. A cycle is refused.",
  toolset: "tickets-extras",
  effect: "write",
  input: dependencyInput,
  load: async () => (await import("../tickets/dependencies.js")).addDependency,
  render: renderTicketLine,
});

export const removeDependency = defineOperation({
  name: "remove_dependency",
  summary: "Stop a ticket from waiting for another.",
  toolset: "tickets-extras",
  effect: "write",
  input: dependencyInput,
  load: async () => (await import("../tickets/dependencies.js")).removeDependency,
  render: renderTicketLine,
});

function renderListed({ id, title, status, priority, current, ...rest }: ListedTicket): string {
  const state = [status, priority].filter(Boolean).join(", ");
  const others = Object.entries(rest).flatMap(([name, value]) => {
    const shown = value?.constructor === Object ? JSON.stringify(value) : String(value ?? "");
    return shown === "" ? [] : `${name}: ${clip(shown)}`;
  });
  const notes = [...(current ?? []), ...others].join("; ");
  return words(id, state && `[${state}]`, title, notes && `(${notes})`);
}

import { clip, joinLines, type Lines, listSome, REPLY_BYTES, shortenToBytes } from "@worklore/kernel";
import type { ConflictReport } from "../files/file-claims.js";
import type { Discussion } from "../tickets/discussion.js";
import type { TicketDetail } from "../tickets/get-ticket-status.js";
import type { GateView, PhaseView } from "../tickets/ticket-view.js";
import type { Reindexing } from "../work/after-work.js";
import type { PhaseOutcome } from "../work/phase-operations.js";
import { renderDiscussion } from "./render-discussion.js";

const ITEMS_SHOWN = 30;
const ROOM_FOR_NOTICE = 200;

export function words(...parts: Lines[]): string {
  return parts.filter(Boolean).join(" ");
}

/** `Label: a, b`, or nothing for an empty list. */
export function labelled(label: string, items: readonly string[]): Lines {
  return items.length > 0 && `${label}: ${listSome(items, ITEMS_SHOWN)}`;
}

export function counted(counts: Record<string, number>): string[] {
  return Object.entries(counts).map(([name, amount]) => `${name} ${amount}`);
}

/** Follows the head with as much of the description as a reply holds. */
export function withDescription(head: string, description: string, offset = 0): string {
  const shown = shortenToBytes(description, REPLY_BYTES - ROOM_FOR_NOTICE - Buffer.byteLength(head), "");
  const rest =
    shown !== description && `[For the rest, call get_ticket_status with description_offset ${offset + shown.length}.]`;
  return joinLines(head, description && `\n${shown}`, rest);
}

export function renderReindexing({ reindex_error }: Partial<Reindexing>): Lines {
  return reindex_error && `Reindexing failed, which undoes nothing: ${reindex_error}`;
}

export function renderTicketLine(ticket: TicketDetail & Partial<Reindexing>): string {
  return joinLines(
    `${ticket.id} [${ticket.status}, ${ticket.priority}] ${ticket.title}`,
    ticket.reserved_for && `Reserved for ${ticket.reserved_for}`,
    ticket.reasons.length > 0 && `Blocked: ${clip(ticket.reasons.join("; "), 600)}`,
    renderReindexing(ticket),
  );
}

export function renderTicket(ticket: TicketDetail & Discussion): string {
  const metadata = Object.entries(ticket.metadata).map(([key, value]) => `${key}=${clip(String(value), 80)}`);
  const head = joinLines(
    renderTicketLine(ticket),
    labelled("Labels", ticket.labels),
    labelled("Components", ticket.components),
    ticket.parent && `Parent: ${ticket.parent}`,
    labelled("Children", ticket.children),
    labelled("Depends on", ticket.depends_on),
    labelled("Blocks", ticket.blocks),
    labelled("Metadata", metadata),
    ticket.branch && `Branch: ${ticket.branch}${ticket.pull_request ? `, pull request #${ticket.pull_request}` : ""}`,
    ticket.source && `Source: ${ticket.source}`,
    "Phases:",
    ...ticket.phases.filter((phase) => phase.applies).map(renderPhase),
    ...ticket.gates.toReversed().map(renderGate),
    renderDiscussion(ticket),
  );
  return withDescription(head, ticket.description, ticket.description_offset);
}

/** A person's notes are never shortened. */
export function renderGate({ gate_id, phase_id, status, decided_by, notes, question }: GateView): string {
  return `${gate_id} on ${phase_id} ${status}${decided_by ? ` by ${decided_by}` : ""}: ${notes || clip(question)}`;
}

function renderPhase(phase: PhaseView): string {
  const note = phase.status === "completed" ? phase.summary : (phase.feedback ?? phase.summary);
  const state = words(
    phase.status,
    phase.agent_id && `by ${phase.agent_id}`,
    phase.commit && `at ${phase.commit.slice(0, 10)}`,
  );
  return `  ${phase.phase_id} ${phase.name} (${phase.agent_type ?? "gate"}): ${state}${note ? `. ${clip(note)}` : ""}`;
}

export function renderOutcome(outcome: PhaseOutcome): string {
  const available = outcome.available.map((next) => `${next.phase_id} ${next.phase} (${next.agent_type})`);
  return joinLines(
    `${outcome.phase_id} (${outcome.phase}) is ${outcome.status}. Ticket ${outcome.ticket_id} is ${outcome.ticket_status}.`,
    labelled("Available", available),
    labelled("Waiting for a person", outcome.pending_gates),
    labelled("Criteria that are not ticked", outcome.unticked ?? []),
    renderReindexing(outcome),
  );
}

export function renderConflicts({ conflicts }: Pick<ConflictReport, "conflicts">): string {
  return conflicts
    .map((each) => `Conflict: ${each.file} meets ${each.declared}, declared by ${each.agent_id} for ${each.phase_id}`)
    .join("\n");
}

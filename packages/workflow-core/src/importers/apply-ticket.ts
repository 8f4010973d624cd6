import { createHash } from "node:crypto";
import type { Lifecycle } from "../model/plan-phases.js";
import { replan } from "../model/replan.js";
import { FINISHED, HELD } from "../model/statuses.js";
import type { Ledger } from "../store/ledger.js";
import type { DependencyRow, Ticket, TicketRow } from "../store/tables.js";
import { dependencyIds } from "../store/ticket-rows.js";
import { changeStatus } from "../tickets/change-status.js";
import { unlink } from "../tickets/dependencies.js";
import { newTicket } from "../tickets/new-ticket.js";
import { setColumns } from "../tickets/update-ticket.js";
import { carryProgress } from "./carry-progress.js";
import type { Links } from "./link-tickets.js";
import type { ImportRecord } from "./match-tickets.js";
import type { SourceTicket } from "./source-ticket.js";

export type SourceColumns = Pick<
  TicketRow,
  "title" | "description" | "priority" | "urgency" | "labels" | "components" | "metadata" | "parent_id" | "source"
>;

export interface Incoming {
  id: string;
  origin: string;
  source: SourceTicket;
  columns: SourceColumns;
  links: Links;
}

export function recordOf({ origin, source, columns, links }: Incoming): ImportRecord {
  const { id, slug, state, milestones } = source;
  const hashes = Object.fromEntries(Object.entries(columns).map(([name, value]) => [name, hash(value)]));
  return { origin, id, slug, columns: hashes, state, milestones, links: [...links.dependsOn.keys()] };
}

export function addImported(ledger: Ledger, incoming: Incoming, lifecycle: Lifecycle): void {
  const { id, source, columns } = incoming;
  const { state } = source;
  const created_at = source.createdAt ?? source.updatedAt ?? ledger.now;
  const updated_at = source.updatedAt ?? created_at;
  const status = state === "deferred" || state === "closed" || state === "cancelled" ? state : "open";
  const finished_at = FINISHED.includes(status) ? (source.finishedAt ?? updated_at) : null;
  const imported = JSON.stringify(recordOf(incoming));
  const times = { created_at, updated_at, finished_at };
  const ticket = newTicket(ledger, { id, ...columns, status, imported, ...times }, lifecycle);
  ticket.dependencies = dependencyRows(incoming);
  carryProgress(ledger, ticket, source);
  for (const phase of ticket.phases.filter((each) => status === "cancelled" && each.status === "pending")) {
    Object.assign(phase, { status: "skipped", skipped_by: "closing" });
  }
  ledger.add(ticket);
  ledger.record("ticket_imported", { ticket });
}

/** Takes what the source has changed since the last import, except where the same thing was changed here. */
export async function updateImported(
  ledger: Ledger,
  ticket: Ticket,
  incoming: Incoming,
  lifecycle: Lifecycle,
): Promise<void> {
  const earlier = JSON.parse(String(ticket.row.imported)) as ImportRecord;
  const record = recordOf(incoming);
  const untouched = Object.entries(incoming.columns).filter(
    ([name]) => hash(Reflect.get(ticket.row, name)) === earlier.columns[name],
  );
  if (setColumns(ledger, ticket, Object.fromEntries(untouched)).length > 0) replan(ledger, ticket, lifecycle);

  const present = dependencyIds(ticket);
  const dropped = earlier.links.filter((id) => !record.links.includes(id) && present.includes(id));
  for (const id of dropped) unlink(ledger, ticket, id);
  for (const link of dependencyRows(incoming)) {
    if (earlier.links.includes(link.depends_on) || present.includes(link.depends_on)) continue;
    ticket.dependencies.push(link);
    ledger.record("dependency_added", { ticket, details: { depends_on: link.depends_on } });
  }

  const hasMoved = record.state !== earlier.state || record.milestones.join() !== earlier.milestones.join();
  // A ticket that an agent holds is left to it; the next import looks again.
  const isHeld = ticket.phases.some((phase) => HELD.includes(phase.status));
  if (hasMoved && !isHeld && !FINISHED.includes(ticket.row.status))
    await followState(ledger, ticket, incoming.source, earlier);
  ticket.row.imported = JSON.stringify(
    isHeld ? { ...record, state: earlier.state, milestones: earlier.milestones } : record,
  );
  ledger.record("ticket_imported", { ticket });
}

async function followState(ledger: Ledger, ticket: Ticket, source: SourceTicket, earlier: ImportRecord): Promise<void> {
  const { state } = source;
  const phases = carryProgress(ledger, ticket, source);
  if (phases.length > 0) ledger.record("progress_imported", { ticket, details: { phases } });
  const reason = "its source says so";
  if (state === "closed" || state === "cancelled" || state === "deferred")
    await changeStatus(ledger, ticket, state, reason);
  else if (earlier.state === "deferred") await changeStatus(ledger, ticket, "open", reason);
}

function dependencyRows({ id, links }: Incoming): DependencyRow[] {
  return [...links.dependsOn].map(([depends_on, implied]) => ({ ticket_id: id, depends_on, implied: Number(implied) }));
}

function hash(value: unknown): string {
  const text = String(value);
  return text.length <= 10 ? text : createHash("sha1").update(text).digest("base64url").slice(0, 11);
}

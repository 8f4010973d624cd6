import type { Journal } from "../model/journal.js";
import { type Lifecycle, planPhases } from "../model/plan-phases.js";
import type { Ticket, TicketRow } from "../store/tables.js";

/** A ticket with its phases planned, ready for `Ledger.add`. */
export function newTicket(
  { now, actor }: Journal,
  fields: Pick<TicketRow, "id" | "title" | "priority" | "urgency"> & Partial<TicketRow>,
  lifecycle: Lifecycle,
): Ticket {
  const row: TicketRow = {
    status: "open",
    components: "[]",
    labels: "[]",
    metadata: "{}",
    parent_id: null,
    reserved_for: null,
    own_phases: 0,
    branch: null,
    pull_request: null,
    source: null,
    imported: null,
    created_by: actor,
    created_at: now,
    updated_at: now,
    started_at: null,
    finished_at: null,
    sequence: 0,
    rank: "",
    lineage: "",
    description: "",
    criteria: "[]",
    defer_until: null,
    ...fields,
  };
  return { row, phases: planPhases(row, lifecycle), gates: [], dependencies: [] };
}

export function listColumn(items: readonly string[]): string {
  return JSON.stringify([...new Set(items.map((item) => item.trim()).filter(Boolean))]);
}

import type { Context, Page, PageInput } from "@worklore/kernel";
import { selectPage } from "../store/queries.js";
import type { AuditRow } from "../store/tables.js";
import { storedTicketId } from "../store/ticket-rows.js";
import { readWorkflow } from "../store/transactions.js";
import { parseSince } from "../tickets/times.js";

export type AuditEntry = Omit<AuditRow, "origin" | "details"> & { details: Record<string, unknown> };

export interface AuditLogInput extends PageInput {
  ticket_id?: string;
  actor?: string;
  action?: string;
  since?: string;
}

/** Newest first. */
export function getAuditLog(input: AuditLogInput, context: Context): Promise<Page<AuditEntry>> {
  return readWorkflow(context, async ({ db, now }) => {
    let query = db
      .selectFrom("audit")
      .select(["sequence", "at", "actor", "action", "ticket_id", "phase_id", "details"]);
    if (input.ticket_id !== undefined) query = query.where("ticket_id", "=", await storedTicketId(db, input.ticket_id));
    if (input.actor !== undefined) query = query.where("actor", "=", input.actor);
    if (input.action !== undefined) query = query.where("action", "=", input.action);
    if (input.since !== undefined) query = query.where("at", ">=", parseSince(input.since, now));
    return selectPage(query.orderBy("sequence", "desc").orderBy("origin", "desc"), input, (rows) =>
      rows.map((row) => ({ ...row, details: JSON.parse(row.details ?? "{}") })),
    );
  });
}

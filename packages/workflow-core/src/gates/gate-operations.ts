import type { Context, Page, PageInput } from "@worklore/kernel";
import { type ClaimInput, callersClaim } from "../agents/callers-claim.js";
import type { GateStatus } from "../model/statuses.js";
import { selectPage } from "../store/queries.js";
import { storedTicketId } from "../store/ticket-rows.js";
import { readWorkflow, withLedger } from "../store/transactions.js";
import { type GateView, viewGate } from "../tickets/ticket-view.js";
import { askForReview, type PhaseResult } from "../work/phase-operations.js";

export interface ReviewRequest extends ClaimInput, Omit<PhaseResult, "summary"> {
  question: string;
  resume?: boolean;
}

export function requestHumanReview(input: ReviewRequest, context: Context): Promise<GateView> {
  return withLedger(context, async (ledger) => {
    const claim = await callersClaim(ledger, input, context);
    const result = { ...input, summary: input.resume ? undefined : input.question };
    return viewGate(askForReview(ledger, claim, result, input.question, input.resume));
  });
}

export function listGates(
  input: PageInput & { status: GateStatus | "all"; ticket_id?: string },
  context: Context,
): Promise<Page<GateView & { title: string }>> {
  return readWorkflow(context, async ({ db }) => {
    let query = db
      .selectFrom("gates")
      .innerJoin("tickets", "tickets.id", "ticket_id")
      .selectAll("gates")
      .select("title");
    if (input.status !== "all") query = query.where("gates.status", "=", input.status);
    if (input.ticket_id !== undefined) query = query.where("ticket_id", "=", await storedTicketId(db, input.ticket_id));
    return selectPage(query.orderBy("rank").orderBy("requested_at").orderBy("gates.id"), input, (rows) =>
      rows.map(({ title, ...gate }) => ({ ...viewGate(gate), title })),
    );
  });
}

import { type Context, gitText, type Page, type PageInput, WorkloreError } from "@worklore/kernel";
import { type Claim, type ClaimInput, callersClaim, findPhase } from "../agents/callers-claim.js";
import { closeGate, openGate } from "../model/gates.js";
import { reviewedPhases } from "../model/phase-order.js";
import { redo } from "../model/redo.js";
import type { GateStatus } from "../model/statuses.js";
import { move } from "../model/transitions.js";
import type { Ledger } from "../store/ledger.js";
import { selectPage } from "../store/select-page.js";
import type { GateRow } from "../store/tables.js";
import { storedTicketId } from "../store/ticket-rows.js";
import { readWorkflow, withLedger } from "../store/transactions.js";
import { type GateView, viewGate } from "../tickets/ticket-view.js";
import {
  changePhase,
  keepResult,
  type PhaseOutcome,
  type PhaseResult,
  refuseWorkBuiltOn,
} from "../work/phase-operations.js";

export interface ReviewRequest extends ClaimInput, Omit<PhaseResult, "summary"> {
  question: string;
  resume?: boolean | undefined;
}

export interface GateDecision {
  gate_id: string;
  notes?: string | undefined;
  by?: string | undefined;
}

/** The claim ends here, since a person may take longer than any lease. */
export function requestHumanReview(input: ReviewRequest, context: Context): Promise<GateView> {
  return withLedger(context, async (ledger) => {
    const { ticket, phase } = await callersClaim(ledger, input, context);
    move(ledger, ticket, phase, "blocked", { reason: "review requested" });
    if (!input.resume) keepResult(phase, { ...input, summary: input.question });
    return viewGate(openGate(ledger, ticket, phase, input.question, input.resume));
  });
}

export function listGates(
  input: PageInput & { status: GateStatus | "all"; ticket_id?: string | undefined },
  context: Context,
): Promise<Page<GateView & { title: string }>> {
  return readWorkflow(context, async (db) => {
    let query = db
      .selectFrom("gates")
      .innerJoin("tickets", "tickets.id", "gates.ticket_id")
      .selectAll("gates")
      .select("title");
    if (input.status !== "all") query = query.where("gates.status", "=", input.status);
    if (input.ticket_id !== undefined) query = query.where("ticket_id", "=", await storedTicketId(db, input.ticket_id));
    return selectPage(query.orderBy("rank").orderBy("requested_at").orderBy("gates.id"), input, (rows) =>
      rows.map(({ title, ...gate }) => ({ ...viewGate(gate), title })),
    );
  });
}

export function approveGate(input: GateDecision, context: Context): Promise<PhaseOutcome> {
  return decide("approved", input, context, (ledger, { ticket, phase }, gate) => {
    if (!gate.resumes) return move(ledger, ticket, phase, "completed");
    phase.feedback = `Approved: ${gate.question}${input.notes ? ` Answer: ${input.notes}` : ""}`;
  });
}

export function rejectGate(input: GateDecision, context: Context): Promise<PhaseOutcome> {
  return decide("rejected", input, context, (ledger, { ticket, phase }) => {
    move(ledger, ticket, phase, "failed");
    phase.feedback = `Rejected${input.notes ? `: ${input.notes}` : ""}`;
  });
}

export function requestGateRevisions(input: GateDecision & { notes: string }, context: Context): Promise<PhaseOutcome> {
  return decide("changes_requested", input, context, (ledger, { ticket, phase }) => {
    const feedback = `Changes requested: ${input.notes}`;
    phase.feedback = feedback;
    if (phase.agent_type !== null) return;
    for (const reviewed of reviewedPhases(ticket, phase)) {
      refuseWorkBuiltOn(ticket, reviewed);
      redo(ledger, ticket, reviewed, feedback);
    }
  });
}

async function decide(
  status: Exclude<GateStatus, "pending">,
  input: GateDecision,
  context: Context,
  follow: (ledger: Ledger, target: Pick<Claim, "ticket" | "phase">, gate: GateRow) => void,
): Promise<PhaseOutcome> {
  const configured = (): Promise<string> =>
    gitText(["config", "user.name"], { cwd: context.project.root, allowedExitCodes: [1] });
  const person = input.by ?? ((await configured()).trim() || "a person");
  return changePhase(context, async (ledger) => {
    const gate = await findPendingGate(ledger, input.gate_id);
    const target = await findPhase(ledger, gate.phase_id);
    ledger.actor = person;
    closeGate(ledger, target.ticket, target.phase, status, input.notes ?? null);
    follow(ledger, target, gate);
    return target;
  });
}

async function findPendingGate({ db }: Ledger, id: string): Promise<GateRow> {
  const gate = await db.selectFrom("gates").selectAll().where("id", "=", id).executeTakeFirst();
  const nextStep = "See those that wait with list_gates.";
  if (!gate) throw new WorkloreError("gate_not_found", `There is no gate ${id}.`, nextStep);
  if (gate.status !== "pending") throw new WorkloreError("gate_decided", `${id} is already ${gate.status}.`, nextStep);
  return gate;
}

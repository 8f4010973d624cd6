/**
 * For packages that build on tickets: their own writes can share a transaction with these.
 * It loads the database layer, so import it from an operation's implementation, not from its contract.
 */
export { type Claim, type ClaimInput, callersClaim, candidateClaims } from "./agents/callers-claim.js";
export { attribute } from "./agents/enlist.js";
export { type FileConflict, findConflicts } from "./files/file-claims.js";
export { overlap } from "./files/patterns.js";
export { identify } from "./gates/person.js";
export { reviewNotes } from "./gates/review-notes.js";
export { listOpenPullRequests, type OpenPullRequest } from "./github/open-pull-requests.js";
export type { OwnPhase } from "./model/plan-phases.js";
export { begunPhases, replaceWaitingPhases } from "./model/replan.js";
export { FINISHED, HELD, OVER } from "./model/statuses.js";
export type { Ledger } from "./store/ledger.js";
export { workflowSection } from "./store/section.js";
export type { PhaseRow, Ticket, TicketRow, WorkflowTables } from "./store/tables.js";
export { loadTickets } from "./store/ticket-rows.js";
export { readWorkflow, withLedger } from "./store/transactions.js";
export { changeOwnStatus, changeStatus } from "./tickets/change-status.js";
export { addTicket, type TicketDraft } from "./tickets/create-ticket.js";
export { ticketTitles } from "./tickets/ticket-titles.js";
export { setColumns } from "./tickets/update-ticket.js";
export { afterWork } from "./work/after-work.js";
export { claim } from "./work/claim-phase.js";
export { complete, skipByChoice } from "./work/phase-operations.js";
export { isPlan, PLAN_LABEL } from "./work/plan-claims.js";

/**
 * For packages that build on tickets: typed reads, and writes that can share a transaction with their own.
 * It loads the database layer, so import it from an operation's implementation, not from its contract.
 */
export { type Claim, type ClaimInput, callersClaim, candidateClaims } from "./agents/callers-claim.js";
export { leftClaims } from "./agents/departures.js";
export { attribute, identify } from "./agents/identify.js";
export { type FileConflict, findConflicts } from "./files/file-claims.js";
export { overlap } from "./files/patterns.js";
export { reviewNotes } from "./gates/review-notes.js";
export { listOpenPullRequests, type OpenPullRequest } from "./github/open-pull-requests.js";
export type { OwnPhase } from "./model/plan-phases.js";
export { begunPhases, replaceWaitingPhases } from "./model/replan.js";
export { FINISHED, HELD, OVER } from "./model/statuses.js";
export * from "./reads/claims.js";
export * from "./reads/tickets.js";
export type { Ledger } from "./store/ledger.js";
export type { PhaseRow, Ticket, TicketRow } from "./store/tables.js";
export { readWorkflow, withLedger } from "./store/transactions.js";
export type { WorkflowState } from "./store/workflow-state.js";
export { changeOwnStatus, changeStatus } from "./tickets/change-status.js";
export { addTicket, type TicketDraft } from "./tickets/create-ticket.js";
export { ticketTitles } from "./tickets/ticket-titles.js";
export { setColumns } from "./tickets/update-ticket.js";
export { afterWork } from "./work/after-work.js";
export { claim } from "./work/claim-phase.js";
export { complete, skipByChoice } from "./work/phase-operations.js";
export { isPlan, PLAN_LABEL } from "./work/plan-claims.js";

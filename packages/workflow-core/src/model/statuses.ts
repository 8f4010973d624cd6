export const TICKET_STATUSES = ["open", "in_progress", "deferred", "closed", "cancelled"] as const;
export type TicketStatus = (typeof TICKET_STATUSES)[number];

export type PhaseStatus =
  "pending" | "blocked" | "available" | "claimed" | "running" | "completed" | "failed" | "skipped";

export const GATE_STATUSES = ["pending", "approved", "rejected", "changes_requested", "withdrawn"] as const;
export type GateStatus = (typeof GATE_STATUSES)[number];
/** What a person can say of a gate. One that ends without that is withdrawn. */
export type Verdict = Exclude<GateStatus, "pending" | "withdrawn">;

export const FINISHED: readonly TicketStatus[] = ["closed", "cancelled"];
export const OVER: readonly PhaseStatus[] = ["completed", "skipped"];
export const HELD: readonly PhaseStatus[] = ["claimed", "running"];
/** The phases that a list of tickets shows: those that are due and not over. */
export const CURRENT: readonly PhaseStatus[] = ["blocked", "available", "claimed", "running", "failed"];
/** The statuses that follow from the state of other phases and tickets. */
export const WAITING: readonly PhaseStatus[] = ["pending", "blocked", "available"];

/** The agent type of a phase that every agent may claim. */
export const ANY_AGENT = "any";

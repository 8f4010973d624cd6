import type { GateStatus, PhaseStatus, TicketStatus } from "../model/statuses.js";

type Json = string;

export interface TicketRow {
  id: string;
  title: string;
  status: TicketStatus;
  priority: string;
  /** The place of `priority` in the project's order; 0 is the most urgent. */
  urgency: number;
  components: Json;
  labels: Json;
  metadata: Json;
  parent_id: string | null;
  reserved_for: string | null;
  /** 1 when the phases came with the ticket, and not from the project's definitions. */
  own_phases: number;
  branch: string | null;
  pull_request: number | null;
  /** Where an imported ticket came from. */
  source: string | null;
  /** What the source said at the last import, to tell its changes from those made here. */
  imported: Json | null;
  created_by: string | null;
  created_at: string;
  updated_at: string;
  started_at: string | null;
  finished_at: string | null;
  /** Orders tickets by creation. */
  sequence: number;
  /** Sorts unfinished before finished, then by urgency, then by creation. */
  rank: string;
  /** One token for each transaction that changed the ticket. A later state's lineage starts with the earlier one's. */
  lineage: string;
  description: string;
  criteria: Json;
  /** When a deferred ticket opens by itself. It stays set after that. */
  defer_until: string | null;
}

export interface CommentRow {
  ticket_id: string;
  id: string;
  author: string;
  written_at: string;
  /** Later than `written_at` where an imported comment was edited at its source. */
  edited_at: string;
  text: string;
}

export interface PhaseRow {
  id: string;
  ticket_id: string;
  position: number;
  name: string;
  /** Null is a human gate. */
  agent_type: string | null;
  /** The names of the phases that come directly before. */
  needs: Json;
  instructions: string | null;
  status: PhaseStatus;
  skipped_by: "condition" | "closing" | "choice" | null;
  /** Who may claim it: an agent type, or `@` and the agent for whom the ticket is reserved. */
  queue: string | null;
  /** The order of claiming. */
  rank: string;
  agent_id: string | null;
  worktree: string | null;
  /** The paths and globs that the holder has declared. */
  files: Json | null;
  attempts: number;
  claimed_at: string | null;
  started_at: string | null;
  finished_at: string | null;
  summary: string | null;
  artifacts: Json | null;
  commit_sha: string | null;
  /** What the next holder should know: why it failed, was released or was sent back. */
  feedback: string | null;
}

export interface GateRow {
  id: string;
  ticket_id: string;
  phase_id: string;
  status: GateStatus;
  question: string;
  /** 1 when approval returns the phase to the queue, and does not complete it. */
  resumes: number;
  requested_by: string | null;
  requested_at: string;
  decided_by: string | null;
  decided_at: string | null;
  notes: string | null;
}

/** Not loaded with its ticket, since it may be large. */
export interface GateContentRow {
  ticket_id: string;
  gate_id: string;
  content: Json;
}

export interface DependencyRow {
  ticket_id: string;
  depends_on: string;
  /** 1 when it follows from an imported tracker's rules for subtasks, and was not stated. */
  implied: number;
}

export interface AgentRow {
  id: string;
  agent_type: string | null;
  /** Where it last registered or claimed from. */
  worktree: string;
  /** Which of the clones that share a database that worktree belongs to. */
  clone_id: string | null;
  /** 1 when that was through a server. */
  connected: number;
  lease_seconds: number;
  registered_at: string;
  last_seen_at: string;
  /** The end of the lease on all of its claims. */
  expires_at: string;
  /** A claim that was taken from it since it last claimed. */
  lost_phase_id: string | null;
}

export interface AuditRow {
  sequence: number;
  /** Random for each transaction, so that the logs of two clones can be merged. */
  origin: string;
  at: string;
  actor: string | null;
  action: string;
  ticket_id: string | null;
  phase_id: string | null;
  details: Json | null;
}

export interface WorkflowTables {
  tickets: TicketRow;
  phases: PhaseRow;
  gates: GateRow;
  gate_contents: GateContentRow;
  dependencies: DependencyRow;
  agents: AgentRow;
  audit: AuditRow;
  comments: CommentRow;
}

/** A ticket with all that is part of it. It is loaded, changed and stored as one. */
export interface Ticket {
  row: TicketRow;
  /** In order of position. */
  phases: PhaseRow[];
  gates: GateRow[];
  dependencies: DependencyRow[];
}

import type { Metadata } from "../model/metadata.js";
import { HELD, type PhaseStatus, type TicketStatus } from "../model/statuses.js";
import type { GateRow, PhaseRow, Ticket } from "../store/tables.js";
import type { Db } from "../store/ticket-rows.js";
import { explainWait, type Wait } from "./waiting.js";

export interface PhaseView {
  phase_id: string;
  name: string;
  agent_type: string | null;
  status: PhaseStatus;
  /** False when its condition is not met. */
  applies: boolean;
  /** The names of the phases that come directly before. */
  needs: string[];
  agent_id: string | null;
  attempts: number;
  instructions: string | null;
  summary: string | null;
  artifacts: string[];
  commit: string | null;
  feedback: string | null;
  files: string[];
  claimed_at: string | null;
  finished_at: string | null;
}

export type GateView = Omit<GateRow, "id" | "resumes"> & { gate_id: string; resumes: boolean };

export interface TicketSummary extends Wait {
  id: string;
  title: string;
  status: TicketStatus;
  priority: string;
  labels: string[];
  components: string[];
  parent: string | null;
  depends_on: string[];
  /** The phases that are offered, held, blocked or failed, each with its state. */
  current: string[];
  metadata: Metadata;
  reserved_for: string | null;
  branch: string | null;
  pull_request: number | null;
  source: string | null;
  created_by: string | null;
  created_at: string;
  updated_at: string;
  finished_at: string | null;
  description: string;
}

export async function summarize(db: Db, tickets: Ticket[]): Promise<TicketSummary[]> {
  const waits = await explainWait(db, tickets);
  return tickets.map(({ row, phases, dependencies }, index) => ({
    id: row.id,
    title: row.title,
    status: row.status,
    priority: row.priority,
    labels: JSON.parse(row.labels),
    components: JSON.parse(row.components),
    parent: row.parent_id,
    depends_on: dependencies.filter((link) => !link.implied).map((link) => link.depends_on),
    ...(waits[index] as Wait),
    current: phases
      .filter(({ status }) => !["pending", "completed", "skipped"].includes(status))
      .map(({ name, status, agent_id }) => `${name} ${status}${HELD.includes(status) ? ` by ${agent_id}` : ""}`),
    metadata: JSON.parse(row.metadata),
    reserved_for: row.reserved_for,
    branch: row.branch,
    pull_request: row.pull_request,
    source: row.source,
    created_by: row.created_by,
    created_at: row.created_at,
    updated_at: row.updated_at,
    finished_at: row.finished_at,
    description: row.description,
  }));
}

export function viewPhase(phase: PhaseRow): PhaseView {
  return {
    phase_id: phase.id,
    name: phase.name,
    agent_type: phase.agent_type,
    status: phase.status,
    applies: phase.skipped_by !== "condition",
    needs: JSON.parse(phase.needs),
    agent_id: phase.agent_id,
    attempts: phase.attempts,
    instructions: phase.instructions,
    summary: phase.summary,
    artifacts: JSON.parse(phase.artifacts ?? "[]"),
    commit: phase.commit_sha,
    feedback: phase.feedback,
    files: JSON.parse(phase.files ?? "[]"),
    claimed_at: phase.claimed_at,
    finished_at: phase.finished_at,
  };
}

export function viewGate({ id, resumes, ...gate }: GateRow): GateView {
  return { gate_id: id, ...gate, resumes: resumes === 1 };
}

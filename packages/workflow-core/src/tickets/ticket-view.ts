import type { Criterion } from "../model/criteria.js";
import type { Metadata } from "../model/metadata.js";
import { CURRENT, FINISHED, HELD } from "../model/statuses.js";
import { unfinishedAmong } from "../store/queries.js";
import type { GateRow, PhaseRow, Ticket, TicketRow } from "../store/tables.js";
import { type Db, dependencyIds } from "../store/ticket-rows.js";

type StoredFields =
  "name" | "agent_type" | "status" | "agent_id" | "attempts" | "instructions" | "summary" | "feedback";

/** A phase as callers see it. */
export interface PhaseView extends Pick<PhaseRow, StoredFields | "claimed_at" | "finished_at"> {
  phase_id: string;
  /** False when its condition is not met. */
  applies: boolean;
  /** The names of the phases that come directly before. */
  needs: string[];
  artifacts: string[];
  commit: string | null;
  files: string[];
}

/** A gate as callers see it. */
export type GateView = Omit<GateRow, "id" | "resumes"> & { gate_id: string; resumes: boolean };

type InternalColumns =
  "urgency" | "parent_id" | "own_phases" | "imported" | "started_at" | "sequence" | "rank" | "lineage";

/** A ticket as callers see it, without its phases and gates. */
export interface TicketSummary
  extends Omit<TicketRow, InternalColumns | "labels" | "components" | "metadata" | "criteria"> {
  labels: string[];
  components: string[];
  metadata: Metadata;
  criteria: Criterion[];
  parent: string | null;
  depends_on: string[];
  /** The unfinished tickets that it depends on. */
  blocked_by: string[];
  /** What keeps it from moving. */
  reasons: string[];
  /** The phases that are offered, held, blocked or failed, each with its state. */
  current: string[];
}

export async function summarize(db: Db, tickets: Ticket[]): Promise<TicketSummary[]> {
  const unfinished = await unfinishedAmong(db, tickets.flatMap(dependencyIds));
  return tickets.map((ticket) => viewTicket(ticket, unfinished));
}

function viewTicket(ticket: Ticket, unfinished: Set<string>): TicketSummary {
  const { row, phases, dependencies } = ticket;
  const isFinished = FINISHED.includes(row.status);
  const blocked_by = isFinished ? [] : dependencyIds(ticket).filter((id) => unfinished.has(id));
  return {
    id: row.id,
    title: row.title,
    status: row.status,
    priority: row.priority,
    labels: JSON.parse(row.labels),
    components: JSON.parse(row.components),
    parent: row.parent_id,
    depends_on: dependencies.filter((link) => !link.implied).map((link) => link.depends_on),
    blocked_by,
    reasons: isFinished ? [] : explainWait(ticket, blocked_by),
    current: phases
      .filter(({ status }) => CURRENT.includes(status))
      .map(({ name, status, agent_id }) => `${name} ${status}${HELD.includes(status) ? ` by ${agent_id}` : ""}`),
    metadata: JSON.parse(row.metadata),
    criteria: JSON.parse(row.criteria),
    defer_until: row.status === "deferred" ? row.defer_until : null,
    reserved_for: row.reserved_for,
    branch: row.branch,
    pull_request: row.pull_request,
    source: row.source,
    created_by: row.created_by,
    created_at: row.created_at,
    updated_at: row.updated_at,
    finished_at: row.finished_at,
    description: row.description,
  };
}

function explainWait({ row, phases, gates }: Ticket, blockers: string[]): string[] {
  const explainFailure = ({ id, agent_type }: PhaseRow): string =>
    agent_type === null
      ? `${id} was rejected, and needs retry_phase on ${row.id}`
      : `${id} failed and needs retry_phase`;
  return [
    ...(row.status === "deferred" ? [`it is deferred${row.defer_until ? ` until ${row.defer_until}` : ""}`] : []),
    ...(blockers.length > 0 ? [`it waits for ${blockers.join(", ")}`] : []),
    ...gates.filter(({ status }) => status === "pending").map(({ id }) => `a person has to decide ${id}`),
    ...phases.filter(({ status }) => status === "failed").map(explainFailure),
  ];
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

import { WorkloreError } from "@worklore/kernel";
import type { PhaseRow, TicketRow } from "../store/tables.js";
import { type Condition, type Metadata, type MetadataField, meets } from "./metadata.js";
import { ANY_AGENT } from "./statuses.js";

export interface PhaseDefinition {
  name: string;
  /** Null is a human gate. */
  agent_type: string | null;
  /** The names of the phases that come directly before, all of them earlier in the list. */
  needs: string[];
  condition?: Condition;
  instructions?: string;
  /** Phases that do this one's job for a part of the ticket. Where one of them applies, this one does not. */
  narrower?: string[];
}

/** How a project's tickets are worked on. */
export interface Lifecycle {
  phases: PhaseDefinition[];
  fields: MetadataField[];
}

/** A phase that comes with one ticket. It follows the one before it. */
export interface OwnPhase {
  name: string;
  /** Null is a human gate; absent lets any agent claim it. */
  agent_type?: string | null;
  instructions?: string;
}

export const MAX_PHASES = 200;
export const DEFAULT_PHASE: PhaseDefinition = { name: "Work", agent_type: ANY_AGENT, needs: [] };

export function inSequence(phases: readonly OwnPhase[]): PhaseDefinition[] {
  const names = phases.map((phase) => phase.name);
  if (names.length > MAX_PHASES || names.some((name, index) => !name || names.indexOf(name) !== index)) {
    const cause = `A ticket has at most ${MAX_PHASES} phases, and each needs a name of its own.`;
    throw new WorkloreError("invalid_phases", cause, "Rename or remove some.");
  }
  return phases.map(({ name, agent_type = ANY_AGENT, instructions }, index) => ({
    name,
    agent_type,
    instructions,
    needs: names.slice(Math.max(0, index - 1), index),
  }));
}

/** The rows of a ticket that nobody has worked on. A phase whose condition it does not meet is skipped. */
export function planPhases(ticket: TicketRow, { phases, fields }: Lifecycle): PhaseRow[] {
  const facts = phases.some((phase) => phase.condition) ? factsOf(ticket, fields) : {};
  const met = phases.filter(({ condition }) => !condition || meets(condition, facts));
  const applying = met.filter(({ narrower }) => !met.some(({ name }) => narrower?.includes(name)));
  if (applying.length === 0) return planPhases(ticket, { phases: [DEFAULT_PHASE], fields });
  return phases.map((phase, index) => ({
    id: `${ticket.id}/${index + 1}`,
    ticket_id: ticket.id,
    position: index + 1,
    name: phase.name,
    agent_type: phase.agent_type,
    needs: JSON.stringify(phase.needs),
    instructions: phase.instructions ?? null,
    status: applying.includes(phase) ? "pending" : "skipped",
    skipped_by: applying.includes(phase) ? null : "condition",
    queue: null,
    rank: "",
    agent_id: null,
    worktree: null,
    files: null,
    attempts: 0,
    claimed_at: null,
    started_at: null,
    finished_at: null,
    summary: null,
    artifacts: null,
    commit_sha: null,
    feedback: null,
  }));
}

function factsOf(ticket: TicketRow, fields: MetadataField[]): Metadata {
  const defaults = fields.flatMap(({ field, default: value }) => (value == null ? [] : [[field, value]]));
  const lists = Object.entries({ components: ticket.components, labels: ticket.labels })
    .filter(([, json]) => json !== "[]")
    .map(([name, json]) => [name, JSON.parse(json)]);
  return {
    ...Object.fromEntries(defaults),
    ...JSON.parse(ticket.metadata),
    ...Object.fromEntries(lists),
    priority: ticket.priority,
  };
}

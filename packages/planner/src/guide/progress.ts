import { type Context, WorkloreError } from "@worklore/kernel";
import {
  FINISHED,
  OVER,
  type OwnPhase,
  type PhaseRow,
  reviewNotes,
  type Ticket,
  type WorkflowState,
} from "@worklore/workflow-core/ledger";
import { groundSteps, type Outline, type Step } from "../plans/ground-steps.js";
import { listPlans, loadPlan, outlineOf, planTables, readPlans, type StoredPlan } from "../store/stored-plans.js";
import { type ContextEntry, type PrunedContext, pruneContext } from "./prune-context.js";

export interface Progress extends Pick<Outline, "decisions" | "more_decisions" | "rejected_approaches"> {
  workflow_id: string;
  title: string;
  request_type: string;
  status: "in_progress" | "deferred" | "completed" | "abandoned";
  steps: { step_id: string; name: string; role: string; status: PhaseRow["status"] }[];
  /** How many steps are completed or skipped. */
  steps_over: number;
  next_step: Step | null;
  context: PrunedContext;
  predicted_files: string[];
  /** Null until the plan is complete. */
  changed_files: string[] | null;
  rating: number | null;
}

export interface ProgressInput {
  workflow_id?: string;
  budget?: number;
}

const DEFAULT_BUDGET = 4_000;
const PLAN_STATUSES: Record<Ticket["row"]["status"], Progress["status"]> = {
  open: "in_progress",
  in_progress: "in_progress",
  deferred: "deferred",
  closed: "completed",
  cancelled: "abandoned",
};

export function getWorkflowProgress({ workflow_id, budget }: ProgressInput, context: Context): Promise<Progress> {
  return readPlans(context, async (state) =>
    describeProgress(state, await loadPlan(state, workflow_id ?? (await currentPlanId(state, context))), budget),
  );
}

/** The unfinished plan that this caller follows, else this worktree's, else the one touched last. */
async function currentPlanId(state: WorkflowState, { project, caller }: Context): Promise<string> {
  const plans = (await listPlans(state)).sort((a, b) => Date.parse(b.updated_at) - Date.parse(a.updated_at));
  const open = plans.filter(({ status }) => !FINISHED.includes(status));
  const here = open.filter(({ worktree }) => worktree === project.root);
  const current =
    here.find(({ reserved_for }) => caller?.identities.has(reserved_for ?? "")) ?? here[0] ?? open[0] ?? plans[0];
  if (current) return current.id;
  throw new WorkloreError("workflow_not_found", "No plan has been started.", "Start one with start_workflow.");
}

export async function describeProgress(
  state: WorkflowState,
  { row, ticket }: StoredPlan,
  budget = DEFAULT_BUDGET,
): Promise<Progress> {
  const outline = outlineOf(row);
  const steps = groundSteps(outline);
  const toStep = (phase: PhaseRow): Step => ({
    name: phase.name,
    role: phase.agent_type ?? "human",
    instructions: phase.instructions ?? "",
    files: [],
    symbols: [],
    done_when: "",
    ...steps.find(({ name }) => name === phase.name),
    step_id: String(phase.position),
  });
  const next = nextPhase(ticket);
  const { entries, left_out } = pruneContext(await contextEntries(state, ticket), budget);
  return {
    workflow_id: row.ticket_id,
    title: ticket.row.title,
    request_type: row.request_type,
    status: PLAN_STATUSES[ticket.row.status],
    steps: ticket.phases.map((phase) => {
      const { step_id, name, role } = toStep(phase);
      return { step_id, name, role, status: phase.status };
    }),
    steps_over: ticket.phases.filter(isOver).length,
    next_step: next ? toStep(next) : null,
    context: { entries: [...(await gateEntries(state, ticket)), ...entries], left_out },
    decisions: outline.decisions,
    more_decisions: outline.more_decisions,
    rejected_approaches: outline.rejected_approaches,
    predicted_files: JSON.parse(row.predicted_files),
    changed_files: JSON.parse(row.changed_files ?? "null"),
    rating: row.rating,
  };
}

/** The results of the steps, then those of queries, each the latest first. */
async function contextEntries(state: WorkflowState, { row, phases }: Ticket): Promise<ContextEntry[]> {
  const results = phases.toReversed().flatMap(({ name, summary, artifacts, feedback }) => {
    const files = artifacts && `Files: ${(JSON.parse(artifacts) as string[]).join(", ")}`;
    const text = [summary, files, feedback].filter(Boolean).join("\n");
    return text ? [{ source: name, text }] : [];
  });
  const notes = planTables(state).selectFrom("plan_notes").select(["source", "text"]).where("ticket_id", "=", row.id);
  return [...results, ...(await notes.orderBy("noted_at", "desc").execute())];
}

/** What people have said or still have to say. No budget shortens it. */
async function gateEntries(state: WorkflowState, ticket: Ticket): Promise<ContextEntry[]> {
  const pending = ticket.gates.filter(({ status }) => status === "pending");
  const reviews = await reviewNotes(state, ticket);
  return [
    ...pending.map(({ id, phase_id }) => ({ source: id, text: `${phase_id} waits for a person's approval.` })),
    ...reviews.map((gate) => ({ source: `Review ${gate.status} by ${gate.decided_by}`, text: gate.notes ?? "" })),
  ];
}

export function toPhase({ name, role, instructions, done_when }: Step): OwnPhase {
  return { name, agent_type: role, instructions: `${instructions}\nDone when: ${done_when}` };
}

export function isOver({ status }: PhaseRow): boolean {
  return OVER.includes(status);
}

export function nextPhase({ phases }: Ticket): PhaseRow | undefined {
  return phases.find((phase) => !isOver(phase));
}

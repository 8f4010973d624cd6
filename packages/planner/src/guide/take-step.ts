import { type Context, WorkloreError } from "@worklore/kernel";
import {
  afterWork,
  type Claim,
  callersClaim,
  candidateClaims,
  claim,
  complete,
  HELD,
  type Ledger,
  type PhaseRow,
  skipByChoice,
  type Ticket,
} from "@worklore/workflow-core/ledger";
import { recordChangedFiles } from "../learn/changed-files.js";
import { changePlan, refuseFinished } from "../store/stored-plans.js";
import { getWorkflowProgress, isOver, nextPhase, type Progress, type ProgressInput } from "./progress.js";

interface StepInput extends ProgressInput {
  workflow_id: string;
  step_id: string;
  user_inputs?: string;
  agent_id?: string;
  worktree?: string;
}

export function executeWorkflowStep(input: StepInput, context: Context): Promise<Progress> {
  return endStep(input, context, async (ledger, ticket, phase) => {
    const next = nextPhase(ticket) as PhaseRow;
    if (next !== phase) {
      const cause = `Step ${next.position} (${next.name}) comes before step ${phase.position}.`;
      throw new WorkloreError("step_out_of_order", cause, "Execute that one first, or skip it with a reason.");
    }
    const taken = await takeStep(ledger, ticket, phase, input.agent_id, context);
    if (input.worktree !== undefined) phase.worktree = context.project.root;
    complete(ledger, taken, { summary: input.user_inputs });
  });
}

export function skipWorkflowStep(input: StepInput & { reason: string }, context: Context): Promise<Progress> {
  return endStep(input, context, async (ledger, _, { id }) => {
    await skipByChoice(ledger, { agent_id: input.agent_id, phase_id: id, reason: input.reason }, context);
  });
}

async function endStep(
  input: StepInput,
  context: Context,
  end: (ledger: Ledger, ticket: Ticket, phase: PhaseRow) => Promise<void>,
): Promise<Progress> {
  const isComplete = await changePlan(context, input.workflow_id, async ({ row, ticket }, ledger) => {
    refuseFinished(ticket);
    const phase = findOpenStep(ticket, input.step_id);
    const before = { ...phase };
    await end(ledger, ticket, phase);
    if (HELD.includes(before.status))
      await carryClaim(ledger, ticket, { ...before, worktree: phase.worktree }, context);
    // A plan that was reopened is measured again when it ends.
    row.changed_files = null;
    return nextPhase(ticket) === undefined;
  });
  if (isComplete) {
    await recordChangedFiles(context);
    await afterWork("completion", context);
  }
  return getWorkflowProgress(input, context);
}

/** An agent that had claimed a step goes on to hold the next, with its worktree and declared files. */
async function carryClaim(ledger: Ledger, ticket: Ticket, ended: PhaseRow, context: Context): Promise<void> {
  await ledger.settle();
  const next = nextPhase(ticket);
  if (next?.status !== "available" || ended.agent_id !== ledger.actor) return;
  await takeStep(ledger, ticket, next, ended.agent_id ?? undefined, context);
  Object.assign(next, { worktree: ended.worktree, files: ended.files });
  ledger.reconsider(ticket);
}

function findOpenStep(ticket: Ticket, id: string): PhaseRow {
  const wanted = id.toLowerCase();
  const phase =
    ticket.phases.find((each) => [String(each.position), each.id].includes(wanted)) ??
    ticket.phases.find(({ name }) => name.toLowerCase() === wanted);
  const open = ticket.phases.filter((each) => !isOver(each)).map(({ position, name }) => `${position} (${name})`);
  const nextStep = `Still to do: ${open.join(", ")}.`;
  if (!phase) throw new WorkloreError("step_not_found", `Plan ${ticket.row.id} has no step ${id}.`, nextStep);
  if (isOver(phase))
    throw new WorkloreError("step_over", `Step ${phase.position} is already ${phase.status}.`, nextStep);
  return phase;
}

/** A plan outlives its session, so it passes to whoever takes its next step, unless another agent holds that step. */
async function takeStep(
  ledger: Ledger,
  ticket: Ticket,
  phase: PhaseRow,
  agent_id: string | undefined,
  context: Context,
): Promise<Claim> {
  const wanted = { agent_id, phase_id: phase.id };
  const { held } = await candidateClaims(ledger, wanted, context);
  if (held[0]) return callersClaim(ledger, { ...wanted, agent_id: held[0].agent_id }, context);
  phase.queue = "any";
  ticket.row.reserved_for = (await claim(ledger, wanted, context)).agent_id;
  await ledger.settle();
  return callersClaim(ledger, { ...wanted, agent_id: ticket.row.reserved_for ?? undefined }, context);
}

import { type Context, requireGit } from "@worklore/kernel";
import { addTicket, PLAN_LABEL } from "@worklore/workflow-core/ledger";
import { dirtyFiles } from "../learn/changed-files.js";
import { adaptPattern } from "../learn/patterns.js";
import { draftPlan, type Plan, type PlanInput } from "../plans/draft-plan.js";
import { groundSteps } from "../plans/ground-steps.js";
import { headOf } from "../search/past-commits.js";
import type { PlanRow } from "../store/section.js";
import { loadPlan, planTables, readPlans, writePlans } from "../store/stored-plans.js";
import { describeProgress, type Progress, toPhase } from "./progress.js";

export interface StartInput extends PlanInput {
  pattern_id?: string;
  agent_id?: string;
}

export interface StartedPlan extends Progress {
  plan: Plan;
}

export async function startWorkflow(input: StartInput, context: Context): Promise<StartedPlan> {
  requireGit(context.project);
  const { request_description, pattern_id, agent_id } = input;
  const pattern =
    pattern_id === undefined ? undefined : await readPlans(context, (state) => loadPlan(state, pattern_id));
  const draft = await draftPlan(input, context);
  const outline = pattern ? adaptPattern(pattern, draft.outline) : draft.outline;
  const steps = groundSteps(outline);
  const request_type = input.request_type === undefined && pattern ? pattern.row.request_type : draft.plan.request_type;
  const typed = request_type === draft.plan.request_type ? {} : { request_type, type_basis: "that of the pattern" };
  const plan = { ...draft.plan, ...typed, steps };
  const [head, dirty] = await Promise.all([headOf(context), dirtyFiles(context)]);
  return writePlans(context, async (ledger) => {
    const title = plan.title.replace(/\s+/g, " ");
    const phases = steps.map(toPhase);
    // Reserved, so that an agent who asks for any work is not handed a step of a plan that someone is following.
    const fields = { title, description: request_description, agent_id, labels: [PLAN_LABEL], phases, reserved: true };
    const ticket = await addTicket(ledger, fields, context);
    ticket.row.started_at = ledger.now;
    ledger.record("plan_started", { ticket, details: { request_type, pattern_id } });
    await ledger.settle();
    const row: PlanRow = {
      ticket_id: ticket.row.id,
      request_type,
      complexity: plan.complexity,
      pattern_id: pattern?.row.ticket_id ?? null,
      outline: JSON.stringify(outline),
      predicted_files: JSON.stringify(plan.files.map(({ file }) => file)),
      worktree: context.project.root,
      base_commit: head ?? null,
      dirty_files: JSON.stringify([...dirty]),
      changed_files: null,
      rating: null,
      minutes_saved: null,
      comments: null,
      updated_at: ledger.now,
    };
    await planTables(ledger).insertInto("plans").values(row).execute();
    return { ...(await describeProgress(ledger, { row, ticket })), plan };
  });
}

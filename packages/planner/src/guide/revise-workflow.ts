import { type Context, WorkloreError } from "@worklore/kernel";
import {
  attribute,
  begunPhases,
  changeStatus,
  identify,
  replaceWaitingPhases,
  setColumns,
} from "@worklore/workflow-core/ledger";
import { repeated } from "../arithmetic.js";
import { draftPlan, type PlanInput } from "../plans/draft-plan.js";
import { groundSteps, type Outline } from "../plans/ground-steps.js";
import type { StepDefinition } from "../plans/templates.js";
import { changePlan, loadPlan, outlineOf, readPlans, refuseFinished } from "../store/stored-plans.js";
import { describeProgress, type Progress, toPhase } from "./progress.js";

interface ChangeInput {
  workflow_id: string;
  reason: string;
  agent_id?: string;
}

interface ReviseInput extends ChangeInput, Omit<PlanInput, "request_description"> {
  request_description?: string;
  steps?: string[];
}

/** Replaces the steps that have not begun: with the given ones, or else with those of a fresh plan. */
export async function reviseWorkflow(input: ReviseInput, context: Context): Promise<Progress> {
  const before = await readPlans(context, (state) => loadPlan(state, input.workflow_id));
  const request_description = input.request_description ?? before.ticket.row.description;
  const isReworded = input.request_description !== undefined;
  const fresh = {
    request_description,
    request_type: input.request_type ?? (isReworded ? undefined : before.row.request_type),
    complexity_hint: input.complexity_hint ?? (isReworded ? undefined : before.row.complexity),
  };
  const isRedrafted = isReworded || input.request_type !== undefined || input.complexity_hint !== undefined;
  const draft = input.steps && !isRedrafted ? undefined : await draftPlan(fresh, context);

  return changePlan(context, input.workflow_id, async ({ row, ticket }, ledger) => {
    refuseFinished(ticket);
    await attribute(ledger, input, context);
    const old = outlineOf(row);
    const base = draft?.outline ?? old;
    const begun = begunPhases(ticket).map(({ name }) => name);
    const known = [...base.definitions, ...old.definitions];
    const rest =
      input.steps?.map((text) => readStep(text, known)) ?? base.definitions.filter(({ name }) => !begun.includes(name));
    if (rest.length === 0) {
      const nextStep = "Give steps, or end the plan by skipping what is left.";
      throw new WorkloreError("nothing_to_revise", "Every step of the revised plan has already been taken.", nextStep);
    }
    const [twice] = repeated([...begun, ...rest.map(({ name }) => name)]);
    if (twice) {
      const nextStep = "List each step once, and leave out those that have begun.";
      throw new WorkloreError("invalid_phases", `The plan would have two steps named "${twice[0]}".`, nextStep);
    }
    const added = rest.filter(({ name }) => old.added.includes(name) || !known.some((each) => each.name === name));
    const outline: Outline = {
      ...base,
      definitions: [...old.definitions.filter(({ name }) => begun.includes(name)), ...rest],
      added: [...old.added.filter((name) => begun.includes(name)), ...added.map(({ name }) => name)],
    };
    replaceWaitingPhases(ledger, ticket, groundSteps({ ...outline, definitions: rest }).map(toPhase));
    row.outline = JSON.stringify(outline);
    if (draft) Object.assign(row, { request_type: draft.plan.request_type, complexity: draft.plan.complexity });
    if (draft && isReworded) {
      setColumns(ledger, ticket, { title: draft.plan.title.replace(/\s+/g, " "), description: request_description });
      row.predicted_files = JSON.stringify(draft.plan.files.map(({ file }) => file));
    }
    ledger.record("plan_revised", { ticket, details: { reason: input.reason } });
    await ledger.settle();
    return describeProgress(ledger, { row, ticket });
  });
}

export function abandonWorkflow(input: ChangeInput, context: Context): Promise<Progress> {
  return changePlan(context, input.workflow_id, async (plan, ledger) => {
    refuseFinished(plan.ticket);
    await identify(ledger, input, context);
    await changeStatus(ledger, plan.ticket, "cancelled", input.reason);
    await ledger.settle();
    return describeProgress(ledger, plan);
  });
}

/** `Name` keeps a step that the plan has; `Name: instructions` rewrites it, or makes a new one. */
function readStep(text: string, known: StepDefinition[]): StepDefinition {
  const [name = "", instructions] = text.split(/:\s+(.*)/s).map((part) => part.trim());
  const kept = known.find((each) => each.name.toLowerCase() === name.toLowerCase());
  const added = { name, role: "implementer", concerns: "targets", done_when: "Its result is recorded." } as const;
  return { ...(kept ?? added), instructions: instructions || kept?.instructions || name };
}

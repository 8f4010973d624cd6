import { WorkloreError } from "@worklore/kernel";
import type { WorkflowState } from "@worklore/workflow-core/ledger";
import { sum } from "../arithmetic.js";
import type { Draft } from "../plans/draft-plan.js";
import type { Outline } from "../plans/ground-steps.js";
import { closest, likenessTo } from "../search/likeness.js";
import type { PlanRow } from "../store/section.js";
import {
  changedFilesOf,
  loadPlan,
  outlineOf,
  type PlanHead,
  type StoredPlan,
  stepsTaken,
} from "../store/stored-plans.js";

export interface SimilarPlan extends StoredPlan {
  similarity: number;
}

const MAX_PATTERNS_READ = 5_000;
const MAX_SIMILAR = 30;
const LEAST_SIMILARITY = 0.2;
const WEIGHTS = { words: 0.75, files: 0.25, otherType: 0.6 };
/** By rating. An unrated plan was at least seen through, which puts it above a middling one. */
const OUTCOME_WEIGHTS = [0.8, 0.1, 0.3, 0.7, 1, 1.25];

export function outcomeWeight({ rating }: PlanRow): number {
  return OUTCOME_WEIGHTS[rating ?? 0] as number;
}

/** Those of the completed plans that resemble a request, in its words or in the files that it points to. */
export async function similarPlans(state: WorkflowState, draft: Draft, completed: PlanHead[]): Promise<SimilarPlan[]> {
  const all = completed.slice(0, MAX_PATTERNS_READ);
  const titles = all.map(({ title }) => title);
  const byWords = likenessTo(draft.request.text, titles);
  const similarities = all.map((each, index) =>
    similarityTo(draft, byWords[index] as number, changedFilesOf(each), each.request_type),
  );
  const similar: SimilarPlan[] = [];
  for (const { item, likeness } of closest(all, similarities, LEAST_SIMILARITY).slice(0, MAX_SIMILAR)) {
    similar.push({ ...(await loadPlan(state, item.id)), similarity: likeness });
  }
  return similar.filter(({ ticket }) => stepsTaken(ticket).length > 0);
}

/** From 0 to 1. Words count most; the same files add to that, and another type takes from it. */
export function similarityTo({ plan }: Draft, byWords: number, files: string[], type: string): number {
  const byFiles = sum(plan.files.map(({ file, score }) => (files.includes(file) ? score : 0)));
  return (WEIGHTS.words * byWords + WEIGHTS.files * byFiles) * (type === plan.request_type ? 1 : WEIGHTS.otherType);
}

/** The steps that a pattern really took, in its order, to be filled with the new request's code. */
export function adaptPattern({ row, ticket }: StoredPlan, fresh: Outline): Outline {
  const { definitions, added } = outlineOf(row);
  const taken = stepsTaken(ticket);
  if (taken.length === 0) {
    const nextStep = "Pass a pattern_id from get_workflow_suggestions, or none.";
    throw new WorkloreError("not_a_pattern", `Plan ${row.ticket_id} was not carried out.`, nextStep);
  }
  const steps = definitions.filter(({ name }) => taken.includes(name));
  return { ...fresh, definitions: steps.length > 0 ? steps : fresh.definitions, added };
}

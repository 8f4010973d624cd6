import { WorkloreError } from "@worklore/kernel";
import type { WorkflowState } from "@worklore/workflow-core/ledger";
import type { Draft } from "../plans/draft-plan.js";
import { closest, likenessTo, subjectTerms } from "../search/likeness.js";
import type { PlanRow } from "../store/section.js";
import { loadPlan, type Outline, outlineOf, type PlanHead, type StoredPlan } from "../store/stored-plans.js";

export interface SimilarPlan extends StoredPlan {
  similarity: number;
}

const MAX_PATTERNS_READ = 5_000;
const MAX_SIMILAR = 30;
const LEAST_SIMILARITY = 0.2;
/** By rating. An unrated plan was at least seen through, which puts it above a middling one. */
const OUTCOME_WEIGHTS = [0.8, 0.1, 0.3, 0.7, 1, 1.25];

export function outcomeWeight({ rating }: PlanRow): number {
  return OUTCOME_WEIGHTS[rating ?? 0] as number;
}

export function changedFilesOf({ changed_files }: Pick<PlanRow, "changed_files">): string[] {
  return JSON.parse(changed_files ?? "[]");
}

/** Those of the completed plans that resemble a request, in its words or in the files that it points to. */
export async function similarPlans(state: WorkflowState, draft: Draft, completed: PlanHead[]): Promise<SimilarPlan[]> {
  const all = completed.slice(0, MAX_PATTERNS_READ);
  const titles = all.map(({ title }) => subjectTerms(title));
  const byWords = likenessTo(subjectTerms(draft.request.text), titles);
  const similarities = all.map((each, index) =>
    similarityTo(draft, byWords[index] as number, changedFilesOf(each), each.request_type),
  );
  const similar: SimilarPlan[] = [];
  for (const { item, likeness } of closest(all, similarities, LEAST_SIMILARITY).slice(0, MAX_SIMILAR)) {
    similar.push({ ...(await loadPlan(state, item.id)), similarity: likeness });
  }
  return similar.filter(({ ticket }) => ticket.phases.some(({ status }) => status === "completed"));
}

/** From 0 to 1. Words count most; the same files add to that, and another type takes from it. */
export function similarityTo({ plan }: Draft, byWords: number, files: string[], type: string): number {
  const byFiles = plan.files.reduce((sum, { file, score }) => (files.includes(file) ? sum + score : sum), 0);
  return (0.75 * byWords + 0.25 * byFiles) * (type === plan.request_type ? 1 : 0.6);
}

/** The steps that a pattern really took, in its order, to be filled with the new request's code. */
export function adaptPattern({ row, ticket }: StoredPlan, draft: Draft): Pick<Outline, "definitions" | "added"> {
  const { definitions, added } = outlineOf(row);
  const taken = ticket.phases.filter(({ status }) => status === "completed").map(({ name }) => name);
  if (ticket.row.status !== "closed" || taken.length === 0) {
    const nextStep = "Pass a pattern_id from get_workflow_suggestions, or none.";
    throw new WorkloreError("not_a_pattern", `Plan ${row.ticket_id} was not carried out.`, nextStep);
  }
  const steps = definitions.filter(({ name }) => taken.includes(name));
  return { definitions: steps.length > 0 ? steps : draft.definitions, added };
}

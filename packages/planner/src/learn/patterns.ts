import { WorkloreError } from "@worklore/kernel";
import type { Draft } from "../plans/draft-plan.js";
import { closest, likenessTo, subjectTerms } from "../search/likeness.js";
import type { PlanRow } from "../store/section.js";
import { type Db, type Outline, outlineOf, type StoredPlan, selectPlans, withTickets } from "../store/stored-plans.js";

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

/** The completed plans that resemble a request, in its words or in the files that it points to. */
export async function similarPlans(db: Db, draft: Draft, type: string | undefined): Promise<SimilarPlan[]> {
  const completed = selectPlans(db).where("status", "=", "closed");
  const all = await (type === undefined ? completed : completed.where("request_type", "=", type))
    .select(["id", "title", "request_type", "changed_files"])
    .orderBy("sequence", "desc")
    .limit(MAX_PATTERNS_READ)
    .execute();
  const titles = all.map(({ title }) => subjectTerms(title));
  const byWords = likenessTo(subjectTerms(draft.request.text), titles);
  const similarities = all.map((each, index) =>
    similarityTo(draft, byWords[index] as number, changedFilesOf(each), each.request_type),
  );
  const similar = new Map(
    closest(all, similarities, LEAST_SIMILARITY)
      .slice(0, MAX_SIMILAR)
      .map(({ item, likeness }) => [item.id, likeness]),
  );
  if (similar.size === 0) return [];
  const rows = await db
    .selectFrom("plans")
    .selectAll()
    .where("ticket_id", "in", [...similar.keys()])
    .execute();
  return (await withTickets(db, rows))
    .filter(({ ticket }) => ticket.phases.some(({ status }) => status === "completed"))
    .map((plan) => ({ ...plan, similarity: similar.get(plan.row.ticket_id) as number }));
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

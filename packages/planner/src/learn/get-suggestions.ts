import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Context, type Page, type PageInput, pageWindow, toPage } from "@worklore/kernel";
import { rounded } from "../locate/locate-change.js";
import { readRequest } from "../locate/read-request.js";
import { type Draft, draftPlan, idsOf, type PlanInput, stepsAt } from "../plans/draft-plan.js";
import { groundSteps, type Step } from "../plans/ground-steps.js";
import { inferType } from "../plans/infer-type.js";
import { findTemplate, type StepDefinition } from "../plans/templates.js";
import { likenessTo, subjectTerms } from "../search/likeness.js";
import { type PastCommits, readPastCommits } from "../search/past-commits.js";
import { listPlans, loadPlans, readPlans } from "../store/stored-plans.js";
import { type Improvement, lessonsOf, stepImprovements } from "./improvements.js";
import { adaptPattern, changedFilesOf, outcomeWeight, similarityTo, similarPlans } from "./patterns.js";

export interface Suggestion {
  source: "plan" | "commit";
  /** A plan's id, which start_workflow takes, or a commit's sha. */
  pattern_id: string;
  title: string;
  request_type: string;
  date: string;
  similarity: number;
  /** The similarity, weighed by how the pattern turned out. */
  score: number;
  rating: number | null;
  /** The files that it changed, as far as they still exist. */
  files: string[];
  /** Its steps, filled with the code of the new request. */
  steps: Step[];
}

export interface Suggestions extends Page<Suggestion> {
  request_type: string;
  improvements: Improvement[];
}

type Pattern = Omit<Suggestion, "steps"> & { definitions: StepDefinition[] };

const DEFAULT_SUGGESTIONS = 3;
const MAX_FILES = 8;
const PLANS_FOR_HABITS = 50;
/** A commit says what changed but not how it went: it ranks below any plan that went tolerably. */
const COMMIT_WEIGHT = 0.5;
const LEAST_COMMIT_SIMILARITY = 0.12;

export async function getWorkflowSuggestions(input: PlanInput & PageInput, context: Context): Promise<Suggestions> {
  const { offset } = pageWindow(input);
  const draft = await draftPlan(input, context);
  const { plan, survey } = draft;
  const type = input.request_type === undefined ? undefined : plan.request_type;
  const { similar, ofType } = await readPlans(context, async (state) => {
    const completed = (await listPlans(state)).filter(({ status }) => status === "closed");
    const sameType = completed.filter(({ request_type }) => request_type === plan.request_type);
    return {
      similar: await similarPlans(state, draft, type === undefined ? completed : sameType),
      ofType: await loadPlans(state, sameType.slice(0, PLANS_FOR_HABITS)),
    };
  });
  const fromPlans = similar.map(
    (each): Pattern => ({
      source: "plan",
      pattern_id: each.row.ticket_id,
      title: each.ticket.row.title,
      request_type: each.row.request_type,
      date: each.ticket.row.finished_at?.slice(0, 10) ?? "",
      similarity: each.similarity,
      score: each.similarity * outcomeWeight(each.row),
      rating: each.row.rating,
      files: changedFilesOf(each.row),
      definitions: adaptPattern(each, draft).definitions,
    }),
  );
  const fromCommits = commitPatterns(draft, await readPastCommits(context));
  const patterns = [
    ...fromPlans,
    ...fromCommits.filter(({ request_type }) => (type ?? request_type) === request_type),
  ].sort((a, b) => b.score - a.score || b.date.localeCompare(a.date));
  const items = patterns.slice(offset, offset + (input.limit ?? DEFAULT_SUGGESTIONS)).map(
    ({ definitions, ...pattern }): Suggestion => ({
      ...pattern,
      similarity: rounded(pattern.similarity),
      score: rounded(pattern.score),
      files: pattern.files.filter((file) => existsSync(join(context.project.root, file))).slice(0, MAX_FILES),
      steps: groundSteps(definitions, survey, idsOf(plan)),
    }),
  );
  const planned = new Set([...plan.files.map(({ file }) => file), ...plan.steps.flatMap(({ files }) => files)]);
  return {
    ...toPage(items, patterns.length, input, 9_000),
    request_type: plan.request_type,
    improvements: [...stepImprovements(ofType, plan.request_type), ...lessonsOf(similar, planned)],
  };
}

function commitPatterns(draft: Draft, past: PastCommits): Pattern[] {
  const candidates = past.similar(draft.request.terms.title, 30).map(({ commit }) => commit);
  const reverted = new Set(candidates.map(({ subject }) => /^Revert "(.*)"/.exec(subject)?.[1]));
  const commits = candidates.filter(({ subject }) => !reverted.has(subject) && !/^revert\b/i.test(subject));
  const requests = commits.map(({ subject }) => readRequest(subject));
  const titles = requests.map(({ text }) => subjectTerms(text));
  const byWords = likenessTo(subjectTerms(draft.request.text), titles, (term) => past.rarityOf(term));
  return commits.flatMap(({ sha, subject, date, files }, index): Pattern[] => {
    const { type } = inferType(requests[index] as Draft["request"], draft.templates, past);
    const similarity = similarityTo(draft, byWords[index] as number, files, type);
    if (similarity < LEAST_COMMIT_SIMILARITY) return [];
    const definitions = stepsAt(findTemplate(draft.templates, type), draft.plan.complexity);
    const known = { source: "commit", pattern_id: sha, title: subject.slice(0, 200), request_type: type } as const;
    return [{ ...known, date, similarity, score: similarity * COMMIT_WEIGHT, rating: null, files, definitions }];
  });
}

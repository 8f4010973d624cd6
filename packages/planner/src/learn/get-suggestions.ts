import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Context, type Page, type PageInput, pageWindow, toPage } from "@worklore/kernel";
import { rounded } from "../arithmetic.js";
import { readRequest } from "../locate/read-request.js";
import { type Draft, draftPlan, type PlanInput, stepsAt } from "../plans/draft-plan.js";
import { groundSteps, type Step } from "../plans/ground-steps.js";
import { inferType } from "../plans/infer-type.js";
import { findTemplate, type StepDefinition } from "../plans/templates.js";
import { likenessTo } from "../search/likeness.js";
import { type PastCommits, readPastCommits } from "../search/past-commits.js";
import { changedFilesOf, listPlans, loadPlans, readPlans } from "../store/stored-plans.js";
import { type Improvement, lessonsOf, stepImprovements } from "./improvements.js";
import { adaptPattern, outcomeWeight, type SimilarPlan, similarityTo, similarPlans } from "./patterns.js";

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
const COMMITS_COMPARED = 30;
const PAGE_CHARACTERS = 9_000;
/** A commit says what changed but not how it went: it ranks below any plan that went tolerably. */
const COMMIT_WEIGHT = 0.5;
const LEAST_COMMIT_SIMILARITY = 0.12;

export async function getWorkflowSuggestions(input: PlanInput & PageInput, context: Context): Promise<Suggestions> {
  const { offset } = pageWindow(input);
  const draft = await draftPlan(input, context);
  const { plan, outline } = draft;
  const type = input.request_type === undefined ? undefined : plan.request_type;
  const { similar, ofType } = await readPlans(context, async (state) => {
    const completed = (await listPlans(state)).filter(({ status }) => status === "closed");
    const sameType = completed.filter(({ request_type }) => request_type === plan.request_type);
    return {
      similar: await similarPlans(state, draft, type === undefined ? completed : sameType),
      ofType: await loadPlans(state, sameType.slice(0, PLANS_FOR_HABITS)),
    };
  });
  const commits = commitPatterns(draft, await readPastCommits(context));
  const patterns = [...similar.map((each) => planPattern(each, draft)), ...commits]
    .filter(({ request_type }) => type === undefined || request_type === type)
    .sort((a, b) => b.score - a.score || b.date.localeCompare(a.date));
  const window = patterns.slice(offset, offset + (input.limit ?? DEFAULT_SUGGESTIONS));
  const items = window.map(({ definitions, ...pattern }) => ({
    ...pattern,
    similarity: rounded(pattern.similarity),
    score: rounded(pattern.score),
    files: pattern.files.filter((file) => existsSync(join(context.project.root, file))).slice(0, MAX_FILES),
    steps: groundSteps({ ...outline, definitions }),
  }));
  const planned = new Set([...plan.files.map(({ file }) => file), ...plan.steps.flatMap(({ files }) => files)]);
  return {
    ...toPage(items, patterns.length, input, PAGE_CHARACTERS),
    request_type: plan.request_type,
    improvements: [...stepImprovements(ofType, plan.request_type), ...lessonsOf(similar, planned)],
  };
}

function planPattern({ row, ticket, similarity }: SimilarPlan, { outline }: Draft): Pattern {
  return {
    source: "plan",
    pattern_id: row.ticket_id,
    title: ticket.row.title,
    request_type: row.request_type,
    date: ticket.row.finished_at?.slice(0, 10) ?? "",
    similarity,
    score: similarity * outcomeWeight(row),
    rating: row.rating,
    files: changedFilesOf(row),
    definitions: adaptPattern({ row, ticket }, outline).definitions,
  };
}

function commitPatterns(draft: Draft, past: PastCommits): Pattern[] {
  const candidates = past.similar(draft.request.terms.title, COMMITS_COMPARED).map(({ commit }) => commit);
  const reverted = new Set(candidates.map(({ subject }) => /^Revert "(.*)"/.exec(subject)?.[1]));
  const commits = candidates.filter(({ subject }) => !reverted.has(subject) && !/^revert\b/i.test(subject));
  const requests = commits.map(({ subject }) => readRequest(subject));
  const titles = requests.map(({ text }) => text);
  const byWords = likenessTo(draft.request.text, titles, (term) => past.rarityOf(term));
  return commits.flatMap(({ sha, subject, date, files }, index): Pattern[] => {
    const { type } = inferType(requests[index] as Draft["request"], draft.templates, past);
    const similarity = similarityTo(draft, byWords[index] as number, files, type);
    if (similarity < LEAST_COMMIT_SIMILARITY) return [];
    const definitions = stepsAt(findTemplate(draft.templates, type), draft.plan.complexity);
    const known = { source: "commit", pattern_id: sha, title: subject.slice(0, 200), request_type: type } as const;
    return [{ ...known, date, similarity, score: similarity * COMMIT_WEIGHT, rating: null, files, definitions }];
  });
}

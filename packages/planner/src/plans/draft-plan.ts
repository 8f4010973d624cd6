import { scanOnce } from "@worklore/ast-graph/engine";
import type { Context } from "@worklore/kernel";
import type { Confidence, LocatedFile } from "../locate/locate-change.js";
import { withRanking } from "../locate/rank-files.js";
import { type Request, readRequest } from "../locate/read-request.js";
import { groundSteps, type Outline, type Step } from "./ground-steps.js";
import { type InferredType, inferType } from "./infer-type.js";
import { type Precedent, recallPrecedent } from "./recall-precedent.js";
import { type Ground, type Survey, surveyCode } from "./survey-code.js";
import { findTemplate, readTemplates, type StepDefinition, type Template } from "./templates.js";

export interface PlanInput {
  request_description: string;
  request_type?: string;
  complexity_hint?: number;
}

export interface Plan extends Precedent {
  title: string;
  request_type: string;
  type_basis: string;
  /** From 1 to 10. */
  complexity: number;
  confidence: Confidence;
  /** Where the evidence is weak. */
  caveats: string[];
  steps: Step[];
  files: LocatedFile[];
  tests: Ground["tests"];
  /** Code that may already do the job. */
  existing_code: Survey["existing"];
}

/** A plan, with what is needed to give it other steps. */
export interface Draft {
  plan: Plan;
  request: Request;
  outline: Outline;
  templates: Template[];
}

export async function analyzeWorkflowRequest(input: PlanInput, context: Context): Promise<Plan> {
  return (await draftPlan(input, context)).plan;
}

export async function draftPlan(input: PlanInput, context: Context): Promise<Draft> {
  scanOnce(context);
  const templates = await readTemplates(context);
  const given = input.request_type === undefined ? undefined : findTemplate(templates, input.request_type);
  const request = readRequest(input.request_description);
  const { survey, inferred } = await withRanking(context, request, (ranking) => ({
    survey: surveyCode(ranking),
    inferred: given
      ? { type: given.type, basis: "given", isGuess: false }
      : inferType(request, templates, ranking.past),
  }));
  const { ground } = survey;
  const template = findTemplate(templates, inferred.type);
  const precedent = await recallPrecedent(context, request, ground.targets);
  const complexity = input.complexity_hint ?? estimateComplexity(request, survey, precedent);
  const { decisions, more_decisions, rejected_approaches } = precedent;
  const definitions = stepsAt(template, complexity);
  const outline = { definitions, added: [], ground, decisions, more_decisions, rejected_approaches };
  const plan: Plan = {
    title: request.text || input.request_description.trim().slice(0, 200),
    request_type: template.type,
    type_basis: inferred.basis,
    complexity,
    confidence: survey.confidence,
    caveats: caveatsOf(survey, inferred),
    steps: groundSteps(outline),
    files: survey.files,
    tests: ground.tests,
    existing_code: template.checks_existing ? survey.existing : [],
    ...precedent,
  };
  return { plan, request, outline, templates };
}

export function stepsAt({ steps }: Template, complexity: number): StepDefinition[] {
  return steps.filter(({ from_complexity = 1 }) => from_complexity <= complexity);
}

/** Grows with the files in play, the code that depends on them, the decisions to keep and the length of the request. */
function estimateComplexity({ detail }: Request, { ground, reach }: Survey, { decisions }: Precedent): number {
  const sum =
    1 + 0.7 * ground.targets.length + Math.log2(1 + reach) / 2 + Math.min(1.5, decisions.length / 2) + 1.5 * detail;
  return Math.min(10, Math.round(sum));
}

function caveatsOf({ files, confidence, ground }: Survey, { type, isGuess }: InferredType): string[] {
  const hint = "a file, a symbol or an error message";
  const isWeak = files.length > 0 && confidence === "weak";
  return [
    files.length === 0 && `Nothing in the repository matches the request. Name ${hint}.`,
    isWeak && `The evidence for these files is weak. Check them first, or name ${hint}.`,
    ground.targets.length > 0 && ground.tests.length === 0 && "No test was found that reaches this code.",
    isGuess && `The type ${type} is a guess.`,
  ].filter((caveat) => caveat !== false);
}

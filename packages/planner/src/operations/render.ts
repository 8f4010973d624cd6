import { shortName } from "@worklore/ast-graph";
import { count, joinLines, renderPage, section } from "@worklore/kernel";
import type { Progress } from "../guide/progress.js";
import type { PlanMetrics, WorkflowMetrics } from "../learn/get-metrics.js";
import type { Suggestion, Suggestions } from "../learn/get-suggestions.js";
import type { LocatedFile, Location } from "../locate/locate-change.js";
import type { Plan } from "../plans/draft-plan.js";
import type { Step } from "../plans/ground-steps.js";
import type { BindingDecision } from "../plans/recall-precedent.js";
import type { TestToRun } from "../plans/survey-code.js";

const percent = (share: number | null): string => (share === null ? "n/a" : `${Math.round(share * 100)}%`);
/** Further lines are indented, so that stored text cannot pass for a heading of the reply. */
const item = (text: string): string => `- ${text.replaceAll("\n", "\n  ")}`;
const LEAST_FOR_SYMBOLS = 0.03;
const CHANGED_FILES_SHOWN = 20;

function renderFile({ file, score, evidence, symbols }: LocatedFile): string {
  return joinLines(
    `${file} (${score < 0.01 ? "<1%" : percent(score)}): ${evidence.join("; ")}`,
    score >= LEAST_FOR_SYMBOLS &&
      symbols.map((symbol) => `  :${symbol.line} ${shortName(symbol.qualified_name, file)}: ${symbol.evidence[0]}`),
  );
}

export function renderLocation(location: Location): string {
  return joinLines(
    location.total > 0 && location.confidence === "weak" && "The evidence is weak: check these before relying on them.",
    renderPage(location, renderFile, "Nothing matches. Name a file, a symbol or an error message."),
  );
}

function renderStep({ step_id, name, role, instructions, done_when }: Step): string {
  return `${step_id}. ${name} (${role}): ${instructions}\n   Done when: ${done_when}`;
}

function renderDecision({ id, title, reason, source_file, line, gist }: BindingDecision): string {
  return `${id} ${title} (${reason}; ${source_file ? `${source_file}:${line}` : "not in this register yet"}): ${gist}`;
}

function renderPrecedent({ decisions, more_decisions, rejected_approaches }: Plan | Progress): string {
  return joinLines(
    section("Decisions that bind it", decisions, renderDecision),
    more_decisions > 0 && `and ${more_decisions} more: check_change with the request and these files lists all.`,
    section("Already rejected", rejected_approaches, ({ text, source }) => `${text} (${source})`),
  );
}

function renderTest({ file, tests, reason }: TestToRun): string {
  return `${file}: ${reason}${tests.length > 0 ? ` (${tests.join(", ")})` : ""}`;
}

export function renderPlan(plan: Plan): string {
  return joinLines(
    `${plan.request_type}, complexity ${plan.complexity} of 10, ${plan.confidence} evidence: ${plan.title}`,
    plan.type_basis !== "given" && `The type was inferred (${plan.type_basis}); request_type overrides it.`,
    section("Caution", plan.caveats),
    plan.steps.map(renderStep),
    renderPrecedent(plan),
    section("May already do the job", [
      ...plan.existing_code.map(
        (code) => `${code.file}:${code.line} ${code.qualified_name}${code.summary ? `: ${code.summary}` : ""}`,
      ),
      ...plan.finished_tickets.map(({ id, title }) => `${id} (done) ${title}`),
      ...plan.open_tickets.map(({ id, title }) => `${id} (unfinished) ${title}`),
    ]),
    section("Files", plan.files, (file) => renderFile({ ...file, symbols: [] })),
    section("Tests to run", plan.tests, renderTest),
  );
}

export function renderProgress(progress: Progress): string {
  const { workflow_id, title, status, steps, steps_over, next_step, context, changed_files, rating } = progress;
  return joinLines(
    `Plan ${workflow_id} is ${status.replace("_", " ")}, ${steps_over} of ${steps.length} steps over: ${title}`,
    steps.map((step) => `${step.step_id}. ${step.name} [${step.status}]`).join("; "),
    next_step ? [`Next: ${renderStep(next_step)}`, renderPrecedent(progress)] : [],
    changed_files !== null && `Changed: ${changed_files.slice(0, CHANGED_FILES_SHOWN).join(", ") || "nothing"}`,
    !next_step && (rating ? `Rated ${rating} of 5.` : "It can be rated with `worklore record-workflow-feedback`."),
    section("Context so far", context.entries, ({ source, text }) => `${source}: ${text}`),
    context.left_out > 0 && `(${count(context.left_out, "entry", "entries")} left out; raise budget to see more)`,
  );
}

function renderSuggestion({ source, pattern_id, title, date, similarity, rating, files, steps }: Suggestion): string {
  const rated = rating ? `, rated ${rating}` : "";
  return joinLines(
    `${source} ${pattern_id.slice(0, 12)} (${date}, ${percent(similarity)} alike${rated}): ${title}`,
    files.length > 0 && `  Changed: ${files.join(", ")}`,
    steps.map((step) => `  ${step.step_id}. ${step.name}: ${step.instructions}`),
  );
}

export function renderSuggestions(suggestions: Suggestions): string {
  const whenEmpty = "No plan or commit resembles the request. analyze_workflow_request plans it from the code.";
  return joinLines(
    `Type: ${suggestions.request_type}`,
    renderPage(suggestions, renderSuggestion, whenEmpty),
    section("Improvements", suggestions.improvements, ({ text }) => text),
  );
}

function renderFigures({ predictions, started, completed, abandoned, in_progress, ...plans }: PlanMetrics): string {
  const { first_right, any_right, precision, recall } = predictions;
  const accuracy = `precision ${percent(precision)}, recall ${percent(recall)}`;
  const figures = [
    `${count(started, "plan")}: ${completed} completed, ${abandoned} abandoned, ${in_progress} in progress`,
    `completion rate ${percent(plans.completion_rate)}`,
    plans.average_minutes !== null && `${plans.average_minutes.toFixed(1)} minutes on average`,
    plans.rated > 0 && `rating ${plans.average_rating?.toFixed(1)} from ${plans.rated}`,
    plans.minutes_saved !== 0 && `${plans.minutes_saved} minutes saved`,
    predictions.plans > 0 &&
      `first predicted file right ${percent(first_right)}, any ${percent(any_right)} (${accuracy})`,
  ];
  return figures.filter(Boolean).join("; ");
}

export function renderMetrics(metrics: WorkflowMetrics): string {
  if (metrics.started === 0) return "No plan has been started.";
  return joinLines(
    renderFigures(metrics),
    metrics.by_type.map((each) => item(`${each.request_type}, ${renderFigures(each)}`)),
  );
}

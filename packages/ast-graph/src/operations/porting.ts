import { asPath, defineOperation, joinLines, pageFields, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import type { Placed } from "../porting/class-facts.js";
import type { Comparison, Lone } from "../porting/compare/compare.js";
import type {
  ClassRating,
  Coverage,
  DeepComparison,
  MethodRating,
  PortStep,
  Rating,
} from "../porting/compare/deep-compare.js";
import type { DependencyDifference } from "../porting/compare/modules.js";
import { PORT_STATUSES } from "../porting/compare/statuses.js";
import { renderCounts, section, symbolFields } from "./rendering.js";

const CODEBASE = "a folder, or an output of serialize";

const sidesFields = () => ({
  source: asPath(z.string().min(1).describe(`The original: ${CODEBASE}`)),
  target: asPath(z.string().optional().describe("The port, likewise (default: this checkout)")),
  mapping: asPath(z.string().optional().describe("A mapping file: class pairs, module map, tier_assignments")),
  skip_tests: z.boolean().optional().describe("Leave out test files"),
  ...worktreeField,
});

const sourceField = () => z.string().optional().describe(`Read ${CODEBASE} (default: this checkout)`);

export const scopeFields = () => ({
  ...symbolFields,
  source: asPath(sourceField()),
  target: asPath(z.string().optional().describe("The other codebase, to find the counterpart in")),
  mapping: asPath(z.string().optional().describe("A mapping file that names the counterpart")),
  neo4j_project: z.string().optional().describe("Read this project in Neo4j instead"),
});

export const compareOperation = defineOperation({
  name: "compare",
  summary: "Compare two codebases, in any languages: their totals, and what only one of them has.",
  toolset: "porting",
  effect: "read",
  input: () => z.object({ ...sidesFields(), ...pageFields }),
  load: async () => (await import("../porting/compare/compare.js")).compare,
  render: ({ source, target, only_in_source, only_in_target }) => {
    const totals = ({ name, ...counts }: Comparison["source"]): string => `${name}: ${renderCounts(counts)}`;
    const lone = (item: Lone): string => `${item.kind} ${place(item)}`;
    const lists = joinLines(
      section("Only in the source", only_in_source, lone),
      section("Only in the target", only_in_target, lone),
    );
    return joinLines(
      `Source ${totals(source)}`,
      `Target ${totals(target)}`,
      lists || "Both have the same definitions.",
    );
  },
});

export const deepCompareOperation = defineOperation({
  name: "deep_compare",
  summary:
    "Rate how far each class and method is ported. Also gives coverage, import translation and an order to port in.",
  toolset: "porting",
  effect: "read",
  input: () =>
    z.object({
      ...sidesFields(),
      status: z.array(z.enum(PORT_STATUSES)).optional().describe("List only these"),
      filter: z.string().optional().describe("List only this class, module, package or path"),
      ...pageFields,
    }),
  load: async () => (await import("../porting/compare/deep-compare.js")).deepCompare,
  render: renderDeepComparison,
});

export const buildContextOperation = defineOperation({
  name: "build_context",
  summary:
    "Describe a class as prompt text: constructor, members, services, validators, exceptions, environment, counterpart.",
  toolset: "porting",
  effect: "read",
  input: () =>
    z.object({ ...scopeFields(), budget: z.int().min(100).max(100_000).default(2_000).describe("Most tokens") }),
  load: async () => (await import("../porting/context/build-context.js")).buildContext,
  render: ({ text }) => text,
});

export const drawDiagramOperation = defineOperation({
  name: "draw_diagram",
  summary: "Draw classes, or the imports between modules, as Mermaid.",
  toolset: "porting",
  effect: "read",
  input: () =>
    z.object({
      kind: z.enum(["class", "dependency"]).default("class"),
      filter: z.array(z.string().min(1)).optional().describe("Classes, modules, packages or paths"),
      source: asPath(sourceField()),
      limit: z.int().min(1).max(1_000).optional().describe("Most classes or modules (default: up to 25)"),
      ...worktreeField,
    }),
  load: async () => (await import("../porting/context/draw-diagram.js")).drawDiagram,
  render({ mermaid, shown, total }) {
    if (total === 0) return "Nothing matches.";
    return joinLines(mermaid, shown < total && `%% ${shown} of ${total}: narrow the filter, or raise limit`);
  },
});

const place = ({ qualified_name, file, line }: Placed): string => `${qualified_name} ${file}:${line}`;
const share = ({ ported, total, percent }: Coverage): string => `${ported} of ${total} (${percent}%)`;
const pair = ({ status, source, target }: Rating): string =>
  `${status}: ${[source, target].flatMap((side) => (side ? place(side) : [])).join(" -> ")}`;
const renderReason = ({ reason }: MethodRating): string => (reason ? ` (${reason})` : "");

function listSome(items: string[], most: number): string {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}

function renderClass(rating: ClassRating, most: number): string {
  if (!rating.matched_by) return pair(rating);
  const open = rating.methods
    .filter(({ status }) => status !== "ported")
    .map((method) => `${(method.source ?? method.target)?.name} ${method.status}${renderReason(method)}`);
  return joinLines(
    `${pair(rating)}, by ${rating.matched_by}`,
    open.length > 0 && `  ${listSome(open, most)}`,
    rating.missing_fields.length > 0 && `  lacks fields: ${listSome(rating.missing_fields, most)}`,
  );
}

function renderDeepComparison(result: DeepComparison): string {
  const { complexity, classes, unmatched_mappings: unmatched } = result;
  const tiers = result.coverage_by_tier.some(({ tier }) => tier !== null) ? result.coverage_by_tier : [];
  const statuses = Object.entries(result.statuses).map(([status, amount]) => `${amount} ${status}`);
  // A short list has room for all that each class lacks.
  const membersListed = classes.total > 3 ? 4 : 100;
  return joinLines(
    `${result.source} -> ${result.target}: ${share(result.coverage)} methods and functions are ported.`,
    `Classes: ${statuses.join(", ")}.`,
    `Complexity: ${complexity.source} in the source, ${complexity.target} in the target, ${complexity.remaining} still to port.`,
    unmatched.length > 0 && `The mapping names what is not there: ${listSome(unmatched, 5)}.`,
    tiers.map((each) => `Tier ${each.tier ?? "unassigned"}: ${share(each)}`),
    section("Packages", result.coverage_by_package, (each) => `${each.package}: ${share(each)}`),
    section("Classes", classes, (rating) => renderClass(rating, membersListed)),
    section("Functions", result.functions, (rating) => pair(rating) + renderReason(rating)),
    section("Order to port in", result.port_order, renderPortStep),
    section("Imports", result.imports, ({ source, target }) => `${source} -> ${target ?? "nothing yet"}`),
    section("Dependencies", result.dependency_differences, renderDifference),
  );
}

function renderPortStep({ qualified_name, status, complexity, after }: PortStep): string {
  return `${qualified_name} (${status}, complexity ${complexity})${after.length > 0 ? ` after ${listSome(after, 2)}` : ""}`;
}

function renderDifference({ only_in, module, depends_on }: DependencyDifference): string {
  return `only in the ${only_in}: ${module ? `${module} imports` : "library"} ${depends_on}`;
}

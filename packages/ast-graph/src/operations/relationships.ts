import { count, defineOperation, joinLines, pageFields, renderPage, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import type { Dependency } from "../queries/get-dependencies.js";
import type { Dependent } from "../reach/dependents.js";
import { renderCallers, renderPossible } from "./render-callers.js";
import { renderTests } from "./render-tests.js";
import { renderBound, renderNames, renderSubject, renderSymbol, section, symbolFields } from "./rendering.js";

const depth = z.int().min(1).max(100).default(3).describe("How many steps of dependents to list");

function renderDependent(dependent: Dependent): string {
  return `[${dependent.depth}] ${dependent.link}: ${renderSymbol(dependent)}`;
}

export const findCallersOperation = defineOperation({
  name: "find_callers",
  summary:
    "Every use of a function, type, field or route (GET /path). Use it in place of grep; it says when there may be more.",
  toolset: "graph",
  effect: "read",
  input: () =>
    z.object({
      ...symbolFields,
      possible: z.boolean().default(false).describe("List the possible callers instead"),
      ...pageFields,
    }),
  load: async () => (await import("../queries/find-callers.js")).findCallers,
  render: renderCallers,
});

export const findCalleesOperation = defineOperation({
  name: "find_callees",
  summary: "What a function calls, in the project and in libraries. Use it to follow a flow.",
  toolset: "graph",
  effect: "read",
  input: () => z.object({ ...symbolFields, ...pageFields }),
  load: async () => (await import("../queries/find-callees.js")).findCallees,
  render: (callees) =>
    joinLines(
      renderSubject(callees.symbol, " calls:"),
      renderPage(
        callees,
        (callee) => `${renderSymbol(callee)}, at ${callee.called_at.join(", ")}`,
        "nothing that is known to be the project's",
      ),
      renderNames("Library", callees.library),
      renderNames("Through values", callees.indirect),
      renderNames("Unresolved", callees.unresolved),
    ),
});

export const getImpactOperation = defineOperation({
  name: "get_impact",
  summary:
    "What may break if a symbol changes: callers, users, overrides and subtypes, step by step, and their tests. Use it before an edit.",
  toolset: "graph",
  effect: "read",
  input: () => z.object({ ...symbolFields, depth, ...pageFields }),
  load: async () => (await import("../queries/get-impact.js")).getImpact,
  render: (impact) =>
    joinLines(
      renderSubject(impact.symbol, `: ${count(impact.total, "dependent")} in ${count(impact.file_count, "file")}`),
      section("By distance", impact, renderDependent),
      renderPossible(impact.possible),
      renderTests({ ...impact, tests: { ...impact.tests, next_cursor: null } }),
      renderBound(impact),
    ),
});

export const getDiffImpactOperation = defineOperation({
  name: "get_diff_impact",
  summary:
    "The symbols that a diff changes, what depends on them and the tests to run. By default, all uncommitted work.",
  toolset: "graph-extras",
  effect: "read",
  input: () =>
    z.object({
      staged: z.boolean().default(false).describe("Only what is staged"),
      range: z.string().min(1).optional().describe("A git range such as main...HEAD"),
      depth,
      ...pageFields,
      ...worktreeField,
    }),
  load: async () => (await import("../queries/get-diff-impact.js")).getDiffImpact,
  render(impact) {
    if (impact.files.total === 0) return "Nothing has changed.";
    return joinLines(
      `${count(impact.changed.total, "symbol")} changed in ${count(impact.files.total, "file")}.`,
      section("Changed", impact.changed, (symbol) => `${symbol.change}: ${renderSymbol(symbol)}`),
      section("Dependents", impact.dependents, renderDependent),
      renderPossible(impact.possible),
      impact.is_inert ? "Only comments, layout or prose changed, so no test needs to run." : renderTests(impact),
      renderBound(impact),
    );
  },
});

export const getHierarchyOperation = defineOperation({
  name: "get_hierarchy",
  summary: "A type's bases and subtypes, or what a method overrides and what overrides it.",
  toolset: "graph-extras",
  effect: "read",
  input: () => z.object({ ...symbolFields, ...pageFields }),
  load: async () => (await import("../queries/get-hierarchy.js")).getHierarchy,
  render: (hierarchy) =>
    joinLines(
      renderSubject(hierarchy.symbol),
      renderPage(
        hierarchy,
        (each) => `[${each.depth}] ${each.relation.replace("_", " ")}: ${renderSymbol(each)}`,
        "It has no relatives in the project.",
      ),
      renderNames("Bases outside the project", hierarchy.outside_bases),
    ),
});

export const getDependenciesOperation = defineOperation({
  name: "get_dependencies",
  summary:
    "What a module or package imports and what imports it, with import cycles. With neither given, the whole repository's.",
  toolset: "graph-extras",
  effect: "read",
  input: () =>
    z.object({
      module: z.string().min(1).optional().describe("A file's path or qualified name"),
      package: z.string().min(1).optional().describe("A package's name"),
      level: z.enum(["package", "module"]).default("package").describe("For the whole repository"),
      direction: z.enum(["both", "dependencies", "dependents"]).default("both").describe("Which way to look"),
      ...pageFields,
      ...worktreeField,
    }),
  load: async () => (await import("../queries/get-dependencies.js")).getDependencies,
  render({ level, cycles, ...page }) {
    const renderDependency = ({ from, to, is_library, imports, file, line }: Dependency): string => {
      const place = level === "module" ? `line ${line}` : `${count(imports, "import")} such as ${file}:${line}`;
      return `${from} -> ${to}${is_library ? " (library)" : ""}, ${place}`;
    };
    return joinLines(
      renderPage(page, renderDependency, `No ${level} depends on another here.`),
      section("Cycles", cycles, ({ path, size }) => `${path.join(" -> ")} (among ${size})`) || "No cycles.",
    );
  },
});

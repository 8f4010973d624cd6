import { asPath, count, defineOperation, joinLines, pageFields, renderPage, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import { SYMBOL_KINDS } from "../facts/outline.js";
import { SLOTS, type Slot, STATEMENT_TYPES, type Statement } from "../facts/statements.js";
import type { FoundStatement } from "../queries/find-statements.js";
import type { OutlineEntry } from "../queries/get-outline.js";
import type { MapEntry } from "../queries/get-package-map.js";
import {
  renderNames,
  renderProblem,
  renderSubject,
  renderSymbol,
  renderTotals,
  renderUnread,
  section,
  symbolFields,
} from "./rendering.js";

const pathFilter = z.string().optional().describe("Only in this file or folder");

export const getOverviewOperation = defineOperation({
  name: "get_overview",
  summary: "Languages, packages and most used code of the repository. Start here in an unfamiliar one.",
  toolset: "graph",
  effect: "read",
  input: () => z.object({ ...pageFields, ...worktreeField }),
  load: async () => (await import("../queries/get-overview.js")).getOverview,
  render(overview) {
    const { calls, problems, most_used } = overview;
    if (overview.files === 0 && problems.total === 0)
      return joinLines(
        `${overview.root} has no source files in a language that Worklore reads.`,
        renderUnread(overview.unread),
      );
    const languages = overview.languages.map(({ language, lines }) => `${language} (${count(lines, "line")})`);
    return joinLines(
      `${overview.name}: ${renderTotals(overview)}`,
      `Languages: ${languages.join(", ")}`,
      renderUnread(overview.unread),
      `Calls: ${calls.resolved} resolved, ${calls.library} into libraries, ${calls.indirect} through values, ${calls.unresolved} unresolved`,
      section("Packages", overview.packages, (each) => `${each.name}: ${renderTotals(each)}`),
      most_used.length > 0 && "Most used:",
      most_used.map((symbol) => `  ${renderSymbol(symbol)}, from ${count(symbol.calling_files, "file")}`),
      section("Not read in full", { ...problems, next_cursor: null }, renderProblem),
      problems.next_cursor && `  (${problems.total} in all; index lists them)`,
    );
  },
});

export const searchSymbolsOperation = defineOperation({
  name: "search_symbols",
  summary:
    "Find definitions by part of a name, by its words, or by words of their docs. Use it before writing something that may exist.",
  toolset: "graph",
  effect: "read",
  input: () =>
    z.object({
      query: z.string().trim().min(1).max(2_000).describe("A name, part of one, or a few words"),
      kind: z.array(z.enum(SYMBOL_KINDS)).optional().describe("Only these kinds"),
      path: asPath(pathFilter),
      ...pageFields,
      ...worktreeField,
    }),
  load: async () => (await import("../queries/search-symbols.js")).searchSymbols,
  render: (page) =>
    renderPage(page, (hit) => renderSymbol(hit) + (hit.summary ? ` - ${hit.summary}` : ""), "No symbol matches."),
});

export const getOutlineOperation = defineOperation({
  name: "get_outline",
  summary:
    "The definitions in a file with their signatures and lines, or the modules in a folder. Cheaper than reading the file.",
  toolset: "graph",
  effect: "read",
  input: () =>
    z.object({
      path: asPath(z.string().describe("A file or folder, from the project's root")),
      ...pageFields,
      ...worktreeField,
    }),
  load: async () => (await import("../queries/get-outline.js")).getOutline,
  render: ({ path, parse_error, ...page }) =>
    joinLines(
      path,
      renderPage(page, renderOutlineEntry, parse_error ? "No definition could be read." : "It defines nothing."),
      parse_error && `Some may be missing, from line ${parse_error.line}: ${parse_error.message}`,
    ),
});

function renderOutlineEntry({ file, depth, line, end_line, signature, kind, name }: OutlineEntry): string {
  if (file) return `${file} (${count(end_line, "line")})`;
  const lines = end_line > line ? `${line}-${end_line}` : line;
  return `${"  ".repeat(depth)}${lines} ${signature ?? `${kind} ${name}`}`;
}

export const getSymbolOperation = defineOperation({
  name: "get_symbol",
  summary: "Read one definition in place of its file: signature, docs, members and, on request, source or statements.",
  toolset: "graph",
  effect: "read",
  input: () =>
    z.object({
      ...symbolFields,
      source: z.boolean().default(false).describe("Add its source"),
      statements: z.boolean().default(false).describe("Add its statement tree"),
      from_line: z.int().min(1).optional().describe("Continue a long source here"),
      ...pageFields,
    }),
  load: async () => (await import("../queries/get-symbol.js")).getSymbol,
  render({ source, statements, ...symbol }) {
    const declaration = joinLines(
      symbol.decorators?.map((name) => `@${name}`),
      symbol.signature ?? [symbol.type, symbol.value].filter(Boolean).join(" = "),
      symbol.docstring,
    );
    return joinLines(
      renderSubject(symbol, `-${symbol.end_line}`),
      !source && declaration,
      symbol.other_definitions.map(({ file, line, signature = "" }) => `Also at ${file}:${line} ${signature}`),
      renderNames("Members", symbol.members),
      source?.text.split("\n").map((text, index) => `${source.line + index}\t${text}`),
      source?.next_line ? `(continues; from_line: ${source.next_line})` : "",
      statements?.items.flatMap((statement) => renderTree(statement)),
      statements?.next_cursor && `(${statements.total} statements; next cursor: ${statements.next_cursor})`,
    );
  },
});

const SLOT_LABELS: Partial<Record<Slot, string>> = { orelse: "else: ", finalbody: "finally: " };

function renderTree(statement: Statement, label = ""): string[] {
  const inside = SLOTS.flatMap((slot) => statement[slot]?.flatMap((each) => renderTree(each, SLOT_LABELS[slot])) ?? []);
  return [`${statement.line}\t${"  ".repeat(statement.depth)}${label}${renderStatement(statement)}`, ...inside];
}

function renderStatement(statement: Omit<FoundStatement, "symbol" | "file">): string {
  const { type = "(empty body)", test, subject, exception, items, names, name, target, op, value } = statement;
  const operator = op ?? (type.endsWith("For") ? "in" : "=");
  const assigned = target !== undefined && value !== undefined ? `${target} ${operator}` : target;
  const listed = (items ?? names)?.join(", ");
  return [type, assigned, test ?? subject ?? exception, listed, name && `as ${name}`, value].filter(Boolean).join(" ");
}

export const findStatementsOperation = defineOperation({
  name: "find_statements",
  summary: "Find statements by structure, such as every handler of ImportError or every body that is only a stub.",
  toolset: "graph-extras",
  effect: "read",
  input: () =>
    z.object({
      type: z.array(z.enum(STATEMENT_TYPES)).optional().describe("Statement types"),
      exception: z.string().optional().describe("Exception caught or raised"),
      func: z.string().optional().describe("Function that the statement's value calls"),
      contains: z.string().optional().describe("Text in any of its fields"),
      stub: z.boolean().default(false).describe("Only bodies that are stubs"),
      ...symbolFields,
      symbol: symbolFields.symbol.optional().describe("Only inside this symbol"),
      path: asPath(pathFilter),
      ...pageFields,
    }),
  load: async () => (await import("../queries/find-statements.js")).findStatements,
  render: (page) =>
    renderPage(
      page,
      (hit) => `${hit.file}:${hit.line} ${hit.symbol}: ${renderStatement(hit)}`,
      "No statement matches.",
    ),
});

export const getPackageMapOperation = defineOperation({
  name: "get_package_map",
  summary: "The subfolders and files of a folder, largest first, with how often each imports the others.",
  toolset: "graph-extras",
  effect: "read",
  input: () =>
    z.object({
      path: asPath(z.string().default("").describe("A folder, from the project's root")),
      tests: z.boolean().default(false).describe("Count test files too"),
      ...pageFields,
      ...worktreeField,
    }),
  load: async () => (await import("../queries/get-package-map.js")).getPackageMap,
  render: (map) => renderPage(map, renderMapEntry, "No source files."),
});

function renderMapEntry({ path, is_folder, files, lines, imports }: MapEntry): string {
  const size = `${path}${is_folder ? "/" : ""}: ${count(files, "file")}, ${count(lines, "line")}`;
  const imported = imports.map(({ name, times }) => `${name} (${times})`).join(", ");
  return imported ? `${size}; imports ${imported}` : size;
}

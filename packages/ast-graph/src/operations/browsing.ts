import { asPath, count, defineOperation, pageFields, renderPage, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import { SYMBOL_KINDS } from "../facts/outline.js";
import { SLOTS, STATEMENT_TYPES, type Statement } from "../facts/statements.js";
import {
  renderOtherMatches,
  renderProblem,
  renderStatement,
  renderSymbol,
  renderTotals,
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
    const { resolved, library, indirect, unresolved } = overview.calls;
    if (overview.files === 0 && overview.problems.total === 0)
      return `${overview.root} has no source files in a language that Worklore reads.`;
    return [
      `${overview.name}: ${renderTotals(overview)}`,
      `Languages: ${overview.languages.map(({ language, lines }) => `${language} (${count(lines, "line")})`).join(", ")}`,
      `Calls: ${resolved} resolved, ${library} into libraries, ${indirect} through values, ${unresolved} unresolved`,
      ...section("Packages", overview.packages, (each) => `${each.name}: ${renderTotals(each)}`),
      ...(overview.most_used.length > 0 ? ["Most used:"] : []),
      ...overview.most_used.map((symbol) => `  ${renderSymbol(symbol)}, from ${count(symbol.calling_files, "file")}`),
      ...section("Not read in full", { ...overview.problems, next_cursor: null }, renderProblem),
      ...(overview.problems.next_cursor ? [`  (${overview.problems.total} in all; index lists them)`] : []),
    ].join("\n");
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
    renderPage(
      page,
      (symbol) => `${renderSymbol(symbol)}${symbol.summary ? ` - ${symbol.summary}` : ""}`,
      "No symbol matches.",
    ),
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
  render: (outline) =>
    `${outline.path}\n${renderPage(
      outline,
      ({ file, depth, line, end_line, signature, kind, name }) =>
        file
          ? `${file} (${count(end_line, "line")})`
          : `${"  ".repeat(depth)}${line}${end_line > line ? `-${end_line}` : ""} ${signature ?? `${kind} ${name}`}`,
      outline.parse_error ? "No definition could be read." : "It defines nothing.",
    )}${outline.parse_error ? `\nSome may be missing, from line ${outline.parse_error.line}: ${outline.parse_error.message}` : ""}`,
});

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
    const written = [
      ...(symbol.decorators ?? []).map((name) => `@${name}`),
      symbol.signature ?? [symbol.type, symbol.value].filter(Boolean).join(" = "),
      symbol.docstring,
    ];
    return [
      `${renderSymbol(symbol)}-${symbol.end_line}`,
      ...renderOtherMatches(symbol),
      ...(source ? [] : written),
      ...symbol.other_definitions.map(({ file, line, signature = "" }) => `Also at ${file}:${line} ${signature}`),
      symbol.members.length > 0 && `Members: ${symbol.members.join(", ")}`,
      source?.text
        .split("\n")
        .map((text, index) => `${source.line + index}\t${text}`)
        .join("\n"),
      source?.next_line && `(continues; from_line: ${source.next_line})`,
      statements?.items.flatMap((statement) => renderTree(statement, "")).join("\n"),
      statements?.next_cursor && `(${statements.total} statements; next cursor: ${statements.next_cursor})`,
    ]
      .filter(Boolean)
      .join("\n");
  },
});

function renderTree(statement: Statement, label: string): string[] {
  const inside = SLOTS.flatMap((slot) =>
    (statement[slot] ?? []).flatMap((child) =>
      renderTree(child, slot === "orelse" ? "else: " : slot === "finalbody" ? "finally: " : ""),
    ),
  );
  return [`${statement.line}\t${"  ".repeat(statement.depth)}${label}${renderStatement(statement)}`, ...inside];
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
      (found) => `${found.file}:${found.line} ${found.symbol}: ${renderStatement(found)}`,
      "No statement matches.",
    ),
});

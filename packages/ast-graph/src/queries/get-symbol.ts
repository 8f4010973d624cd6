import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Context, type Page, type PageInput, paginate, shorten, takeFitting } from "@worklore/kernel";
import { decodeSource } from "../extraction/decode-source.js";
import type { OutlineSymbol, SymbolDetails } from "../facts/outline.js";
import { SOFT_BREAK } from "../facts/source-text.js";
import { nest, type Statement } from "../facts/statements.js";
import { type Graph, readGraph } from "../indexing/live-graph.js";
import { languageNamed, sourceKind } from "../languages/registry.js";
import { findSymbol } from "./find-symbol.js";
import { membersOf, type StoredSymbol, type SymbolSummary, summarize, summarizeFully } from "./symbols.js";

export interface SymbolInput extends PageInput {
  symbol: string;
  source: boolean;
  statements: boolean;
  from_line?: number;
}

export interface SymbolDescription extends SymbolSummary, SymbolDetails {
  name: string;
  language: string;
  line_count: number;
  /** Overloads, accessors, and a prototype's or a body's counterpart. */
  other_definitions: SymbolSummary[];
  members: string[];
  /** `next_line` is set when the rest did not fit; pass it as `from_line`. */
  source?: { text: string; line: number; next_line: number | null };
  /** Nested. Paging counts the nested ones too. */
  statements?: Page<Statement>;
}

const CHARACTERS = { docstring: 1_500, code: 7_000, definitions: 1_200, members: 1_000 };
// Nesting the statements adds the names of their slots.
const FLAT_SHARE = 0.9;

export async function getSymbol(input: SymbolInput, context: Context): Promise<SymbolDescription> {
  const room = input.source && input.statements ? CHARACTERS.code / 2 : CHARACTERS.code;
  const { description, written } = await readGraph(context, (graph) => {
    const symbol = findSymbol(graph, input.symbol);
    const written = graph.cache.outline(symbol.facts).symbols[symbol.ordinal] as OutlineSymbol;
    const { key, local_name, parent, start, body_start, end, docstring, ...details } = written;
    const others = symbol.definitions.filter(({ id }) => id !== symbol.id);
    const description: SymbolDescription = {
      ...details,
      ...summarize(symbol),
      name: symbol.name,
      language: symbol.language,
      line_count: symbol.end_line - symbol.line + 1,
      docstring: docstring && shorten(docstring, CHARACTERS.docstring),
      other_definitions: takeFitting(others.map(summarizeFully), CHARACTERS.definitions),
      members: takeFitting([...new Set(membersOf(graph, symbol).map(({ name }) => name))], CHARACTERS.members),
      ...(input.statements && { statements: statementsOf(graph, symbol, input, room) }),
    };
    return { description, written };
  });
  if (!input.source) return description;

  const bytes = readFileSync(join(context.project.root, description.file));
  const text = await decodeSource(bytes, languageNamed(description.language), sourceKind(description.file)?.dialect);
  const from = Math.max(text.slice(0, written.start).split("\n").length, input.from_line ?? 0);
  const rest = text.split("\n").slice(from - 1, description.end_line);
  // The lines of a notebook that hold no code are empty here.
  const empty = description.kind === "module" ? Math.max(0, rest.findIndex(Boolean)) : 0;
  const line = from + empty;
  const lines = rest.slice(empty);
  const shown = input.limit === undefined ? takeFitting(lines, room) : lines.slice(0, input.limit);
  const next_line = shown.length < lines.length ? line + shown.length : null;
  const joined = shown
    .join("\n")
    .replaceAll(SOFT_BREAK, "\n")
    .slice(0, input.limit === undefined ? room : undefined);
  return { ...description, source: { text: joined, line, next_line } };
}

function statementsOf(graph: Graph, symbol: StoredSymbol, input: PageInput, room: number): Page<Statement> {
  const own = graph.cache.statements(symbol.facts, symbol.file).filter(({ owner }) => owner === symbol.ordinal);
  const flat = own.map(({ statement }) => statement);
  const page = paginate(flat, input, room * FLAT_SHARE);
  const shown = new Set(page.items);
  return { ...page, items: nest(own.filter(({ statement }) => shown.has(statement))) };
}

import { type Context, groupBy, type Page, type PageInput, pageWindow, toPage } from "@worklore/kernel";
import type { ParseError, SymbolKind } from "../facts/outline.js";
import { readGraph } from "../indexing/live-graph.js";
import { SymbolFlag } from "../store/graph-schema.js";
import { fileAt, fileNotIndexed, underPath } from "./files.js";
import { type StoredSymbol, selectSymbols, symbolsOfFile } from "./symbols.js";

export interface OutlineEntry {
  name: string;
  qualified_name: string;
  kind: SymbolKind;
  /** Given for the modules of a folder. */
  file?: string;
  line: number;
  end_line: number;
  depth: number;
  signature?: string;
}

export interface FileOutline extends Page<OutlineEntry> {
  path: string;
  /** The file's first, around which definitions may be missing. */
  parse_error?: ParseError;
}

const DEFAULT_LIMIT = 200;

export function getOutline(input: PageInput & { path: string }, context: Context): Promise<FileOutline> {
  return readGraph(context, (graph) => {
    const file = fileAt(graph, input.path);
    if (file && !file.facts) throw fileNotIndexed(file.path, file.skipped);
    const entries = file
      ? nested(symbolsOfFile(graph, file.id))
      : graph.database
          .all(selectSymbols(graph).where("kind", "=", "module").where(underPath(graph, input.path)).orderBy("path"))
          .map((module) => ({ ...toEntry(module, 0), file: module.file }));
    if (!file && entries.length === 0) throw fileNotIndexed(input.path);
    const { offset } = pageWindow(input);
    const window = entries.slice(offset, offset + (input.limit ?? DEFAULT_LIMIT));
    const [parse_error]: ParseError[] = JSON.parse(file?.parse_errors ?? "[]");
    return {
      path: file?.path ?? input.path,
      ...(parse_error && { parse_error }),
      ...toPage(window, entries.length, input),
    };
  });
}

function nested(symbols: StoredSymbol[]): OutlineEntry[] {
  const children = groupBy(
    symbols.toSorted((a, b) => a.line - b.line),
    ({ parent_id }) => parent_id,
  );
  const below = (parent: StoredSymbol | undefined, depth: number): OutlineEntry[] =>
    (children.get(parent?.id ?? null) ?? [])
      .filter(({ flags, kind }) => !(flags & SymbolFlag.generated || (flags & SymbolFlag.inline && kind === "field")))
      .flatMap((symbol) => [toEntry(symbol, depth), ...below(symbol, depth + 1)]);
  return below(symbols[0], 0);
}

function toEntry({ name, qualified_name, kind, line, end_line, signature }: StoredSymbol, depth: number): OutlineEntry {
  return { name, qualified_name, kind, line, end_line, depth, ...(signature && { signature }) };
}

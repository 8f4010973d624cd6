import { type Context, type Page, type PageInput, pageWindow, toPage, WorkloreError } from "@worklore/kernel";
import { sql } from "kysely";
import {
  type PackedStatement,
  type Statement,
  type StatementFields,
  type StatementType,
  unpackStatements,
} from "../facts/statements.js";
import { type Graph, readGraph } from "../indexing/live-graph.js";
import { SymbolFlag } from "../store/graph-schema.js";
import { sourceFiles, symbolsAt } from "./files.js";
import { findSymbol } from "./find-symbol.js";
import { idsWithin, type StoredSymbol, symbolsOfFile } from "./symbols.js";

export interface StatementsInput extends PageInput {
  type?: StatementType[];
  exception?: string;
  func?: string;
  contains?: string;
  stub: boolean;
  symbol?: string;
  path?: string;
}

export interface FoundStatement extends Omit<Statement, "type"> {
  /** Absent for a stub whose body is empty, which is then placed at its definition. */
  type?: StatementType;
  symbol: string;
  file: string;
}

export function findStatements(input: StatementsInput, context: Context): Promise<Page<FoundStatement>> {
  const { type: types = [], exception, func, contains, stub } = input;
  if (types.length === 0 && !stub && !(exception || func || contains || input.symbol || input.path)) {
    const nextStep = "Give type, exception, func, contains, stub, symbol or path.";
    throw new WorkloreError("invalid_input", "No filter is given.", nextStep);
  }
  const hasException = wholeName(exception);
  const hasFunc = wholeName(func);
  const hasText = (value: unknown): boolean => typeof value === "string" && value.includes(contains ?? "");
  const matches = (type: StatementType, fields: StatementFields): boolean =>
    (types.length === 0 || types.includes(type)) &&
    hasException(fields.exception) &&
    hasFunc(fields.func) &&
    (!contains || Object.values(fields).flat().some(hasText));
  const needles = [exception, func, contains].flatMap((text) => (text ? [JSON.stringify(text).slice(1, -1)] : []));

  return readGraph(context, (graph) => {
    const within = input.symbol === undefined ? undefined : findSymbol(graph, input.symbol).definitions;
    const { offset, limit } = pageWindow(input);
    const items: FoundStatement[] = [];
    let total = 0;
    for (const file of filesToSearch(graph, input, within)) {
      const json = graph.cache.statementsJson(file.facts);
      // Most files can be passed over without parsing their statements.
      if (!needles.every((needle) => json.includes(needle))) continue;
      if (types.length > 0 && !types.some((type) => json.includes(`["${type}",`))) continue;
      const packed: PackedStatement[] = JSON.parse(json);
      const needsSymbols = stub || within !== undefined || total < offset + limit;
      const symbols = needsSymbols ? symbolsOfFile(graph, file.id) : [];
      const owners = needsSymbols ? ownersWanted(symbols, within, stub) : undefined;
      // A stub counts once, by its last statement.
      const lastOf = new Map(stub ? packed.map(([, owner], index) => [owner, index]) : []);
      const hits = packed.flatMap(([type, owner, , , , , , fields], index) =>
        owners?.has(owner) !== false && (!stub || lastOf.get(owner) === index) && matches(type, fields) ? [index] : [],
      );
      const isUnfiltered = types.length === 0 && needles.length === 0;
      const empty =
        stub && isUnfiltered ? symbols.filter(({ ordinal }) => owners?.has(ordinal) && !lastOf.has(ordinal)) : [];
      const before = total;
      total += hits.length + empty.length;
      if (total <= offset || before >= offset + limit || before === total) continue;

      const placed = unpackStatements(packed, file.path);
      const inSymbol = (ordinal: number) => ({ symbol: symbols[ordinal]?.qualified_name ?? "", file: file.path });
      const found = hits
        .flatMap((index) => placed[index] ?? [])
        .map(({ statement, owner }): FoundStatement => ({ ...statement, ...inSymbol(owner) }));
      for (const { line, end_line, ordinal } of empty)
        found.push({ statement_id: "", line, col_offset: 0, end_line, depth: 0, ...inSymbol(ordinal) });
      items.push(...found.sort((a, b) => a.line - b.line).slice(Math.max(0, offset - before), offset + limit - before));
    }
    return toPage(items, total, input);
  });
}

/** Every statement of the file at a path, parents before their children. None if the graph did not read it. */
export function statementsOf(graph: Graph, path: string): FoundStatement[] {
  const symbols = symbolsAt(graph, path);
  const placed = symbols[0] ? graph.cache.statements(symbols[0].facts, path) : [];
  return placed.map(({ statement, owner }) => ({
    ...statement,
    symbol: symbols[owner]?.qualified_name ?? "",
    file: path,
  }));
}

/** The first and last lines of the docstrings in a file, which are statements in some languages. */
export function docstringLines(graph: Graph, { facts }: Pick<StoredSymbol, "facts">): [number, number][] {
  const json = graph.cache.statementsJson(facts);
  const packed: PackedStatement[] = json.includes("is_docstring") ? JSON.parse(json) : [];
  return packed.flatMap(([, , , , line, , end, fields]) =>
    fields.is_docstring ? [[line, end] as [number, number]] : [],
  );
}

function filesToSearch(graph: Graph, { path, stub }: StatementsInput, within: StoredSymbol[] | undefined) {
  const stubs = sql<{ file_id: number }>`SELECT DISTINCT file_id FROM symbols WHERE flags & ${SymbolFlag.stub}`;
  const holders = within ?? (stub ? graph.database.all(stubs) : undefined);
  const ids = holders && new Set(holders.map(({ file_id }) => file_id));
  return sourceFiles(graph, ["id", "path", "facts"], path).filter(({ id }) => !ids || ids.has(id));
}

/** The ordinals of the symbols whose statements count. */
function ownersWanted(symbols: StoredSymbol[], within: StoredSymbol[] | undefined, stubsOnly: boolean): Set<number> {
  const inside = idsWithin(within ?? symbols, symbols);
  const isStub = ({ flags }: StoredSymbol): boolean =>
    (flags & (SymbolFlag.stub | SymbolFlag.declaration)) === SymbolFlag.stub;
  return new Set(
    symbols.filter((symbol) => inside.has(symbol.id) && (!stubsOnly || isStub(symbol))).map(({ ordinal }) => ordinal),
  );
}

/** `Error` matches `(KeyError, Error)` and `errors.Error("x")`, but not `KeyError`. */
function wholeName(name: string | undefined): (text: string | undefined) => boolean {
  if (!name) return () => true;
  const pattern = new RegExp(`(?<![\\w$])${name.replace(/[^\w]/g, "\\$&")}(?![\\w$])`);
  return (text) => text !== undefined && pattern.test(text);
}

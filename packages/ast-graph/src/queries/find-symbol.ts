import { WorkloreError } from "@worklore/kernel";
import type { Graph } from "../indexing/live-graph.js";
import { isSourceFile } from "../languages/classify-file.js";
import { languageNamed } from "../languages/registry.js";
import { type FileRow, SymbolFlag } from "../store/graph-schema.js";
import { unreadFiles } from "./blind-spots.js";
import { fileAt, fileNotIndexed } from "./files.js";
import { dotted, endsWithName } from "./qualified-names.js";
import { idsOf, related, type StoredSymbol, symbolsById, symbolsNamed, symbolsOfFile } from "./symbols.js";

/** One name's definitions: overloads, accessors, or a prototype and its body. */
export interface FoundSymbol extends StoredSymbol {
  definitions: StoredSymbol[];
  /** Longer names that end in this one, of which the caller may have meant one. */
  also_matches?: string[];
}

const LISTED_CANDIDATES = 12;

/** Turns a qualified name, an unambiguous suffix of one, a path or `path:line` into a symbol. */
export function findSymbol(graph: Graph, argument: string): FoundSymbol {
  const text = argument.trim().replace(/(?<!operator)\(\)$/, "");
  const [, path = "", line] = /^(.*?)(?::(\d+)(?::\d+)?)?$/s.exec(text) ?? [];
  const file = isSourceFile(path) ? fileAt(graph, path) : undefined;
  if (file) return atLine(graph, file, line === undefined ? undefined : Number(line));
  if (line !== undefined) throw fileNotIndexed(path);

  const wanted = dotted(text).replace(/^\./, "");
  const name = /(?:^|\.)(operator\W.*|[^.]*)$/s.exec(wanted)?.[1] ?? wanted;
  const namesakes = symbolsNamed(graph, [name, text]);
  const matches = namesakes.filter(({ qualified_name }) => endsWithName(qualified_name, wanted));
  const preferred = [
    (symbol: StoredSymbol) => dotted(symbol.qualified_name) === wanted && wanted !== name,
    // `Parser` means the class, not its constructor, the file that is named after it or a key of some object.
    (symbol: StoredSymbol) => symbol.kind !== "module",
    (symbol: StoredSymbol) => symbol.kind !== "constructor",
    (symbol: StoredSymbol) => (symbol.flags & SymbolFlag.inline) === 0,
    (symbol: StoredSymbol) => dotted(symbol.qualified_name) === wanted,
  ].reduce((left, isPreferred) => (left.some(isPreferred) ? left.filter(isPreferred) : left), matches);

  const [first] = preferred;
  if (!first) {
    const cause = [`No symbol is named ${text}`, ...unreadFiles(graph)].join("; ");
    const hint =
      namesakes.length > 0 ? `Did you mean:\n${listCandidates(namesakes)}` : "Look for it with search_symbols.";
    throw new WorkloreError("symbol_not_found", `${cause}.`, hint);
  }
  const found = withDefinitions(graph, first, preferred);
  if (preferred.every(({ id }) => found.definitions.some((definition) => definition.id === id))) {
    const others = matches.filter(({ kind, flags }) => kind === found.kind && (flags & SymbolFlag.inline) === 0);
    const names = new Set(others.map(({ qualified_name }) => qualified_name));
    names.delete(found.qualified_name);
    return names.size > 0 ? { ...found, also_matches: [...names].slice(0, LISTED_CANDIDATES) } : found;
  }
  const nextStep = `Give a longer name, or path:line:\n${listCandidates(preferred)}`;
  throw new WorkloreError("ambiguous_symbol", `${text} names more than one symbol.`, nextStep);
}

function isSameSymbol(a: StoredSymbol, b: StoredSymbol): boolean {
  return (
    a.qualified_name === b.qualified_name &&
    (a.file_id === b.file_id || (a.kind === "namespace" && b.kind === "namespace"))
  );
}

function atLine(graph: Graph, file: FileRow, line: number | undefined): FoundSymbol {
  const symbols = symbolsOfFile(graph, file.id);
  if (symbols.length === 0) throw fileNotIndexed(file.path, file.skipped);
  const around =
    line === undefined ? symbols.slice(0, 1) : symbols.filter((each) => each.line <= line && line <= each.end_line);
  const symbol =
    around.find((each) => each.line === line && each.kind !== "module") ??
    around.findLast((each) => each.kind !== "field") ??
    around.at(-1);
  if (!symbol) {
    const nextStep = `Give a line from 1 to ${file.line_count}.`;
    throw new WorkloreError("symbol_not_found", `${file.path} has no line ${line}.`, nextStep);
  }
  // Where arguments choose among overloads, a line means one of them.
  const siblings = symbols.filter(({ parent_id }) => parent_id === symbol.parent_id);
  const { overloads } = languageNamed(symbol.language);
  return { ...symbol, definitions: withDefinitions(graph, symbol, overloads ? [symbol] : siblings, false).definitions };
}

/** Gathers the definitions of `symbol`: its like among `candidates`, and those that the language joins to them. */
function withDefinitions(
  graph: Graph,
  symbol: StoredSymbol,
  candidates: StoredSymbol[],
  takesOverloads = true,
): FoundSymbol {
  const { name, qualified_name, language } = symbol;
  const { hasPrototypes, isVariant, repeatableNames } = languageNamed(language);
  let definitions = candidates.filter((each) => isSameSymbol(each, symbol));
  if (hasPrototypes) {
    const prototypes = related(graph, "defines", "up", definitions).flatMap((one) =>
      takesOverloads ? symbolsOfFile(graph, one.file_id).filter((each) => isSameSymbol(each, one)) : one,
    );
    const declared = [...definitions, ...prototypes];
    definitions = symbolsById(graph, idsOf([...declared, ...related(graph, "defines", "down", declared)]));
  }
  if (isVariant && !repeatableNames?.test(name)) {
    // The same definition for other platforms.
    definitions = symbolsNamed(graph, [name]).filter((each) => each.qualified_name === qualified_name);
  }
  const main = definitions.find(({ flags }) => (flags & SymbolFlag.declaration) === 0) ?? definitions[0] ?? symbol;
  return { ...main, definitions };
}

function listCandidates(symbols: StoredSymbol[]): string {
  const lines = symbols.map(({ qualified_name, kind, file, line }) => `  ${qualified_name} (${kind}) ${file}:${line}`);
  const hidden = lines.splice(LISTED_CANDIDATES).length;
  if (hidden > 0) lines.push(`  and ${hidden} more; search_symbols lists them`);
  return lines.join("\n");
}

import { listSome, WorkloreError } from "@worklore/kernel";
import { searchWordOf } from "../facts/loose-words.js";
import { isTitled } from "../facts/outline.js";
import type { Graph } from "../indexing/live-graph.js";
import { isSourceFile, isTestOrSupport } from "../languages/classify-file.js";
import { liesIn } from "../languages/folder-roles.js";
import { languageNamed } from "../languages/registry.js";
import { type FileRow, SymbolFlag } from "../store/graph-schema.js";
import { fileAt, fileNotIndexed } from "./files.js";
import { dotted, endsWithName } from "./qualified-names.js";
import { routesNamed } from "./routes.js";
import { idsOf, related, type StoredSymbol, shownName, symbolsById, symbolsNamed, symbolsOfFile } from "./symbols.js";
import { textMentions } from "./text-mentions.js";
import { unsearchedPlaces } from "./unread.js";

/** One name's definitions: overloads, accessors, or a prototype and its body. */
export interface FoundSymbol extends StoredSymbol {
  definitions: StoredSymbol[];
  /** Longer names that end in this one, of which the caller may have meant one. */
  also_matches?: string[];
}

const LISTED_CANDIDATES = 12;
const LISTED_PLACES = 3;

/** Turns a qualified name, an unambiguous suffix of one, a path or `path:line` into a symbol. */
export function findSymbol(graph: Graph, argument: string): FoundSymbol {
  const text = argument.trim().replace(/(?<!operator)\(\)$/, "");
  const [, path = "", line] = /^(.*?)(?::(\d+)(?::\d+)?)?$/s.exec(text) ?? [];
  const routes = symbolsById(graph, routesNamed(graph, text));
  if (routes.length > 0) return chosenAmong(graph, text, routes, [isOfProduct, isNoTest]);
  const file = mayBePath(path) ? fileAt(graph, path) : undefined;
  if (file?.language) return atLine(graph, file, line === undefined ? undefined : Number(line));
  if (line !== undefined) throw fileNotIndexed(path);

  const wanted = dotted(text).replace(/^\./, "");
  const name = /(?:^|\.)(operator\W.*|[^.]*)$/s.exec(wanted)?.[1] ?? wanted;
  const namesakes = symbolsNamed(graph, [name, text]);
  const matches = namesakes.filter(({ qualified_name }) => endsWithName(qualified_name, wanted));
  if (matches.length === 0) throw notFound(graph, text, name, namesakes);
  const isWhole: Preference = (symbol) => dotted(symbol.qualified_name) === wanted;
  return chosenAmong(graph, text, matches, [
    (symbol) => isWhole(symbol) && wanted !== name && !liesIn(symbol.file, "samples", "vendored"),
    isOfProduct,
    (symbol) => isWhole(symbol) && wanted !== name,
    // `Parser` means the class, not its constructor, the file that is named after it or a key of some object.
    (symbol) => symbol.kind !== "module",
    (symbol) => symbol.kind !== "constructor",
    (symbol) => (symbol.flags & SymbolFlag.inline) === 0,
    isWhole,
  ]);
}

type Preference = (symbol: StoredSymbol) => boolean;

// Not a module or the key of an object, which must not hide an example's own function.
const isOfProduct: Preference = ({ file, kind, flags }) =>
  !liesIn(file, "samples", "vendored") && kind !== "module" && (flags & SymbolFlag.inline) === 0;
const isNoTest: Preference = ({ file }) => !isTestOrSupport(file);

/** A script has no extension, and is told from a name by its slash. */
function mayBePath(text: string): boolean {
  return isSourceFile(text) || (/^[\w.-]+(\/[\w-][\w.-]*)+$/.test(text) && !text.includes(".."));
}

/** Each preference narrows the matches, unless it would leave none. */
function chosenAmong(graph: Graph, text: string, matches: StoredSymbol[], preferences: Preference[]): FoundSymbol {
  const preferred = preferences.reduce(
    (left, isPreferred) => (left.some(isPreferred) ? left.filter(isPreferred) : left),
    matches,
  );
  const found = withDefinitions(graph, preferred[0] as StoredSymbol, preferred);
  if (!preferred.every(({ id }) => found.definitions.some((definition) => definition.id === id))) {
    const nextStep = `Give a longer name, or path:line:\n${listCandidates(preferred)}`;
    throw new WorkloreError("ambiguous_symbol", `${text} names more than one symbol.`, nextStep);
  }
  const others = matches.filter(({ kind, flags }) => kind === found.kind && (flags & SymbolFlag.inline) === 0);
  const names = new Set(
    others.flatMap((other) => (found.definitions.some(({ id }) => id === other.id) ? [] : otherName(other, found))),
  );
  return names.size > 0 ? { ...found, also_matches: [...names].slice(0, LISTED_CANDIDATES) } : found;
}

/** One that the name cannot reach, since the product's own symbol wins, is given by its place. */
function otherName(other: StoredSymbol, found: StoredSymbol): string {
  const isHidden = endsWithName(shownName(found), shownName(other));
  return isHidden ? `${other.file}:${other.line}` : shownName(other);
}

function notFound(graph: Graph, text: string, name: string, namesakes: StoredSymbol[]): WorkloreError {
  const unread = textMentions(graph, [searchWordOf(name)]).filter(({ isParsed, isBroken }) => !isParsed || isBroken);
  const places = listSome(
    unread.map(({ file, line }) => `${file}:${line}`),
    LISTED_PLACES,
  );
  const cause = [
    `No symbol is named ${text}`,
    ...(places ? [`the name is in text that was not parsed, at ${places}`] : []),
    ...unsearchedPlaces(graph),
  ];
  const hint =
    namesakes.length > 0 ? `Did you mean:\n${listCandidates(namesakes)}` : "Look for it with search_symbols.";
  return new WorkloreError("symbol_not_found", `${cause.join("; ")}.`, hint);
}

function isSameSymbol(a: StoredSymbol, b: StoredSymbol): boolean {
  // Routes of one function may have the same path under different prefixes.
  if (isTitled(a.kind)) return a.id === b.id;
  return (
    a.qualified_name === b.qualified_name &&
    (a.file_id === b.file_id || (a.kind === "namespace" && b.kind === "namespace"))
  );
}

function atLine(graph: Graph, file: FileRow, line: number | undefined): FoundSymbol {
  const symbols = symbolsOfFile(graph, file.id);
  if (symbols.length === 0) throw fileNotIndexed(file.path, file.skipped);
  const holding =
    line === undefined ? symbols.slice(0, 1) : symbols.filter((each) => each.line <= line && line <= each.end_line);
  // A route that a file's place makes has the lines of its handler, which is what a line means.
  const isShadow = ({ kind, line, end_line }: StoredSymbol): boolean =>
    isTitled(kind) &&
    holding.some(
      (each) => !isTitled(each.kind) && each.ordinal > 0 && each.line === line && each.end_line === end_line,
    );
  const around = holding.filter((each) => !isShadow(each));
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

/** A symbol with the other definitions of its name, as `findSymbol` would give it. */
export function withItsDefinitions(graph: Graph, symbol: StoredSymbol): FoundSymbol {
  const siblings = symbolsNamed(graph, [symbol.name]).filter(({ file_id }) => file_id === symbol.file_id);
  return withDefinitions(graph, symbol, siblings);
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
  const lines = symbols.map((each) => `  ${shownName(each)} (${each.kind}) ${each.file}:${each.line}`);
  const hidden = lines.splice(LISTED_CANDIDATES).length;
  if (hidden > 0) lines.push(`  and ${hidden} more; search_symbols lists them`);
  return lines.join("\n");
}

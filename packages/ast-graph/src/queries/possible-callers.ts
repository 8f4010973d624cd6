import { PART_PREFIX, searchWordOf } from "../facts/loose-words.js";
import { isCallable } from "../facts/outline.js";
import type { Graph } from "../indexing/live-graph.js";
import { classifyFile, isTemplate } from "../languages/classify-file.js";
import { nameOf } from "../languages/paths.js";
import { languageNamed } from "../languages/registry.js";
import { SymbolFlag } from "../store/graph-schema.js";
import { keyOf } from "../store/symbol-ids.js";
import { isTestCase, propertyOf } from "./blind-spots.js";
import type { FoundSymbol } from "./find-symbol.js";
import { closure, ownerOf, relatedMethods } from "./overrides.js";
import { idsOf, related, type StoredSymbol, symbolsNamed, symbolsOfFile } from "./symbols.js";
import { textMentions } from "./text-mentions.js";
import { mentionPlacer, type UnplacedUse, unplacedUses } from "./unplaced-uses.js";
import { type Use, usesOf } from "./uses.js";

export type PossibleReason = "dispatch" | "reference" | UnplacedUse["reason"] | "built_name" | "path";

export interface PossibleUse extends Pick<Use, "source_id" | "user" | "file" | "line" | "name"> {
  reason: PossibleReason;
}

const SHORTEST_PREFIX = 3;

/** The places that may reach a symbol though they have no edge to it, likeliest kind first. */
export function possibleUses(graph: Graph, symbol: FoundSymbol): PossibleUse[] {
  const className = symbol.kind === "constructor" ? ownerOf(graph, symbol)?.name : undefined;
  const names = [...new Set([symbol.name, className ?? symbol.name])].map((name) => ({ ...symbol, name }));
  const dispatched = usesOf(graph, idsOf(standIns(graph, symbol)), ["calls", "implies", "references"]);
  const inText = (words: string[], reason: PossibleReason): PossibleUse[] =>
    textMentions(graph, words)
      .map(mentionPlacer(graph))
      .map((use) => ({ ...use, reason }));
  return [
    ...dispatched
      .filter(({ source_id }) => !symbol.definitions.some(({ id }) => id === source_id))
      .map((use): PossibleUse => ({ ...use, reason: "dispatch" })),
    ...unplacedUses(graph, names).flat(),
    ...inText(builtNames(symbol), "built_name").filter(({ file }) => classifyFile(file).content === "code"),
    ...inText([propertyOf(symbol) ?? ""], "unread_file").filter(({ file }) => isTemplate(file)),
    ...wholeImports(graph, symbol).map((use): PossibleUse => ({ ...use, reason: "path" })),
    ...inText(isKnownByFile(symbol) ? pathWords(symbol.file) : [], "path").filter(({ file }) => file !== symbol.file),
  ];
}

/** The methods whose calls may end at this one. */
function standIns(graph: Graph, symbol: FoundSymbol): StoredSymbol[] {
  if (symbol.kind !== "method") return [];
  const { inertDeclarations } = languageNamed(symbol.language);
  const overridden = closure(symbol.definitions, (level) => relatedMethods(graph, level, "up"));
  const redeclared = inertDeclarations ? relatedMethods(graph, symbol.definitions, "down") : [];
  return [
    ...overridden,
    ...redeclared.filter(({ flags }) => flags & SymbolFlag.declaration),
    ...related(graph, "defines", "down", overridden),
    ...shapesWith(graph, [symbol]),
  ];
}

/**
 * Where types are not nominal, any object passes as a type that only describes its members. These are such members,
 * with the names of the methods.
 */
export function shapesWith(graph: Graph, methods: StoredSymbol[]): StoredSymbol[] {
  const loose = methods.filter(({ language, name, flags }) => {
    const { nominalTypes, structuralInterfaces, implicitlyCalled } = languageNamed(language);
    // Every callable object has a `__call__`, so that name is no sign of a likeness.
    if (implicitlyCalled.test(name)) return false;
    return !nominalTypes && !structuralInterfaces && !(flags & SymbolFlag.declaration);
  });
  const languages = new Set(loose.map(({ language }) => language));
  return symbolsNamed(graph, new Set(loose.map(({ name }) => name))).filter((member) => {
    if (!languages.has(member.language) || (member.kind !== "method" && member.kind !== "field")) return false;
    const owner =
      member.flags & (SymbolFlag.declaration | SymbolFlag.stub) || member.kind === "field"
        ? ownerOf(graph, member)
        : undefined;
    return (
      owner !== undefined &&
      (owner.kind === "interface" || owner.kind === "type" || /\bProtocol\b/.test(owner.signature ?? ""))
    );
  });
}

/** The starts from which code may build the name, as in `getattr(self, "visit_" + kind)`. */
export function builtNames(symbol: StoredSymbol): string[] {
  const { name, kind } = symbol;
  const starts =
    isCallable(kind) && !isTestCase(symbol)
      ? [...name.matchAll(/[^_]_(?=.)/g)].map(({ index }) => name.slice(0, index + 2))
      : [];
  return starts.filter((start) => start.length >= SHORTEST_PREFIX);
}

/** Whether other code can use it by naming its file alone. */
function isKnownByFile({ kind, flags }: StoredSymbol): boolean {
  return kind === "module" || (flags & SymbolFlag.default) !== 0;
}

/** For a default export, the imports that take its module as a whole and may hand it on, as `lazy(() => import(…))` does. */
export function wholeImports(graph: Graph, { flags, file_id }: StoredSymbol): Use[] {
  if (!(flags & SymbolFlag.default)) return [];
  const imports = usesOf(graph, idsOf(symbolsOfFile(graph, file_id)), ["imports"]);
  const naming = new Set(imports.filter(({ target_id }) => keyOf(target_id) !== 0).map(({ file }) => file));
  return imports.filter(({ file }) => !naming.has(file));
}

/** The words under which a file's name is found: as part of a path, or by itself. */
export function pathWords(file: string): string[] {
  const stem = nameOf(file.replace(/\/(index|__init__|mod)\.\w+$/, "")).replace(/(?<=.)\..*/, "");
  const word =
    stem
      .split("-")
      .map(searchWordOf)
      .sort((a, b) => b.length - a.length)[0] ?? "";
  return stem.includes("-") ? [PART_PREFIX + word] : [PART_PREFIX + word, word];
}

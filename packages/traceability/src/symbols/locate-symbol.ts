import { nestedRepositoryOf } from "@worklore/ast-graph/engine";
import { gitFields, WorkloreError } from "@worklore/kernel";
import type { StoredFile } from "../commits/file-lineage.js";
import type { History } from "../commits/history.js";
import { nameParts } from "../decisions/match-code.js";
import { statFile } from "../documents/working-files.js";
import type { StoredChange } from "./describe-changes.js";
import type { SymbolVersion } from "./file-version.js";
import { findDepartures, SEARCH_DEPTH } from "./former-names.js";
import { type GraphSymbol, lookUpSymbol } from "./graph-symbols.js";
import { type FilePair, matchSymbols } from "./match-symbols.js";
import { filesInCommit, hasSymbols, readVersions, versionId } from "./read-versions.js";
import { type Position, positionBefore } from "./step-back.js";

interface Definition {
  /** A declaration and its definition share this; overloads do not. */
  overload: string;
  signature: string;
  file: string;
  line: number;
  end_line: number;
  /** Where its history starts; absent if it is not committed yet. */
  position: Position | undefined;
  /** The change that took the name away, if the symbol no longer has it. */
  departure?: StoredChange;
}

export interface LocatedSymbol {
  qualified_name: string;
  kind: string;
  file: string;
  line: number;
  /** Longer names that end in this one. */
  also_matches?: string[];
  /** The folder of the submodule or clone that holds it, whose commits are not read. */
  nested_repository?: string;
  /** False for a name that was removed or changed. */
  exists: boolean;
  /** Empty for a whole file, and where the config turns symbols off. */
  definitions: Definition[];
}

const MAX_CANDIDATES = 20;
const MAX_PATH_ARGUMENTS = 1_000;

/** The symbol that a caller names, in the working tree or else in the past. */
export async function locateSymbol(history: History, text: string): Promise<LocatedSymbol> {
  let symbol: GraphSymbol;
  try {
    symbol = await lookUpSymbol(history.context, text);
  } catch (error) {
    if (!(error instanceof WorkloreError) || error.code !== "symbol_not_found") throw error;
    const former = await locateFormer(history, text);
    if (former) return former;
    const hint = `For a name that was removed more than ${SEARCH_DEPTH} commits ago, run \`reindex --full\` first.`;
    throw new WorkloreError(error.code, error.message, `${error.nextStep} ${hint}`);
  }
  const { qualified_name, kind, file, line, also_matches } = symbol;
  const stamps = symbol.places.map((place) => statFile(history.context, place.file)?.ctimeMs);
  const key = JSON.stringify([history.context.project.root, history.config.tree_sitter, symbol, stamps]);
  const definitions = await history.remember(key, () => findDefinitions(history, symbol));
  const nested_repository = nestedRepositoryOf(history.context.project, file);
  const notes = { ...(also_matches && { also_matches }), ...(nested_repository && { nested_repository }) };
  return { qualified_name, kind, file, line, ...notes, exists: true, definitions };
}

async function findDefinitions(history: History, symbol: GraphSymbol): Promise<Definition[]> {
  const { config, head } = history;
  if (symbol.kind === "module" || symbol.kind === "namespace") return [];
  const paths = [...new Set(symbol.places.map(({ file }) => file))].filter((path) => hasSymbols(path, config));
  const files = await pairWithHead(history, paths);
  const isUnedited = files.every(({ before, after }) => before === after);
  const matches = isUnedited ? undefined : matchSymbols(files);
  const isAt = ({ file, outline }: SymbolVersion, places: GraphSymbol["places"]): boolean =>
    outline.name === symbol.name && places.some((place) => place.file === file.path && place.line === outline.line);
  let found = files.flatMap(({ after }) => after?.symbols.filter((candidate) => isAt(candidate, symbol.places)) ?? []);
  const chosen = symbol.isPinpointed ? found.find((candidate) => isAt(candidate, [symbol])) : undefined;
  // Of two definitions of one overload in one file, such as under `if` and `else`, the line picks one too.
  const isCounterpart = (other: SymbolVersion): boolean =>
    other.outline.is_declaration !== chosen?.outline.is_declaration &&
    overloadOf(other.key) === overloadOf(chosen?.key ?? "");
  if (chosen) found = found.filter((other) => other === chosen || isCounterpart(other));
  return found.map((now): Definition => {
    const known = matches ? matches.get(now) : now;
    const { signature = "", line, end_line } = now.outline;
    const position = known && head && { path: known.file.path, blob: known.file.blob, key: known.key, at: head.id };
    return { overload: overloadOf(now.key), signature, file: now.file.path, line, end_line, position };
  });
}

async function locateFormer(history: History, text: string): Promise<LocatedSymbol | undefined> {
  if (/:\d+$|\s/.test(text)) return undefined;
  const departures = await findDepartures(history, nameParts(text));
  const names = [...new Set(departures.map((row) => row.old_qualified_name))];
  const name = names.length === 1 ? names[0] : names.find((candidate) => candidate === text);
  if (!name && names.length > 1) {
    const cause = `"${text}" no longer exists, and was the name of several symbols.`;
    throw new WorkloreError("ambiguous_symbol", cause, `Use one of: ${names.slice(0, MAX_CANDIDATES).join(", ")}`);
  }
  const own = departures.filter((row) => row.old_qualified_name === name);
  const latest = new Map(own.toReversed().map((row) => [row.old_key, row]));
  const definitions = [...latest.values()].flatMap((departure) => {
    const { path: file, line, signature } = departure;
    const position = positionBefore(history, departure);
    if (!position) return [];
    return { overload: overloadOf(position.key), signature, file, line, end_line: line, position, departure };
  });
  if (!name || !definitions[0]) return undefined;
  const { kind, path: file, line } = definitions[0].departure;
  return { qualified_name: name, kind, file, line, exists: false, definitions };
}

/** A key's parameter types and ordinal. */
function overloadOf(key: string): string {
  return key.replace(/^[^(;#]*|;/g, "");
}

/** Each file as HEAD has it and as it is in the working tree. */
async function pairWithHead({ context, head, git }: History, paths: string[]): Promise<FilePair[]> {
  const committed = head ? await filesInCommit(head.sha, paths.slice(0, MAX_PATH_ARGUMENTS), git) : [];
  // A file that HEAD lacks may have been moved since.
  if (head && committed.length < paths.length) {
    const deleted = await gitFields(["diff-index", "-z", "--name-only", "--diff-filter=D", head.sha, "--"], git);
    committed.push(...(await filesInCommit(head.sha, deleted.slice(0, MAX_PATH_ARGUMENTS), git)));
  }
  const versions = await readVersions(
    context,
    paths.map((path) => ({ path })),
  );
  const unedited = ({ path, blob }: StoredFile) =>
    [versions.get(versionId({ path }))].find((file) => file?.blob === blob);
  const edited = await readVersions(
    context,
    committed.filter((name) => !unedited(name)),
  );
  const before = new Map(committed.map((name) => [name.path, unedited(name) ?? edited.get(versionId(name))]));
  const all = [...new Set([...paths, ...before.keys()])];
  return all.map((path) => ({ before: before.get(path), after: versions.get(versionId({ path })) }));
}

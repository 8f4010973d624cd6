import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isSourceFile } from "@worklore/ast-graph";
import { type Context, getOrInsert, statPath } from "@worklore/kernel";
import type { Decision } from "./decision.js";
import type { Code } from "./decision-links.js";
import { nameParts, type Target } from "./match-code.js";

export interface CodeSelection {
  /** Files or folders. A file stands for every symbol that it defines today. */
  files?: readonly string[];
  /** Symbol arguments. Each costs the working out of its history. */
  symbols?: readonly string[];
  /** What a diff changed. Here a file does not stand for its other symbols. */
  edits?: readonly Edit[];
}

export interface Edit {
  file: string;
  /** A qualified name. */
  symbol?: string;
  /** Whether to work out the symbol's history too. */
  isFollowed?: boolean;
}

type Place = Edit & Pick<Code, "isWhole" | "isImplied">;

/** A file and a constructor are often named for their class, which is what a decision means by the name. */
const REPEATS_A_NAME = /^(?:module|constructor)$/;
const MAX_READ_BYTES = 1024 * 1024;
/** With no parser to confirm it, a file must hold this many of the last parts of a name. */
const OWNER_AND_NAME = 2;

/** The code under every name that it has had, or with `quick` under today's alone. */
export async function identifyCode(
  context: Context,
  { files: paths = [], symbols = [], edits = [] }: CodeSelection,
  decisions: readonly Decision[],
  quick: boolean,
): Promise<Code[]> {
  const places = paths.map((path) => path.replace(/\/$/, "") || ".");
  const isFolder = (path: string): boolean => statPath(context.project.root, path)?.isDirectory() === true;
  const folders = places.filter(isFolder).map((subject): Code => ({ subject, names: [], paths: [], isFolder: true }));
  const files = places.filter((path) => !isFolder(path));
  const affected = decisions.flatMap((decision) => decision.targets.affects);
  const mentioned = decisions.flatMap((decision) => decision.targets.mentions);
  const defined = quick
    ? namesHeld(context, files, affected, OWNER_AND_NAME)
    : await definedIn(context, files, [...affected, ...mentioned]);
  const inFiles: Place[] = [
    ...files.map((file) => ({ file, isWhole: true })),
    ...edits,
    ...defined.map((each) => ({ ...each, isImplied: true })),
  ];
  const hasTargets = affected.length + mentioned.length > 0;
  const needsHistory = symbols.length > 0 || inFiles.some(({ isFollowed }) => hasTargets || isFollowed);
  if (quick || !needsHistory) {
    const named = symbols.map((symbol): Code => ({ subject: symbol, names: [symbol], paths: [] }));
    return [...inFiles.map((edit) => identify(edit, [edit.file])), ...named, ...folders];
  }

  const { withHistory } = await import("../commits/history.js");
  const { formerPaths } = await import("../commits/file-moves.js");
  return withHistory(context, async (history) => {
    const followed = inFiles.flatMap(({ symbol, isFollowed }) => (symbol && isFollowed ? symbol : []));
    const isTraced = followed.length + symbols.length > 0;
    const traced = isTraced
      ? await (await import("../symbols/trace-symbol.js")).traceCode(history, symbols, followed)
      : undefined;
    const pathsOf = new Map<string, Promise<string[]>>();
    const code: Code[] = [];
    for (const edit of inFiles) {
      const paths = await getOrInsert(pathsOf, edit.file, (file) => formerPaths(history, file));
      code.push((edit.symbol && edit.isFollowed && traced?.get(edit.symbol)) || identify(edit, paths));
    }
    code.push(...symbols.flatMap((symbol) => traced?.get(symbol) ?? []));
    return [...code, ...folders];
  });
}

function identify({ file, symbol, isWhole, isImplied }: Place, paths: string[]): Code {
  // The file that was asked about stands for the comments on all its symbols.
  return {
    subject: symbol ?? file,
    names: symbol ? [symbol] : [],
    paths,
    files: isImplied ? [] : [file],
    isWhole,
    isImplied,
  };
}

/** The targets' names that a file may define, since its text or path holds their last parts. */
function namesHeld(context: Context, files: readonly string[], targets: Target[], lastParts: number): Edit[] {
  const names = targets.flatMap(({ name }) => (name ? [name] : []));
  const sources = names.length > 0 ? files.filter(isSourceFile) : [];
  return sources.flatMap((file) => {
    const stats = statPath(context.project.root, file);
    const isRead = stats?.isFile() && stats.size <= MAX_READ_BYTES;
    const text = isRead ? readFileSync(join(context.project.root, file), "utf8") : "";
    const words = new Set([...(text.match(/[\w$~\u0080-\uffff]+/g) ?? []), ...nameParts(file)]);
    const held = names.filter((parts) => parts.slice(-lastParts).every((part) => words.has(part)));
    return [...new Set(held.map((parts) => parts.join(".")))].map((symbol) => ({ file, symbol }));
  });
}

/** The symbols of those files that hold a name of a target. With no such file, the graph need not be built. */
async function definedIn(context: Context, all: readonly string[], targets: Target[]): Promise<Edit[]> {
  const files = new Set(namesHeld(context, all, targets, 1).map(({ file }) => file));
  if (files.size === 0) return [];
  const { fileAt, readGraph, symbolsOfFile } = await import("@worklore/ast-graph/engine");
  return readGraph(context, (graph) =>
    [...files].flatMap((file) => {
      const id = fileAt(graph, file)?.id;
      const symbols = id === undefined ? [] : symbolsOfFile(graph, id);
      const namesOfTypes = new Set(symbols.flatMap(({ kind, name }) => (REPEATS_A_NAME.test(kind) ? [] : name)));
      const distinct = symbols.filter(({ kind, name }) => !(REPEATS_A_NAME.test(kind) && namesOfTypes.has(name)));
      return distinct.map((each) => ({ file, symbol: each.qualified_name }));
    }),
  );
}

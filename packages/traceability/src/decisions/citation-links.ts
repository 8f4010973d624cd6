import { isSourceFile } from "@worklore/ast-graph";
import { type Context, getOrInsert, groupBy, memoize } from "@worklore/kernel";
import { commentStartAbove } from "../documents/scan-text.js";
import { filesContaining, readFile } from "../documents/working-files.js";
import type { Decision } from "./decision.js";
import type { Code, Link } from "./decision-links.js";
import { meantBy, readCitations } from "./read-citations.js";

/** A comment or annotation that names a decision. */
export interface CitingPlace {
  file: string;
  line: number;
}

interface Cited extends CitingPlace {
  decision: Decision;
  /** The qualified name of the symbol that it is on or in. Without one, it speaks for the file. */
  owner?: string;
}

const byKey = memoize((decisions: readonly Decision[]) => {
  const found = new Map<string, Decision[]>();
  for (const decision of decisions) for (const key of decision.keys) getOrInsert(found, key, () => []).push(decision);
  return found;
});

/** The links that comments and annotations make. `quick` parses no code, and so takes each to speak for its file. */
export async function linksByCitation(
  context: Context,
  all: readonly Decision[],
  code: readonly Code[],
  quick: boolean,
): Promise<Link[]> {
  const files = new Set(code.flatMap(({ files = [] }) => files));
  const found = [...files].flatMap((file) => citedIn(context, all, file));
  const needsOwners =
    !quick &&
    found.some(({ file }) => isSourceFile(file)) &&
    code.some(({ isWhole, files }) => files?.length && !isWhole);
  const byFile = groupBy(needsOwners ? await withOwners(context, found) : found, ({ file }) => file);
  return code.flatMap((each) =>
    (each.files ?? [])
      .flatMap((file) => byFile.get(file) ?? [])
      .filter(({ owner }) => each.isWhole || !owner || each.names.some((name) => isNested(name, owner)))
      .map(({ decision, owner }): Link => {
        const isOnIt = owner !== undefined || each.names.length === 0;
        return { decision, link: isOnIt ? "comment" : "file_comment", subject: each.subject };
      }),
  );
}

/** Every comment and annotation of the working tree that names the decision. */
export async function placesCiting(context: Context, all: readonly Decision[], one: Decision): Promise<CitingPlace[]> {
  const series = one.keys.flatMap((key) => /^(?:a?dr|rfc|kep|dd-)/.exec(key) ?? []);
  const files = await filesContaining(context, [...new Set([...series, one.id.replace(/.*\//, "")])]);
  const cited = files.flatMap((file) => citedIn(context, all, file));
  return cited.filter(({ decision }) => decision === one).map(({ file, line }) => ({ file, line }));
}

function citedIn(context: Context, all: readonly Decision[], file: string): Cited[] {
  const cited = readCitations(file, readFile(context, file).text).flatMap(({ key, line }) =>
    meantBy(file, byKey(all).get(key) ?? []).map((decision) => ({ decision, file, line })),
  );
  // One line may give both a record's id and its file.
  return cited.filter(
    ({ decision, line }, index) => cited[index - 1]?.decision !== decision || cited[index - 1]?.line !== line,
  );
}

async function withOwners(context: Context, cited: Cited[]): Promise<Cited[]> {
  const { fileAt, readGraph, symbolsOfFile } = await import("@worklore/ast-graph/engine");
  return readGraph(context, (graph) =>
    [...groupBy(cited, ({ file }) => file)].flatMap(([file, own]) => {
      const id = fileAt(graph, file)?.id;
      const lines = readFile(context, file).text.split("\n");
      const spans = (id === undefined ? [] : symbolsOfFile(graph, id))
        .filter(({ kind }) => kind !== "module")
        .map((symbol) => ({ ...symbol, line: commentStartAbove(lines, symbol.line) }));
      return own.map((each) => {
        const owner = spans.findLast(({ line, end_line }) => line <= each.line && each.line <= end_line);
        return { ...each, owner: owner?.qualified_name };
      });
    }),
  );
}

/** Whether two symbols are one, or one is inside the other. */
function isNested(one: string, other: string): boolean {
  const [outer = "", inner = ""] = [one, other].sort((a, b) => a.length - b.length);
  return inner.startsWith(outer) && /^(?:$|[.:#/])/.test(inner.slice(outer.length));
}

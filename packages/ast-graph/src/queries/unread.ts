import { count, groupBy, listSome } from "@worklore/kernel";
import { sql } from "kysely";
import type { Graph } from "../indexing/live-graph.js";
import { classifyFile } from "../languages/classify-file.js";
import type { FileRow } from "../store/graph-schema.js";
import { type Builder, listOf } from "./symbols.js";

/** Code of which the graph has no symbols, or not all. */
export interface UnreadPath {
  path: string;
  /** `skipped`, `broken`, `excluded`, `sparse`, `submodule`, or the extension of a language that is not read. */
  reason: string;
  lines: number;
}

/** How much of the repository's code is only searched for names, and not parsed. */
export interface UnreadSource {
  files: number;
  lines: number;
  /** Of all lines of code, in percent. */
  share: number;
  /** Largest first. */
  kinds: { reason: string; files: number; lines: number }[];
}

const NAMED_FILES = 3;

/** The code that the graph could not read in full, by path; with `among`, only of those files. */
export function unreadPaths({ database }: Graph, among?: readonly string[]): UnreadPath[] {
  const files = database.build
    .selectFrom("files")
    .selectAll()
    .$if(among !== undefined, (query) => query.where("path", "in", listOf(among ?? [])))
    .orderBy("path");
  return database
    .all(files.where(sql<boolean>`facts IS NULL OR parse_errors IS NOT NULL`))
    .filter(({ path, role, language }) => language || role === "submodule" || classifyFile(path).content === "code")
    .map((file) => ({ path: file.path, reason: reasonOf(file), lines: file.line_count }));
}

function reasonOf({ path, role, skipped, parse_errors }: FileRow): string {
  if (skipped || parse_errors) return skipped ? "skipped" : "broken";
  return role === "text" ? path.slice(path.lastIndexOf(".")) : role;
}

/** `parsedLines` are those of the files that have symbols. */
export function unreadSource(graph: Graph, parsedLines: number): UnreadSource {
  const unread = unreadPaths(graph).filter(({ reason }) => reason !== "broken");
  const totalOf = (paths: UnreadPath[]) => ({
    files: paths.length,
    lines: paths.reduce((sum, { lines }) => sum + lines, 0),
  });
  const kinds = [...groupBy(unread, ({ reason }) => reason)].map(([reason, paths]) => ({ reason, ...totalOf(paths) }));
  const { files, lines } = totalOf(unread);
  const share = lines && Math.ceil((1000 * lines) / (lines + parsedLines)) / 10;
  return { files, lines, share, kinds: kinds.sort((a, b) => b.lines - a.lines) };
}

const UNSEARCHED = (build: Builder) =>
  build.selectFrom("files").select(["path", "role"]).where("is_searched", "=", sql.lit(0));
const WHY_UNSEARCHED: Partial<Record<FileRow["role"], [noun: string, why: string]>> = {
  submodule: ["submodule", "not checked out"],
  sparse: ["file", "outside the sparse checkout"],
};

/** The places where not even names were looked for, which keep every answer from being whole. */
export function unsearchedPlaces({ database }: Graph): string[] {
  const kinds = groupBy(database.reuse(UNSEARCHED), ({ role }) => WHY_UNSEARCHED[role]);
  return [...kinds].map(([[noun, why] = ["file", "too large or not readable"], files]) => {
    const paths = listSome(
      files.map(({ path }) => path),
      NAMED_FILES,
    );
    return `${count(files.length, noun)} not searched, ${why}: ${paths}`;
  });
}

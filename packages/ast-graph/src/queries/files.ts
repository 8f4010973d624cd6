import { projectPath, WorkloreError } from "@worklore/kernel";
import { type RawBuilder, sql } from "kysely";
import type { Graph } from "../indexing/live-graph.js";
import type { FileRow } from "../store/graph-schema.js";
import { type Builder, marked, type StoredSymbol, symbolsOfFile } from "./symbols.js";

/** A file whose symbols are in the graph. */
export interface SourceFile extends Omit<FileRow, "stamp" | "skipped"> {
  language: string;
  /** Names the version that was read: it changes with the file's text. */
  facts: string;
}

/**
 * The chosen fields of each file whose symbols are in the graph, by path; with `under`, only in that file or folder.
 *
 * @example
 * sourceFiles(graph, ["id", "path", "line_count"], "src");
 */
export function sourceFiles<Field extends keyof SourceFile>(
  graph: Graph,
  fields: readonly Field[],
  under?: string,
): Pick<SourceFile, Field>[] {
  const files = graph.database.build.selectFrom("files").where("facts", "is not", null).where(underPath(graph, under));
  return graph.database.all(files.select(fields).orderBy("path").$castTo<Pick<SourceFile, Field>>());
}

const AT_PATH = (build: Builder) => build.selectFrom("files").selectAll().where("path", "=", marked<string>("path"));

/** What the graph holds of the file at a path, which may have been skipped. */
export function fileAt({ database, project }: Graph, path: string): FileRow | undefined {
  return database.reuse(AT_PATH, { path: projectPath(project, path) })[0];
}

/** The symbols of the file at a path, in the order of its outline. None if the graph did not read it. */
export function symbolsAt(graph: Graph, path: string): StoredSymbol[] {
  const file = fileAt(graph, path);
  return file ? symbolsOfFile(graph, file.id) : [];
}

export function fileNotIndexed(path: string, skipped?: string | null): WorkloreError {
  if (skipped) return new WorkloreError("file_skipped", `${path} is not indexed: ${skipped}.`, "Read the file itself.");
  const cause = `No indexed source file is at ${path}.`;
  return new WorkloreError("file_not_found", cause, "Give a path from the project's root.");
}

/** A condition on `files` that holds for one file, or for all in a folder. */
export function underPath({ project }: Graph, path: string | undefined): RawBuilder<boolean> {
  const inside = projectPath(project, path ?? "");
  // "0" is the character after "/".
  return inside === ""
    ? sql`1`
    : sql`(files.path = ${inside} OR (files.path > ${`${inside}/`} AND files.path < ${`${inside}0`}))`;
}

/** Every file in a folder, by path, with those that were skipped. */
export function filesUnder(graph: Graph, folder: string): FileRow[] {
  const files = graph.database.build.selectFrom("files").selectAll().where(underPath(graph, folder));
  return graph.database.all(files.orderBy("path"));
}

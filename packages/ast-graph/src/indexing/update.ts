import type { Context } from "@worklore/kernel";
import { sql } from "kysely";
import type { Semantics } from "../facts/semantics.js";
import { languageNamed } from "../languages/registry.js";
import type { UnitSource } from "../resolution/unit.js";
import type { Settings } from "../settings.js";
import type { FileRow, GraphDatabase } from "../store/graph-schema.js";
import type { GraphWriter } from "../store/graph-writer.js";
import type { FactsSource } from "./facts-source.js";
import type { RulesOf } from "./layout.js";

export interface UpdateInputs {
  context: Pick<Context, "project" | "signal" | "progress">;
  database: GraphDatabase;
  facts: FactsSource;
  settings: Settings;
  /** Parsed facts by their key. A server keeps them from one update to the next. */
  parsed: Map<string, Semantics>;
}

/** What the stages of one update share. */
export interface Update extends UpdateInputs {
  rulesOf: RulesOf;
  writer: GraphWriter;
  /** Kept in step with the files table. */
  files: Map<string, FileRow>;
}

/** What the resolver needs of one version of a file; nothing if it was skipped. */
export function unitSourceOf({ parsed, facts }: Update, file: FileRow | undefined): UnitSource | undefined {
  if (!file?.facts || !file.language) return undefined;
  const { id: fileId, path, namespace } = file;
  const semantics = parsed.get(file.facts) ?? facts.cache.semantics(file.facts);
  parsed.set(file.facts, semantics);
  return { fileId, path, language: languageNamed(file.language), namespace, semantics };
}

const selectSharing = (build: GraphDatabase["build"]) =>
  build
    .selectFrom("shared_names")
    .innerJoin("files", "files.id", "file_id")
    .select("path")
    .where("name", "=", sql<string>`@name`)
    .where("is_namespace", "=", sql<number>`@isNamespace`)
    .limit(sql<number>`@most`);

/** The files that declare a shared name, as a namespace or as anything else. */
export function filesSharing({ database }: Update, name: string, asNamespace: boolean, most = -1): string[] {
  return database.reuse(selectSharing, { name, isNamespace: Number(asNamespace), most }).map(({ path }) => path);
}

import type { Context } from "@worklore/kernel";
import type { Semantics } from "../facts/semantics.js";
import type { Settings } from "../settings.js";
import type { FileRow, GraphDatabase } from "../store/graph-schema.js";
import { GraphWriter } from "../store/graph-writer.js";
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
export class Update {
  readonly context: UpdateInputs["context"];
  readonly database: GraphDatabase;
  readonly facts: FactsSource;
  readonly settings: Settings;
  readonly parsed: Map<string, Semantics>;
  readonly rulesOf: RulesOf;
  readonly writer: GraphWriter;
  /** Kept in step with the files table. */
  readonly files: Map<string, FileRow>;
  readonly isNamespace: (sharedName: string) => boolean;

  constructor({ context, database, facts, settings, parsed }: UpdateInputs, rulesOf: RulesOf) {
    this.context = context;
    this.database = database;
    this.facts = facts;
    this.settings = settings;
    this.parsed = parsed;
    this.rulesOf = rulesOf;
    this.writer = new GraphWriter(database);
    this.files = new Map(database.all(database.build.selectFrom("files").selectAll()).map((file) => [file.path, file]));
    const namespaces = database.prepare(
      database.build.selectFrom("shared_names").select("file_id").where("name", "=", "").where("is_namespace", "=", 1),
    );
    this.isNamespace = (sharedName) => namespaces.get(sharedName, 1) !== undefined;
  }

  semanticsOf(key: string): Semantics {
    const semantics = this.parsed.get(key) ?? this.facts.cache.semantics(key);
    this.parsed.set(key, semantics);
    return semantics;
  }
}

import { type Context, type RebuildableDatabase, type RebuildableSchema, withRebuildable } from "@worklore/kernel";
import { searchFile } from "./search-file.js";

declare const BUILT_SEARCH_VERSION: number;

interface SearchTables {
  documents: { path: string; version: string; passages: Buffer };
  /** One row: the commits behind `head`, as JSON. */
  history: { head: string; commits: string };
}

type SearchStore = RebuildableDatabase<SearchTables>;

const schema: RebuildableSchema<SearchTables> = {
  version: BUILT_SEARCH_VERSION,
  create(database) {
    const table = (name: keyof SearchTables) => database.build.schema.createTable(name);
    database.run(
      table("documents")
        .addColumn("path", "text", (column) => column.primaryKey())
        .addColumn("version", "text")
        .addColumn("passages", "blob"),
    );
    database.run(table("history").addColumn("head", "text").addColumn("commits", "text"));
  },
};

/**
 * Runs `use` on this worktree's `search.db`, and again on a new file if that one is damaged.
 * Queries are answered from memory; the file only spares the next process the reading of the source.
 */
export function withSearchStore<Result>(
  { project, session }: Context,
  use: (store: SearchStore) => Result | Promise<Result>,
): Promise<Result> {
  return withRebuildable(session, searchFile(project), schema, use);
}

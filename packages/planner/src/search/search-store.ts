import { join } from "node:path";
import { type Context, isDamage, RebuildableDatabase, type RebuildableSchema } from "@worklore/kernel";

declare const BUILT_SEARCH_VERSION: number;

export interface SearchTables {
  documents: { path: string; version: string; passages: Buffer };
  /** One row: the commits behind `head`, as JSON. */
  history: { head: string; commits: string };
}

export type SearchStore = RebuildableDatabase<SearchTables>;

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
export async function withSearchStore<Result>(
  { project, session }: Context,
  use: (store: SearchStore) => Result | Promise<Result>,
): Promise<Result> {
  const file = join(project.localDataFolder, "search.db");
  const held = await session.resource(`search store ${file}`, async () => {
    const opened = { store: await RebuildableDatabase.open(file, schema), close: (): void => opened.store.close() };
    return opened;
  });
  const { store } = held;
  try {
    await store.ensureVersion();
    return await use(store);
  } catch (error) {
    if (!isDamage(error)) throw error;
    store.discard();
    held.store = await RebuildableDatabase.open(file, schema);
    return use(held.store);
  }
}

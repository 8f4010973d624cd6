import type { Kysely } from "kysely";

export type Row = Record<string, string | number | null>;
/** The tables of a database whose schema is not known to the compiler. */
export type AnyTables = Record<string, Row>;
/** Rows by the name of their table. */
export type TableRows = Map<string, Row[]>;

/** Columns of these names hold the folder of a checkout, and follow the repository when it is moved or copied. */
export const CHECKOUT_COLUMNS = ["worktree", "root"];

/** How a table is exported and merged. */
export interface PreciousTable {
  name: string;
  /** The columns that tell one row from another, in any clone. */
  key: readonly string[];
  /** The columns that hold JSON, which an import checks. */
  jsonColumns?: readonly string[];
  /** Makes each row part of a row of an earlier table. An import takes or leaves the two together. */
  partOf?: { table: string; column: string };
  /** Whether an imported row is a later state of the local one. Without it, a local row that differs is kept. */
  supersedes?(incoming: Row, local: Row): boolean;
}

/**
 * One package's share of the precious database. So that it runs on any SQL server and survives an export, columns are
 * text, integer or double precision, times are ISO 8601 text, and keys are made by the package, not by a sequence.
 */
export interface PreciousSection {
  name: string;
  /** Only ever appended to: the number applied is the section's version. */
  migrations: readonly ((db: Kysely<AnyTables>) => Promise<void>)[];
  /** What an export holds. A table that is neither here nor in `derivedTables` makes an export fail. */
  tables: readonly PreciousTable[];
  /** Tables, such as a search index, that `afterImport` makes again from the others. */
  derivedTables?: readonly string[];
  /** Runs in the import's transaction. Throwing undoes the import. */
  afterImport?(db: Kysely<AnyTables>, now: string): Promise<void>;
}

/** A table's `supersedes`, where of two rows the one with the later time in this column wins. */
export function laterBy(column: string): (incoming: Row, local: Row) => boolean {
  return (incoming, local) => String(incoming[column]) > String(local[column]);
}

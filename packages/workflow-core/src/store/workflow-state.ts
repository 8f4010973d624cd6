import type { Kysely } from "kysely";
import type { Db } from "./ticket-rows.js";

/** The tickets as one transaction sees them. Other packages pass it to the typed reads. */
export class WorkflowState {
  /** @internal */
  readonly db: Db;
  readonly now: string;

  /** @internal */
  constructor(db: Db, now: string) {
    this.db = db;
    this.now = now;
  }

  /** The caller's own tables, in the same transaction. Their section must have been given to it. */
  ownTables<Tables>(): Kysely<Tables> {
    return this.db as unknown as Kysely<Tables>;
  }
}

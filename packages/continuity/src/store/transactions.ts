import { type Context, type PreciousSection, peekPrecious, readPrecious, writePrecious } from "@worklore/kernel";
import { workflowSection } from "@worklore/workflow-core/ledger";
import type { Kysely } from "kysely";
import { continuitySection } from "./section.js";
import type { ContinuityTables, WorkflowTables } from "./tables.js";

export type Db = Kysely<ContinuityTables>;
export type TicketDb = Kysely<WorkflowTables>;
type Work<Tables, Result> = (db: Kysely<Tables>, now: string) => Promise<Result>;

/** The context of a hook, which must not wait: nothing is created, migrated, locked or parsed for it. */
export interface HookContext extends Context {
  mustNotWait: true;
}

export function mustNotWait(context: Context): boolean {
  return "mustNotWait" in context;
}

export function writeMemory<Result>(context: Context, work: Work<ContinuityTables, Result>): Promise<Result> {
  return writePrecious(context, [continuitySection], work);
}

export function readMemory<Result>(context: Context, work: Work<ContinuityTables, Result>): Promise<Result> {
  return read(context, continuitySection, work);
}

export function readTickets<Result>(context: Context, work: Work<WorkflowTables, Result>): Promise<Result> {
  return read(context, workflowSection, work);
}

async function read<Tables, Result>(
  context: Context,
  section: PreciousSection,
  work: Work<Tables, Result>,
): Promise<Result> {
  const opening = mustNotWait(context)
    ? peekPrecious<Tables>(context, section)
    : readPrecious<Tables>(context, [section]);
  return (await opening).read(work);
}

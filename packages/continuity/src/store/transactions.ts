import { type Context, readPrecious, writePrecious } from "@worklore/kernel";
import type { Kysely } from "kysely";
import { continuitySection } from "./section.js";
import type { ContinuityTables } from "./tables.js";

export type Db = Kysely<ContinuityTables>;
type Work<Result> = (db: Db, now: string) => Promise<Result>;

export function writeMemory<Result>(context: Context, work: Work<Result>): Promise<Result> {
  return writePrecious(context, [continuitySection], work);
}

export async function readMemory<Result>(context: Context, work: Work<Result>): Promise<Result> {
  return (await readPrecious<ContinuityTables>(context, [continuitySection])).read(work);
}

import type { Context } from "@worklore/kernel";
import { checkRecordDrift, type Drift, getRecordMappings } from "@worklore/traceability";
import { unlessExpected } from "../expected-errors.js";

const ALL = 1_000_000;
const MAX_DRIFTING_RECORDS = 50;

/** The drift of each record that has a layer in one of the files. */
export async function driftIn({ session, signal, project }: Context, files: string[]): Promise<Drift[]> {
  if (files.length === 0) return [];
  const { items } = await checkRecordDrift({ limit: ALL, worktree: project.root }, { session, signal });
  const touched = new Set(items.filter(({ file }) => files.includes(file)).map(({ record }) => record));
  const others = [...new Set(items.map(({ record }) => record))].filter((record) => !touched.has(record));
  for (const [index, record_name] of others.entries()) {
    const lookUp = () => getRecordMappings({ record_name, worktree: project.root }, { session, signal });
    const mapping = index < MAX_DRIFTING_RECORDS && (await lookUp().catch(unlessExpected));
    // One whose layers were not looked up is reported, not passed.
    if (!mapping || mapping.layers.some(({ file }) => files.includes(file))) touched.add(record_name);
  }
  return items.filter(({ record }) => touched.has(record));
}

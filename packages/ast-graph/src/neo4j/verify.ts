import type { Context } from "@worklore/kernel";
import { openCodebase } from "../porting/codebase/open-codebase.js";
import { readMapping } from "../porting/mapping.js";
import { CHECKS } from "./checks.js";
import { type Connection, type Values, withNeo4j } from "./connection.js";
import { drawModule } from "./draw-module.js";
import { mappedKeys, mappingsOf, type StoredMapping } from "./maps-to.js";
import { inProject, projectPrefix } from "./model.js";
import { readProjects, requireProject } from "./project-node.js";
import type { SourceInput } from "./sync.js";

export interface CheckResult {
  name: string;
  passed: boolean;
  expected: number;
  found: number;
  /** The first few of each. */
  missing: string[];
  unexpected: string[];
}

export interface Verification {
  project: string;
  passed: boolean;
  checks: CheckResult[];
}

const EXAMPLES = 3;

/** Compares the graph with the source node for node and edge for edge. */
export async function verify(input: SourceInput & { mapping?: string }, context: Context): Promise<Verification> {
  const codebase = await openCodebase(context, input.ast);
  const project = input.project ?? codebase.name;
  const file = input.mapping === undefined ? undefined : await readMapping(context, input.mapping);
  return withNeo4j(input, async (connection) => {
    const stored = mappingsOf(requireProject(await readProjects(connection), project));
    const drawings = await codebase.read(({ modules, pydantic }) =>
      modules.map((entry) => drawModule(project, entry.load(), pydantic)),
    );
    const values = { project, prefix: projectPrefix(project) };
    const checks: CheckResult[] = [];
    for (const { name, queries, expect } of CHECKS) {
      context.signal.throwIfAborted();
      context.progress({ message: "Verifying", done: checks.length, total: CHECKS.length });
      checks.push(differences(name, expect(drawings, project), await readItems(connection, queries, values)));
    }
    const target_project = file?.target_project ?? stored[0]?.target_project ?? project;
    const mappings = file ? [{ ...file, target_project }] : stored;
    checks.push(await checkMappings(connection, file?.source_project ?? project, mappings));
    return { project, passed: checks.every(({ passed }) => passed), checks };
  });
}

async function readItems(connection: Connection, queries: string[], values: Values): Promise<string[]> {
  const lists: string[][] = [];
  for (const query of queries) {
    // The driver reads one long list much faster than as many records.
    const gathered = `CALL () { ${query} } RETURN collect(item) AS items`;
    lists.push((await connection.read<{ items: string[] }>(gathered, values))[0]?.items ?? []);
  }
  return lists.flat();
}

async function checkMappings(connection: Connection, project: string, mappings: StoredMapping[]): Promise<CheckResult> {
  const expected = new Set<string>();
  for (const mapping of mappings) {
    const { Class, Module } = await mappedKeys(connection, project, mapping);
    for (const [from, to] of [...Class, ...Module]) expected.add(`${from} MAPS_TO ${to}`);
  }
  const queries = (["Class", "Module"] as const).map(
    (label) => `${inProject("a", label)}
      MATCH (a)-[:MAPS_TO]->(b) RETURN a.key + ' MAPS_TO ' + b.key AS item`,
  );
  const found = await readItems(connection, queries, { prefix: projectPrefix(project) });
  // An edge that was drawn by hand is no fault.
  const fromMappings = found.filter((item) => expected.has(item));
  return differences("maps_to", [...expected], fromMappings);
}

function differences(name: string, expected: string[], found: string[]): CheckResult {
  const unseen = new Set(expected);
  const unexpected = found.filter((item) => !unseen.delete(item));
  return {
    name,
    passed: unseen.size === 0 && unexpected.length === 0,
    expected: expected.length,
    found: found.length,
    missing: [...unseen].slice(0, EXAMPLES),
    unexpected: unexpected.slice(0, EXAMPLES),
  };
}

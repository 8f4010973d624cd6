import { type Context, WorkloreError } from "@worklore/kernel";
import { rootNameOf } from "../indexing/layout.js";
import { distinctNames, nameFinder } from "../porting/codebase/names.js";
import { type Mapping, readMapping } from "../porting/mapping.js";
import { type Connection, type ConnectionInput, withNeo4j } from "./connection.js";
import { inProject, matchKey, projectPrefix } from "./model.js";
import { readProjects, requireProject, type StoredProject, updateProject, whileLocked } from "./project-node.js";

/** Kept on the source's Project, so that an edge returns when its class moves, or comes back after a deletion. */
export type StoredMapping = Pick<Mapping, "classes" | "modules"> & { target_project: string };

export interface MapInput extends ConnectionInput {
  mapping: string;
  project?: string;
  target_project?: string;
}

export interface MapResult {
  source_project: string;
  target_project: string;
  classes: number;
  modules: number;
  /** Names that lead to no node or to several. They are tried again after each sync. */
  unmatched: string[];
}

interface MappedKeys {
  Class: [string, string][];
  Module: [string, string][];
  unmatched: string[];
}

export function mappingsOf(project: StoredProject): StoredMapping[] {
  return JSON.parse(project.mappings ?? "[]");
}

export async function mapProjects(input: MapInput, context: Context): Promise<MapResult> {
  const { classes, modules, ...named } = await readMapping(context, input.mapping);
  const source_project = input.project ?? named.source_project ?? rootNameOf(context.project);
  const target_project = input.target_project ?? named.target_project;
  if (target_project === undefined) {
    const nextStep = "Add target_project to the file, or pass --target-project.";
    throw new WorkloreError("invalid_input", "The project to map to is not named.", nextStep);
  }
  return withNeo4j(input, (connection) =>
    whileLocked(connection, source_project, async () => {
      const projects = await readProjects(connection);
      const earlier = mappingsOf(requireProject(projects, source_project));
      requireProject(projects, target_project);
      const mapping = { target_project, classes, modules };
      const mappings = [...earlier.filter((each) => each.target_project !== target_project), mapping];
      await updateProject(connection, source_project, { mappings: JSON.stringify(mappings) });
      const { Class, Module, unmatched } = await drawMapping(connection, source_project, mapping);
      return { source_project, target_project, classes: Class.length, modules: Module.length, unmatched };
    }),
  );
}

export async function restoreMappings(connection: Connection, project: string): Promise<void> {
  for (const source of await readProjects(connection)) {
    for (const mapping of mappingsOf(source)) {
      if ([source.name, mapping.target_project].includes(project)) await drawMapping(connection, source.name, mapping);
    }
  }
}

export async function mappedKeys(connection: Connection, source: string, mapping: StoredMapping): Promise<MappedKeys> {
  const keys: MappedKeys = { Class: [], Module: [], unmatched: [] };
  for (const label of ["Class", "Module"] as const) {
    const pairs = label === "Class" ? mapping.classes : mapping.modules;
    if (pairs.length === 0) continue;
    const finder = async (project: string): Promise<(name: string) => string[]> => {
      const nodes = await connection.read<{ key: string; qualified_name: string }>(
        `${inProject("n", label)} RETURN n.key AS key, n.qualified_name AS qualified_name`,
        { prefix: projectPrefix(project) },
      );
      const find = nameFinder(nodes);
      return (name) => {
        const found = find(name);
        const names = distinctNames(found);
        if (names.length === 1) return found.map(({ key }) => key);
        keys.unmatched.push(`${name} in ${project}${names.length > 1 ? ` could be ${names.join(", ")}` : ""}`);
        return [];
      };
    };
    const [inSource, inTarget] = await Promise.all([finder(source), finder(mapping.target_project)]);
    for (const pair of pairs) {
      const targets = inTarget(pair.target);
      for (const from of inSource(pair.source)) for (const to of targets) keys[label].push([from, to]);
    }
  }
  return keys;
}

/** Replaces the edges of an earlier mapping, and leaves those that were drawn by hand. */
async function drawMapping(connection: Connection, source: string, mapping: StoredMapping): Promise<MappedKeys> {
  const keys = await mappedKeys(connection, source, mapping);
  const queries = (["Class", "Module"] as const).flatMap((label) => [
    `${inProject("a", label)}
    MATCH (a)-[edge:MAPS_TO {from_mapping: true}]->(b) WHERE b.project = $in.target
      AND NOT [a.key, b.key] IN $in.${label} DELETE edge`,
    `UNWIND $in.${label} AS pair ${matchKey("a", label, "= pair[0]")} ${matchKey("b", label, "= pair[1]")}
    MERGE (a)-[edge:MAPS_TO]->(b) ON CREATE SET edge.from_mapping = true`,
  ]);
  await connection.write(queries, { ...keys, prefix: projectPrefix(source), target: mapping.target_project });
  return keys;
}

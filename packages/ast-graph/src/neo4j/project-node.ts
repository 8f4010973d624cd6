import { groupBy, WorkloreError } from "@worklore/kernel";
import { digest } from "../porting/codebase/codebase.js";
import { type Tiers, tierOf } from "../porting/mapping.js";
import { type Connection, integer, type Values } from "./connection.js";
import { inProject, MODULE_LABELS, matchKey, moduleKey, projectPrefix } from "./model.js";

export interface StoredProject {
  name: string;
  status: "complete" | "incomplete";
  synced_at: string | null;
  /** JSON, kept so that later syncs can apply them again. */
  tier_assignments: string | null;
  mappings: string | null;
}

export interface StoredModule {
  path: string;
  name: string;
  package: string;
  loc: number;
  ast_hash: string;
  /** Empty or null until the module is whole. */
  link_hash: string | null;
  stamp: string | null;
}

export function readProjects(connection: Connection): Promise<StoredProject[]> {
  return connection.read(`MATCH (p:Project) WHERE p.name IS NOT NULL AND p.status IS NOT NULL
    RETURN p.name AS name, p.status AS status, toString(p.synced_at) AS synced_at,
      p.tier_assignments AS tier_assignments, p.mappings AS mappings ORDER BY name`);
}

export function requireProject(projects: StoredProject[], name: string): StoredProject {
  const project = projects.find((each) => each.name === name);
  if (project) return project;
  const known = projects.map((each) => each.name).join(", ") || "none";
  const nextStep = `Load it with \`neo4j full\`, or name one that is there: ${known}.`;
  throw new WorkloreError("project_not_found", `Neo4j has no project "${name}".`, nextStep);
}

export function readModules(connection: Connection, project: string): Promise<StoredModule[]> {
  return connection.read(
    `${inProject("m", "Module")} RETURN m.file_path AS path, m.name AS name,
      m.package AS package, m.loc AS loc, m.ast_hash AS ast_hash, m.link_hash AS link_hash, m.stamp AS stamp`,
    { prefix: projectPrefix(project) },
  );
}

/** Every file of which the project has any node, even one whose Module was deleted by hand. */
export async function readPaths(connection: Connection, project: string): Promise<string[]> {
  const parts = MODULE_LABELS.map((label) => `${inProject("n", label)} RETURN DISTINCT n.file_path AS path`);
  const values = { prefix: projectPrefix(project) };
  const rows = await connection.read<{ path: string | null }>(parts.join(" UNION "), values);
  return rows.flatMap(({ path }) => path ?? []);
}

/** Syncs of one project take turns. The lock is a node that is never committed, so it ends with its process. */
export async function whileLocked<Result>(
  connection: Connection,
  project: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const session = connection.session("WRITE");
  try {
    const transaction = await session.beginTransaction();
    await transaction.run("MERGE (:Package {key: $key})", { key: `lock#${projectPrefix(project)}` });
    return await work();
  } finally {
    await session.close();
  }
}

export async function updateProject(connection: Connection, name: string, properties: Values): Promise<void> {
  await connection.write(
    `MERGE (root:Root {name: 'Projects'}) MERGE (p:Project {name: $in.name})
    MERGE (root)-[:HAS_PROJECT]->(p) SET p += $in.properties`,
    { name, properties },
  );
}

type Member = Pick<StoredModule, "path" | "package" | "loc" | "ast_hash">;

export const packageKey = (project: string, name: string): string => `${projectPrefix(project)}${name}`;

/** Makes the project's packages those of `modules`, and hangs the `written` modules from theirs. */
export async function writePackages(
  connection: Connection,
  { project, time, tiers }: { project: string; time: unknown; tiers: Tiers },
  modules: Member[],
  written: Member[],
): Promise<void> {
  const packages = [...groupBy(modules, (module) => module.package)].map(([name, members]) => {
    const tier = tierOf(tiers, name);
    return {
      key: packageKey(project, name),
      project,
      name,
      qualified_name: name,
      tier: typeof tier === "number" ? integer(tier) : tier,
      loc: integer(members.reduce((sum, { loc }) => sum + loc, 0)),
      ast_hash: digest(String(members.map(({ ast_hash }) => ast_hash).sort())),
    };
  });
  const queries = [
    `${inProject("n", "Package")} AND $in.kept[n.key] IS NULL DETACH DELETE n`,
    `MATCH (p:Project {name: $in.project}) UNWIND $in.packages AS row
    MERGE (n:Package {key: row.key})
    SET n.synced_at = CASE n.ast_hash WHEN row.ast_hash THEN n.synced_at ELSE $in.time END SET n += row
    MERGE (p)-[:HAS_PACKAGE]->(n)`,
    `UNWIND $in.members AS member ${matchKey("p", "Package", "= member[0]")} ${matchKey("m", "Module", "= member[1]")}
    MERGE (p)-[:HAS_MODULE]->(m)`,
  ];
  await connection.write(queries, {
    project,
    time,
    packages,
    prefix: projectPrefix(project),
    kept: Object.fromEntries(packages.map(({ key }) => [key, true])),
    members: written.map((module) => [packageKey(project, module.package), moduleKey(project, module.path)]),
  });
}

import { asPath, asVerbatim, count, defineOperation, worktreeField } from "@worklore/kernel";
import * as z from "zod";
import type { QueryResult } from "../neo4j/query-graph.js";
import type { Stats } from "../neo4j/stats.js";
import type { SyncResult } from "../neo4j/sync.js";
import { renderCounts } from "./rendering.js";

// Where a password goes is for a person to say, so no tool takes these.
const connectionFields = () => ({
  uri: asVerbatim(z.string().optional().describe("The server (default: NEO4J_URI)")),
  user: z.string().optional().describe("Default: NEO4J_USERNAME, or neo4j"),
  password: asVerbatim(
    z.string().optional().describe("Default: NEO4J_PASSWORD, which other users of the machine cannot see"),
  ),
  database: z.string().optional().describe("Default: NEO4J_DATABASE, or the server's own"),
});

const projectField = (description: string) => z.string().trim().min(1).max(200).optional().describe(description);

const sourceFields = () => ({
  project: projectField("Its name in Neo4j (default: the repository's, or the AST's)"),
  ast: z.string().optional().describe("Read this output of serialize, not the index"),
  ...connectionFields(),
  ...worktreeField,
});

const tiersField = () => z.string().optional().describe("A mapping file whose tier_assignments rank the packages");

const queryFields = () => ({
  cypher: z.string().min(1).max(20_000),
  parameters: z.string().optional().describe("A JSON object, for $names in the query"),
  limit: z.int().min(1).max(10_000).optional().describe("Most rows (default: up to 50)"),
  timeout_seconds: z.int().min(1).max(120).default(10),
});

/** What makes an operation the command `neo4j <word>`. */
function subcommand(word: string) {
  return { name: `neo4j_${word}`, command: `neo4j ${word}`, toolset: "neo4j", servedOverMcp: false } as const;
}

export const neo4jSchemaOperation = defineOperation({
  ...subcommand("schema"),
  summary: "Create the uniqueness constraints and lookup indexes.",
  effect: "write",
  input: () => z.object({ project: projectField("Has no effect: projects share the schema"), ...connectionFields() }),
  load: async () => (await import("../neo4j/schema.js")).createSchema,
  render: ({ constraints, indexes, created }) =>
    `${count(constraints, "constraint")} and ${count(indexes, "index", "indexes")}; ${created} created now.`,
});

export const neo4jFullOperation = defineOperation({
  ...subcommand("full"),
  summary: "Write a whole project to Neo4j, in place of what is there of it.",
  effect: "write",
  input: () => z.object({ packages_from: tiersField(), ...sourceFields() }),
  load: async () => (await import("../neo4j/sync.js")).syncAll,
  render: renderSync,
});

export const neo4jIncrementalOperation = defineOperation({
  ...subcommand("incremental"),
  summary: "Write the modules that changed, remove those that are gone, and repair their edges.",
  effect: "write",
  input: () =>
    z.object({
      modules: z.array(z.string().min(1)).optional().describe("Only these, by name or path"),
      skip_unchanged: z.boolean().optional().describe("Leave those of --modules that have not changed"),
      packages_from: tiersField(),
      ...sourceFields(),
    }),
  load: async () => (await import("../neo4j/sync.js")).syncChanges,
  render: renderSync,
});

export const neo4jMapOperation = defineOperation({
  ...subcommand("map"),
  summary: "Join the classes and modules of two projects by MAPS_TO.",
  effect: "write",
  input: () =>
    z.object({
      mapping: asPath(z.string().min(1).describe("The mapping file")),
      project: projectField("The project to map from (default: the file's source_project)"),
      target_project: projectField("The project to map to (default: the file's target_project)"),
      ...connectionFields(),
    }),
  load: async () => (await import("../neo4j/maps-to.js")).mapProjects,
  render: ({ source_project, target_project, classes, modules, unmatched }) =>
    [
      `Mapped ${count(classes, "class", "classes")} and ${count(modules, "module")} of ${source_project} to ${target_project}.`,
      ...unmatched.map((name) => `Not matched: ${name}`),
    ].join("\n"),
});

export const neo4jStatsOperation = defineOperation({
  ...subcommand("stats"),
  summary: "Count each project's nodes and edges, and tell whether its last sync ended.",
  effect: "read",
  input: () => z.object({ project: projectField("Only this one"), ...connectionFields() }),
  load: async () => (await import("../neo4j/stats.js")).readStats,
  render: ({ projects }) => projects.map(renderProject).join("\n") || "Neo4j has no projects.",
});

function renderProject({ name, status, synced_at, ...counts }: Stats["projects"][number]): string {
  const state = status === "complete" ? `synced ${synced_at}` : "incomplete: a sync is running or was interrupted";
  const totals = `${count(counts.total_nodes, "node")}, ${count(counts.total_edges, "edge")}`;
  return `${name}: ${totals}; ${state}\n  ${renderCounts(counts.nodes)}\n  ${renderCounts(counts.edges)}`;
}

export const neo4jVerifyOperation = defineOperation({
  ...subcommand("verify"),
  summary: "Check a project in Neo4j against its source. Exits 1 if they differ.",
  effect: "read",
  input: () =>
    z.object({
      mapping: asPath(z.string().optional().describe("Check MAPS_TO against this file, not the one last loaded")),
      ...sourceFields(),
    }),
  load: async () => (await import("../neo4j/verify.js")).verify,
  hasFindings: ({ passed }) => !passed,
  render: ({ project, passed, checks }) =>
    [
      ...checks.flatMap((check) => [
        `${check.passed ? "pass" : "FAIL"} ${check.name}: ${check.found} found, ${check.expected} expected`,
        ...check.missing.map((item) => `  missing: ${item}`),
        ...check.unexpected.map((item) => `  unexpected: ${item}`),
      ]),
      passed ? `${project} matches its source.` : `${project} differs from its source; \`neo4j full\` writes it again.`,
    ].join("\n"),
});

const query = {
  summary: "Run read-only Cypher on the projects in Neo4j. CALL db.schema.visualization() shows the labels and edges.",
  effect: "read",
  load: async () => (await import("../neo4j/query-graph.js")).queryGraph,
  render: renderRows,
} as const;

export const neo4jQueryOperation = defineOperation({
  ...subcommand("query"),
  ...query,
  input: () => z.object({ ...queryFields(), ...connectionFields() }),
});

export const queryGraphOperation = defineOperation({
  ...query,
  name: "query_graph",
  toolset: "neo4j",
  input: () => z.object(queryFields()),
});

function renderSync(result: SyncResult): string {
  const modules = `${count(result.modules_written, "module")} written, ${result.modules_relinked} relinked, ${result.modules_removed} removed, ${result.modules_untouched} untouched`;
  const written = `${count(result.nodes, "node")} and ${count(result.edges, "edge")} in ${result.milliseconds} ms`;
  return `${result.project}: ${modules}; ${written}.${result.resumed ? " This finished an interrupted sync." : ""}`;
}

function renderRows({ columns, rows, truncated }: QueryResult): string {
  if (rows.length === 0) return "No rows.";
  const cell = (value: unknown): string =>
    typeof value === "string" && !/[\n|]/.test(value) ? value : JSON.stringify(value);
  const lines = [columns, ...rows].map((row) => row.map(cell).join(" | "));
  return [...lines, ...(truncated ? [`(the first ${rows.length}; raise limit, or use SKIP)`] : [])].join("\n");
}

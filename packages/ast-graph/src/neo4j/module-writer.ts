import { groupBy } from "@worklore/kernel";
import { DateTime } from "neo4j-driver";
import { type Connection, integer, type Values } from "./connection.js";
import type { Drawing, DrawnNode } from "./draw-module.js";
import {
  DEFINITION_LABELS,
  DETAIL_COLUMNS,
  DETAIL_LABELS,
  type Edge,
  type Label,
  LINK_EDGES,
  MODULE_LABELS,
  matchKey,
  moduleKey,
  modulePrefix,
  type NodeRef,
  TREE_EDGES,
} from "./model.js";

type NodeRow = NodeRef & { rest: unknown[] };

/** One query that gathers nodes, label by label, and then joins them by their places in that list. */
function batchQuery(gather: (label: Label) => string, edges: Record<string, string | null>): string {
  const nodes = MODULE_LABELS.map(
    (label) => `CALL () {
      UNWIND $in.nodes.${label} AS row ${gather(label)}
      WITH n, row[0] AS place ORDER BY place RETURN collect([n]) AS ${label} }`,
  );
  const joins = Object.entries(edges).map(
    ([type, property]) => `CALL (nodes) {
      UNWIND $in.edges.${type} AS edge
      WITH nodes[edge[0]][0] AS a, nodes[edge[1]][0] AS b, edge WHERE a IS NOT NULL AND b IS NOT NULL
      CREATE (a)-[:${type} ${property ? `{${property}: edge[2]}` : ""}]->(b) }`,
  );
  return `${nodes.join("\n")} WITH ${MODULE_LABELS.join(" + ")} AS nodes ${joins.join("\n")}
    RETURN [place IN range(0, size(nodes) - 1) WHERE nodes[place][0] IS NULL] AS missing`;
}

const SHARED = `key: row[1], project: $in.project, synced_at: $in.time,
  file_path: $in.modules[row[2]][0], ast_hash: $in.modules[row[2]][1]`;

const WRITE_TREES = batchQuery((label) => {
  const columns = columnsOf(label)?.map((name, index) => `${name}: row[${index + 3}]`);
  return columns
    ? `CREATE (n:${label} {${SHARED}, ${columns.join(", ")}})`
    : `MERGE (n:${label} {key: row[1]}) WITH n, row, row[3] AS own SET n = own {.*, ${SHARED}}`;
}, TREE_EDGES);
const WRITE_LINKS = batchQuery((label) => `OPTIONAL ${matchKey("n", label, "= row[1]")}`, LINK_EDGES);

const inModules = (label: Label, action: string): string =>
  `UNWIND $in.modules AS module ${matchKey("n", label, "STARTS WITH module.prefix")} ${action}`;
const inOneQuery = (parts: string[]): string => parts.map((part) => `CALL () { ${part} }`).join("\n");

const CLEAR_LINKS = inOneQuery([
  ...[...DEFINITION_LABELS, "Call" as const].map((label) =>
    inModules(label, "MATCH (n)-[edge:RESOLVES_TO|CALLS|INHERITS|IMPORTS]->() DELETE edge"),
  ),
  inModules("Method", "MATCH (n)<-[edge:HAS_METHOD {out_of_line: true}]-() DELETE edge"),
  inModules("Module", "SET n.link_hash = '', n.stamp = ''"),
]);

const CLEAR_TREES = [
  inOneQuery(DETAIL_LABELS.map((label) => inModules(label, "DETACH DELETE n"))),
  ...DEFINITION_LABELS.map((label) =>
    inModules(
      label,
      `OPTIONAL MATCH (n)<-[edge:HAS_MODULE|${Object.keys(TREE_EDGES).join("|")}]-() WHERE edge.out_of_line IS NULL
      DELETE edge
      WITH DISTINCT n, module WHERE module.kept[n.key] IS NULL OR module.kept[n.key] <> '${label}'
      CALL (n) {
        MATCH (n)--(other) WHERE other.project = n.project AND other.file_path <> n.file_path
        WITH DISTINCT split(other.key, '#')[0] + '#0' AS key
        ${matchKey("user", "Module", "= key")} SET user.link_hash = '', user.stamp = '' }
      DETACH DELETE n`,
    ),
  ),
  inModules("Module", "SET n.ast_hash = ''"),
];

/** The steps of a sync. Each takes a batch of modules, and is one transaction. */
export class ModuleWriter {
  readonly time = DateTime.fromStandardDate(new Date());
  readonly #connection: Connection;
  readonly #project: string;

  constructor(connection: Connection, project: string) {
    this.#connection = connection;
    this.#project = project;
  }

  async clearLinks(paths: string[]): Promise<void> {
    const modules = paths.map((path) => ({ prefix: modulePrefix(this.#project, path) }));
    await this.#connection.write(CLEAR_LINKS, { modules });
  }

  /** Leaves only the definitions that `nodes` still has. A module that loses an edge by it is marked as unlinked. */
  async clearTrees(modules: { path: string; nodes: NodeRef[] }[]): Promise<void> {
    const rows = modules.map(({ path, nodes }) => ({
      prefix: modulePrefix(this.#project, path),
      kept: Object.fromEntries(nodes.filter(({ label }) => !isDetail(label)).map(({ key, label }) => [key, label])),
    }));
    await this.#connection.write([CLEAR_LINKS, ...CLEAR_TREES], { modules: rows });
  }

  async writeTrees(drawings: Drawing[]): Promise<void> {
    const nodes = drawings.flatMap((drawing, index) => {
      const module = integer(index);
      return drawing.nodes.map((node) => ({ label: node.label, key: node.key, rest: [module, ...cellsOf(node)] }));
    });
    const modules = drawings.map(({ path, ast_hash }) => [path, ast_hash]);
    const edges = drawings.flatMap(({ tree }) => tree);
    await this.#write(WRITE_TREES, nodes, edges, { modules, project: this.#project, time: this.time });
  }

  /** Returns the drawings that were linked in full: an edge can lead into a module that is not synced yet. */
  async writeLinks(drawings: Drawing[]): Promise<Drawing[]> {
    const edges = drawings.flatMap(({ links }) => links);
    const ends = new Map<string, NodeRef>();
    for (const { from, to } of edges) ends.set(from.key, from).set(to.key, to);
    const nodes = [...ends.values()].map(({ label, key }) => ({ label, key, rest: [] }));
    const missing = await this.#write(WRITE_LINKS, nodes, edges);
    return drawings.filter(({ links }) => !links.some(({ from, to }) => missing.has(from.key) || missing.has(to.key)));
  }

  /** Says that the modules are whole. Until then, the next sync takes them up again. */
  async markWhole(drawings: (Drawing & { stamp: string })[]): Promise<void> {
    const modules = drawings.map(({ path, ast_hash, link_hash, stamp }) => ({
      key: moduleKey(this.#project, path),
      hashes: { ast_hash, link_hash, stamp },
    }));
    const query = `UNWIND $in.modules AS module ${matchKey("n", "Module", "= module.key")} SET n += module.hashes`;
    await this.#connection.write(query, { modules });
  }

  /** Returns the keys of the nodes that were not found. */
  async #write(query: string, nodes: NodeRow[], edges: Edge[], shared: Values = {}): Promise<Set<string>> {
    const ordered = MODULE_LABELS.flatMap((label) => nodes.filter((node) => node.label === label));
    const places = new Map(ordered.map(({ key }, place) => [key, integer(place)]));
    const values: Record<"nodes" | "edges", Record<string, unknown[]>> = { nodes: {}, edges: {} };
    for (const [label, group] of groupBy(ordered, ({ label }) => label)) {
      values.nodes[label] = group.map(({ key, rest }) => [places.get(key), key, ...rest]);
    }
    for (const [type, group] of groupBy(edges, ({ type }) => type)) {
      values.edges[type] = group.map(({ from, to, value = null }) => [
        places.get(from.key),
        places.get(to.key),
        toStored(value),
      ]);
    }
    const [result] = await this.#connection.write<{ missing: number[] }>(query, { ...shared, ...values });
    return new Set(result?.missing.map((place) => ordered[place]?.key as string));
  }
}

function columnsOf(label: Label): readonly string[] | undefined {
  return isDetail(label) ? DETAIL_COLUMNS[label] : undefined;
}

/** Most nodes are sent as bare values, since the driver takes as long to pack a name as a value. */
function cellsOf({ label, properties }: DrawnNode): unknown[] {
  const cells = columnsOf(label)?.map((name) => toStored(properties[name] ?? null));
  if (cells) return cells.slice(0, cells.findLastIndex((cell) => cell !== null) + 1);
  const present = Object.entries(properties).filter(([, value]) => value !== undefined);
  return [Object.fromEntries(present.map(([name, value]) => [name, toStored(value)]))];
}

function isDetail(label: Label): label is keyof typeof DETAIL_COLUMNS {
  return (DETAIL_LABELS as readonly Label[]).includes(label);
}

function toStored(value: unknown): unknown {
  return typeof value === "number" ? integer(value) : value;
}

import { type ConnectionInput, withNeo4j } from "./connection.js";
import { inProject, MODULE_LABELS, projectPrefix } from "./model.js";
import { readProjects, requireProject, type StoredProject } from "./project-node.js";

export interface Counts {
  total_nodes: number;
  total_edges: number;
  nodes: Record<string, number>;
  edges: Record<string, number>;
}

export interface Stats extends Counts {
  projects: (Pick<StoredProject, "name" | "status" | "synced_at"> & Counts)[];
}

type Row = { group: "nodes" | "edges"; name: string; amount: number };

const COUNT = [
  "MATCH (:Project {name: $in.name})-[e]->() RETURN 'edges' AS group, type(e) AS name, count(*) AS amount",
  ...(["Package", ...MODULE_LABELS] as const).flatMap((label) => {
    const match = inProject("n", label);
    return [
      `${match} RETURN 'nodes' AS group, '${label}' AS name, count(*) AS amount`,
      `${match} MATCH (n)-[e]->() RETURN 'edges' AS group, type(e) AS name, count(*) AS amount`,
    ];
  }),
].join(" UNION ALL ");

export function readStats(input: ConnectionInput & { project?: string }): Promise<Stats> {
  return withNeo4j(input, async (connection) => {
    const all = await readProjects(connection);
    const chosen = input.project === undefined ? all : [requireProject(all, input.project)];
    const rows = await Promise.all(
      chosen.map(({ name }) => connection.read<Row>(COUNT, { name, prefix: projectPrefix(name) })),
    );
    const projects = chosen.map(({ name, status, synced_at }, index) => ({
      name,
      status,
      synced_at,
      ...addUp(rows[index] ?? []),
    }));
    return { ...addUp(rows.flat()), projects };
  });
}

function addUp(rows: Row[]): Counts {
  const counts: Counts = { total_nodes: 0, total_edges: 0, nodes: {}, edges: {} };
  for (const { group, name, amount } of rows) {
    counts[group][name] = (counts[group][name] ?? 0) + amount;
    counts[`total_${group}`] += amount;
  }
  return counts;
}

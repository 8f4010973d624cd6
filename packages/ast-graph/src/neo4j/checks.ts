import type { Drawing, DrawnNode } from "./draw-module.js";
import {
  DEFINITION_LABELS,
  type Edge,
  type EdgeType,
  inProject,
  type Label,
  MODULE_LABELS,
  TREE_EDGES,
} from "./model.js";
import { packageKey } from "./project-node.js";

/** A list of facts that the source implies, and the queries that read the same list from the graph. */
export interface Check {
  name: string;
  /** Each returns one `item` a fact, for the nodes whose keys start with `$in.prefix`. */
  queries: string[];
  expect(drawings: Drawing[], project: string): string[];
}

function edges(name: string, types: EdgeType[], from: readonly Label[]): Check {
  const value = "coalesce(toString(e.position), reduce(text = '', name IN e.names | text + name + ','), '')";
  const describe = ({ value }: Edge): string => {
    if (Array.isArray(value)) return value.map((each) => `${each},`).join("");
    return typeof value === "number" ? String(value) : "";
  };
  return {
    name,
    queries: from.map(
      (label) => `${inProject("a", label)} MATCH (a)-[e:${types.join("|")}]->(b)
        RETURN a.key + ' ' + type(e) + ' ' + coalesce(b.key, '?') + ' ' + ${value} AS item`,
    ),
    expect: (drawings) =>
      drawings
        .flatMap(({ tree, links }) => [...tree, ...links])
        .filter((edge) => types.includes(edge.type) && from.includes(edge.from.label))
        .map((edge) => `${edge.from.key} ${edge.type} ${edge.to.key} ${describe(edge)}`),
  };
}

function nodes(name: string, label: Label, condition: string, holds: (node: DrawnNode) => boolean): Check {
  return {
    name,
    queries: [`${inProject("n", label)} AND ${condition} RETURN n.key AS item`],
    expect: (drawings) =>
      drawings.flatMap((drawing) =>
        drawing.nodes.filter((node) => node.label === label && holds(node)).map(({ key }) => key),
      ),
  };
}

const MEMBER_EDGES: EdgeType[] = ["DEFINES_CLASS", "DEFINES_FUNCTION", "HAS_METHOD", "HAS_VAR", "HAS_MODULE_VAR"];
const HOLDING_EDGES = ["HAS_PACKAGE", "HAS_MODULE", ...Object.keys(TREE_EDGES)].join("|");

export const CHECKS: Check[] = [
  {
    name: "counts",
    queries: MODULE_LABELS.map(
      (label) => `${inProject("n", label)} RETURN '${label} ' + n.key + ' ' + coalesce(n.ast_hash, '') AS item`,
    ),
    expect: (drawings) =>
      drawings.flatMap(({ nodes, ast_hash }) => nodes.map(({ label, key }) => `${label} ${key} ${ast_hash}`)),
  },
  {
    name: "root_to_project",
    queries: [
      "MATCH (:Root {name: 'Projects'})-[:HAS_PROJECT]->(p:Project {name: $in.project}) RETURN 'status ' + p.status AS item",
    ],
    expect: () => ["status complete"],
  },
  {
    name: "packages",
    queries: [
      `MATCH (:Project {name: $in.project})-[:HAS_PACKAGE]->(p:Package) OPTIONAL MATCH (p)-[:HAS_MODULE]->(m:Module)
      RETURN p.key + ' ' + coalesce(m.file_path, '') AS item`,
    ],
    expect: (drawings, project) => drawings.map((drawing) => `${packageKey(project, drawing.package)} ${drawing.path}`),
  },
  edges("module_class_method", MEMBER_EDGES, DEFINITION_LABELS),
  edges("parameters", ["HAS_PARAMETER"], DEFINITION_LABELS),
  edges("method_statements", ["HAS_BODY"], ["Class", "Method", "Function"]),
  edges("nested_statements", ["HAS_BODY", "HAS_HANDLER", "HAS_ORELSE", "HAS_FINALLY", "HAS_CASE"], ["Statement"]),
  edges("inherits", ["INHERITS"], DEFINITION_LABELS),
  edges("imports", ["IMPORTS"], ["Module"]),
  edges("resolved_calls", ["MAKES_CALL", "RESOLVES_TO", "CALLS"], [...DEFINITION_LABELS, "Call"]),
  nodes(
    "import_error_handlers",
    "Statement",
    "n.type = 'ExceptHandler' AND n.exception CONTAINS 'ImportError'",
    ({ properties }) => properties.type === "ExceptHandler" && String(properties.exception).includes("ImportError"),
  ),
  nodes("stub_methods", "Method", "n.is_stub", ({ properties }) => properties.is_stub === true),
  edges("module_statements", ["HAS_BODY"], ["Module"]),
  {
    name: "no_orphans",
    // By `project` and not by key, to find also a node that was added without one.
    queries: ["Package", ...MODULE_LABELS].map(
      (label) => `MATCH (n:${label} {project: $in.project}) WHERE NOT EXISTS { ()-[:${HOLDING_EDGES}]->(n) }
        RETURN coalesce(n.key, '${label} ' + elementId(n)) AS item`,
    ),
    expect: () => [],
  },
];

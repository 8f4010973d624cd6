import { isCallable, isClassLike, type SymbolKind } from "../facts/outline.js";
import type { Slot, Statement } from "../facts/statements.js";

/** Updated in place, so that edges from other modules and projects outlive a sync. */
export const DEFINITION_LABELS = ["Module", "Class", "Method", "Function", "ClassVar", "ModuleVar"] as const;
/** Replaced whenever their module changes. */
export const DETAIL_LABELS = ["Parameter", "Statement", "Call"] as const;
export const MODULE_LABELS = [...DEFINITION_LABELS, ...DETAIL_LABELS] as const;
export type Label = (typeof MODULE_LABELS)[number];

const STATEMENT_FIELDS: Record<Exclude<keyof Statement, Slot>, true> = {
  statement_id: true,
  type: true,
  line: true,
  col_offset: true,
  end_line: true,
  depth: true,
  value: true,
  func: true,
  args_count: true,
  target: true,
  has_value: true,
  test: true,
  exception: true,
  is_docstring: true,
  items: true,
  op: true,
  subject: true,
  name: true,
  names: true,
  is_yield: true,
};

/** The properties of the details, the commonest first. */
export const DETAIL_COLUMNS = {
  Parameter: ["owner_qualified_name", "name", "position", "type_annotation", "default"],
  Statement: ["owner_qualified_name", "parent_statement_id", ...Object.keys(STATEMENT_FIELDS)],
  Call: ["owner_qualified_name", "func", "line"],
} as const;

/** The edges by which a module holds its nodes, each with the one property that it may have. */
export const TREE_EDGES = {
  DEFINES_CLASS: null,
  DEFINES_FUNCTION: null,
  HAS_METHOD: null,
  HAS_VAR: null,
  HAS_MODULE_VAR: null,
  MAKES_CALL: null,
  HAS_PARAMETER: "position",
  HAS_BODY: "position",
  HAS_HANDLER: "position",
  HAS_ORELSE: "position",
  HAS_FINALLY: "position",
  HAS_CASE: "position",
} as const;

/** The edges that depend on other modules too. */
export const LINK_EDGES = {
  RESOLVES_TO: null,
  CALLS: null,
  INHERITS: null,
  IMPORTS: "names",
  HAS_METHOD: "out_of_line",
} as const;

export type EdgeType = keyof typeof TREE_EDGES | keyof typeof LINK_EDGES;

export interface NodeRef {
  label: Label;
  key: string;
}

export interface Edge {
  type: EdgeType;
  from: NodeRef;
  to: NodeRef;
  value?: number | boolean | string[];
}

export function labelOf(kind: SymbolKind): Label {
  if (kind === "module") return "Module";
  if (isClassLike(kind)) return "Class";
  if (isCallable(kind)) return kind === "method" || kind === "constructor" ? "Method" : "Function";
  return kind === "field" ? "ClassVar" : "ModuleVar";
}

const escaped = (text: string): string => text.replace(/[%:#]/g, encodeURIComponent);

/** How the keys of a project's nodes start, and those of no other project. */
export function projectPrefix(project: string): string {
  return `${escaped(project)}:`;
}

/** How the keys of a module's nodes start, and those of no other module. */
export function modulePrefix(project: string, path: string): string {
  return `${projectPrefix(project)}${escaped(path)}#`;
}

export function moduleKey(project: string, path: string): string {
  return `${modulePrefix(project, path)}0`;
}

/** The hint keeps a plan made while the database was empty from scanning it once it is full. */
export function matchKey(variable: string, label: Label | "Package", condition: string): string {
  return `MATCH (${variable}:${label}) USING INDEX ${variable}:${label}(key) WHERE ${variable}.key ${condition}`;
}

/** Matches the nodes of the project whose `projectPrefix` is `$in.prefix`. */
export function inProject(variable: string, label: Label | "Package"): string {
  return matchKey(variable, label, "STARTS WITH $in.prefix");
}

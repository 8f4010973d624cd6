import { isClassLike } from "../facts/outline.js";
import { SLOTS, type Slot, type Statement } from "../facts/statements.js";
import { digest, type LinkedModule, symbolsOf, type Target } from "../porting/codebase/codebase.js";
import { compareText } from "../queries/symbols.js";
import type { SerializedCall, SerializedFunction, SerializedSymbol } from "../serialization/serialized-module.js";
import type { Values } from "./connection.js";
import {
  type Edge,
  type EdgeType,
  type Label,
  labelOf,
  moduleKey,
  modulePrefix,
  type NodeRef,
  projectPrefix,
} from "./model.js";

export interface DrawnNode extends NodeRef {
  properties: Values;
}

/** All that the graph holds of one module. */
export interface Drawing {
  path: string;
  name: string;
  package: string;
  loc: number;
  /** The module's own node is first. */
  nodes: DrawnNode[];
  tree: Edge[];
  links: Edge[];
  /** Of the nodes and the tree, which depend on the module alone. */
  ast_hash: string;
  link_hash: string;
}

const SLOT_EDGES: Record<Slot, EdgeType> = {
  children: "HAS_BODY",
  handlers: "HAS_HANDLER",
  orelse: "HAS_ORELSE",
  finalbody: "HAS_FINALLY",
  cases: "HAS_CASE",
};

export function drawModule(project: string, module: LinkedModule, pydantic: ReadonlySet<string>): Drawing {
  const prefix = modulePrefix(project, module.file_path);
  const nodes: DrawnNode[] = [];
  const tree: Edge[] = [];
  const add = (label: Label, id: string | number, properties: Values): DrawnNode => {
    const node = { label, key: `${prefix}${id}`, properties };
    nodes.push(node);
    return node;
  };

  const root = add("Module", 0, {
    name: module.name,
    qualified_name: module.name,
    language: module.language,
    package: module.package,
    loc: module.line_count,
    docstring: module.docstring,
    imports: [...new Set(module.imports.map((each) => each.module))],
  });
  const all = symbolsOf(module);
  // A namespace has no node: what it holds hangs from the module.
  const symbols = all.filter(({ kind }) => kind !== "namespace");
  const drawn = new Map(symbols.map((each) => [each.key, add(labelOf(each.kind), each.key, describe(each, pydantic))]));
  const nodeOf = (key: number): DrawnNode => drawn.get(key) ?? root;
  const callId = (owner: number, { line, func }: Pick<SerializedCall, "line" | "func">): string =>
    `${drawn.has(owner) ? owner : 0}/${line}:${func}`;

  function drawStatements(statements: Statement[], from: DrawnNode, type: EdgeType, owner: unknown): void {
    for (const [position, statement] of statements.entries()) {
      const { children, handlers, orelse, finalbody, cases, ...fields } = statement;
      const node = add("Statement", `s${fields.statement_id.slice(fields.statement_id.lastIndexOf("#") + 1)}`, {
        ...fields,
        parent_statement_id: from.properties.statement_id,
        owner_qualified_name: owner,
      });
      tree.push({ type, from, to: node, value: position });
      for (const slot of SLOTS) if (statement[slot]) drawStatements(statement[slot], node, SLOT_EDGES[slot], owner);
    }
  }

  const calls = new Map<string, DrawnNode>();
  const owners: (Pick<SerializedFunction, "key" | "calls"> & Partial<SerializedFunction>)[] = [
    { key: 0, calls: module.calls, body_statements: module.body_statements },
    ...all,
  ];
  for (const owner of owners) {
    const from = nodeOf(owner.key);
    const owner_qualified_name = from.properties.qualified_name;
    if (from !== root) {
      const parent = nodeOf(owner.parent_key ?? 0);
      tree.push({ type: holdingEdge(parent.label, from.label), from: parent, to: from });
    }
    for (const [position, parameter] of (owner.parameters ?? []).entries()) {
      const to = add("Parameter", `${owner.key}/p${position}`, { ...parameter, position, owner_qualified_name });
      tree.push({ type: "HAS_PARAMETER", from, to, value: position });
    }
    drawStatements(owner.body_statements ?? [], from, "HAS_BODY", owner_qualified_name);
    for (const call of owner.calls) {
      const id = callId(owner.key, call);
      if (calls.has(id)) continue;
      const to = add("Call", id, { func: call.func, line: call.line, owner_qualified_name });
      calls.set(id, to);
      tree.push({ type: "MAKES_CALL", from, to });
    }
  }

  const links = drawLinks(project, module, {
    root,
    drawn,
    callOf: (call) => calls.get(callId(call.owner, call)) as NodeRef,
  });
  const linkText = [...links.keys()].sort().join("\n").replaceAll(projectPrefix(project), "");
  const shape = tree.map(({ type, from }) => `${type}${from.key.slice(prefix.length)}`);
  return {
    path: module.file_path,
    name: module.name,
    package: module.package,
    loc: module.line_count,
    nodes,
    tree,
    links: [...links.values()],
    ast_hash: digest(JSON.stringify([nodes.map(({ properties }) => properties), shape])),
    link_hash: digest(linkText),
  };
}

interface LinkEnds {
  root: NodeRef;
  /** The definitions, by their keys in the module. */
  drawn: Map<number, NodeRef>;
  callOf(call: LinkedModule["links"]["calls"][number]): NodeRef;
}

/** The edges that depend on other modules, each under a text that tells it from the rest. */
function drawLinks(project: string, module: LinkedModule, { root, drawn, callOf }: LinkEnds): Map<string, Edge> {
  const nodeOf = (key: number): NodeRef => drawn.get(key) ?? root;
  const links = new Map<string, Edge>();
  const link = (edge: Edge): void => {
    links.set([edge.type, edge.from.key, edge.to.key, edge.to.label, edge.value].join(" "), edge);
  };
  const refer = ({ path, key, kind }: Target): NodeRef => ({
    label: labelOf(kind),
    key: `${modulePrefix(project, path)}${key}`,
  });
  for (const call of module.links.calls.filter(({ target }) => target.kind !== "namespace")) {
    const to = refer(call.target);
    link({ type: "RESOLVES_TO", from: callOf(call), to });
    link({ type: "CALLS", from: nodeOf(call.owner), to });
  }
  for (const { owner, target } of module.links.bases) {
    if (drawn.has(owner) && target.kind !== "namespace")
      link({ type: "INHERITS", from: nodeOf(owner), to: refer(target) });
  }
  for (const { owner, target } of module.links.types) {
    const to = nodeOf(owner);
    if (to.label === "Method" && isClassLike(target.kind))
      link({ type: "HAS_METHOD", from: refer(target), to, value: true });
  }
  for (const { path, names } of module.links.imports) {
    const to = { label: "Module", key: moduleKey(project, path) } as const;
    link({ type: "IMPORTS", from: root, to, value: [...new Set(names)].sort(compareText) });
  }
  return links;
}

function holdingEdge(parent: Label, child: Label): EdgeType {
  if (child === "Class") return "DEFINES_CLASS";
  if (child === "Method" || child === "Function") return parent === "Class" ? "HAS_METHOD" : "DEFINES_FUNCTION";
  return parent === "Class" || child === "ClassVar" ? "HAS_VAR" : "HAS_MODULE_VAR";
}

function describe(symbol: SerializedSymbol, pydantic: ReadonlySet<string>): Values {
  const { name, qualified_name, kind, line, end_line, signature, docstring, type_annotation, value } = symbol;
  const common = { name, qualified_name, kind, line, end_line, signature, docstring, type_annotation, value };
  const decorators = symbol.decorators ?? [];
  const label = labelOf(kind);
  if (label === "Class") {
    return { ...common, decorators, bases: symbol.bases ?? [], is_pydantic: pydantic.has(qualified_name) };
  }
  if (label !== "Method" && label !== "Function") return { ...common, decorators: symbol.decorators };
  return {
    ...common,
    decorators,
    calls_raw: [...new Set(symbol.calls.map(({ func }) => func))],
    is_async: symbol.is_async === true,
    is_stub: symbol.is_stub === true,
    is_declaration: symbol.is_declaration === true,
  };
}

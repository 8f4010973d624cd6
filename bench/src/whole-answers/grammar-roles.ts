import { createRequire } from "node:module";
import type * as TreeSitter from "web-tree-sitter";
import { benchPath } from "../workspace/program.js";
import type { Role, RoleAt } from "./roles.js";

type Node = TreeSitter.Node;

// The CommonJS build is another instance than the one that the product starts in this process.
const { Language, Parser }: typeof TreeSitter = createRequire(import.meta.url)("web-tree-sitter");

const GRAMMARS = { python: /\.pyi?$/, go: /\.go$/, java: /\.java$/, rust: /\.rs$/, cpp: /\.([ch](pp|xx)?|cc|hh|cu)$/ };

const IMPORT = /^(import_(from_)?statement|(import|use|package)_declaration|package_clause|preproc_include)$/;
const STRING = /string|char_literal/;
const FUNCTION = /^(function_(definition|declaration|item)|method_declaration|func_literal|lambda|.*_comprehension)$/;
/** What stands between a name and the syntax that binds it. */
const PATTERN = /pattern|^expression_list$|^(pointer|reference|array)_declarator$/;
const BINDS_EVERY_NAME = /^(parameters|lambda_parameters|closure_parameters|typed_parameter|as_pattern_target)$/;
/** The fields of each kind of node in which a name is declared. */
const BINDING_FIELDS: Record<string, string[]> = {
  assignment: ["left"],
  declaration: ["declarator"],
  default_parameter: ["name"],
  field_declaration: ["name", "declarator"],
  field_initializer: ["field"],
  for_expression: ["pattern"],
  for_in_clause: ["left"],
  for_range_loop: ["declarator"],
  for_statement: ["left"],
  function_declarator: ["declarator"],
  init_declarator: ["declarator"],
  keyword_argument: ["name"],
  let_condition: ["pattern"],
  let_declaration: ["pattern"],
  named_expression: ["name"],
  optional_parameter_declaration: ["declarator"],
  parameter: ["pattern"],
  parameter_declaration: ["name", "declarator"],
  range_clause: ["left"],
  short_var_declaration: ["left"],
  typed_default_parameter: ["name"],
  var_spec: ["name"],
  variadic_parameter_declaration: ["name"],
};

const parsers = new Map<string, TreeSitter.Parser>();

/** Nothing for a language without a grammar. */
export async function grammarRoles(path: string, text: string): Promise<RoleAt | undefined> {
  const [grammar] = Object.entries(GRAMMARS).find(([, files]) => files.test(path)) ?? [];
  if (!grammar) return undefined;
  const root = (await parserOf(grammar)).parse(text)?.rootNode;
  return (offset) => {
    const node = root?.descendantForIndex(offset, offset + 1);
    if (!node) return "code";
    return enclosingRole(node) ?? (grammar === "java" ? javaRole(node) : nameRole(node));
  };
}

async function parserOf(grammar: string): Promise<TreeSitter.Parser> {
  if (parsers.size === 0) await Parser.init();
  const parser =
    parsers.get(grammar) ??
    new Parser().setLanguage(await Language.load(benchPath(`../dist/grammars/tree-sitter-${grammar}.wasm`)));
  parsers.set(grammar, parser);
  return parser;
}

function ancestry(node: Node | null): Node[] {
  return node ? [node, ...ancestry(node.parent)] : [];
}

function enclosingRole(node: Node): Role | undefined {
  const around = ancestry(node);
  if (around.some(({ type }) => type.endsWith("comment"))) return "comment";
  const isExportList = (each: Node): boolean => each.type.endsWith("assignment") && each.firstChild?.text === "__all__";
  if (around.some((each) => IMPORT.test(each.type) || isExportList(each))) return "import";
  if (!STRING.test(node.type)) return undefined;
  const isDocstring = node.parent?.type === "string" && node.parent.parent?.type === "expression_statement";
  return isDocstring ? "comment" : "string";
}

function isField(node: Node, field: string): boolean {
  return node.parent?.childrenForFieldName(field).some((child) => child?.equals(node)) ?? false;
}

/** Java's methods and variables never stand in the same places. */
function javaRole(node: Node): Role {
  const isCalled = node.parent?.type === "method_invocation" && isField(node, "name");
  return isCalled || node.parent?.type === "method_reference" ? "code" : "local";
}

function nameRole(node: Node): Role {
  if (!node.isNamed || node.parent?.type === "qualified_type" || isBinding(node)) return "local";
  const isGoKey = node.parent?.parent?.type === "keyed_element" && isField(node.parent, "key");
  if (isGoKey) return "local";
  if (node.type !== "identifier" || isField(node, "attribute") || isField(node, "name")) return "code";
  const bindsIt = (scope: Node): boolean =>
    scope
      .descendantsOfType("identifier")
      .some((each) => each?.text === node.text && each.parent?.type !== "keyword_argument" && isVariable(each));
  return ancestry(node).some((each) => FUNCTION.test(each.type) && bindsIt(each)) ? "local" : "code";
}

function isVariable(node: Node): boolean {
  return node.parent?.type !== "function_declarator" && isBinding(node);
}

function isBinding(node: Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  if (BINDS_EVERY_NAME.test(parent.type)) return true;
  if (PATTERN.test(parent.type)) return isBinding(parent);
  return BINDING_FIELDS[parent.type]?.some((field) => isField(node, field)) ?? false;
}

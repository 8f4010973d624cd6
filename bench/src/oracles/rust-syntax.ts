import { run } from "../workspace/command.js";

interface SyntaxNode {
  kind: string;
  start: number;
  end: number;
  parent?: SyntaxNode;
  children: SyntaxNode[];
}

export interface RustName {
  name: string;
  line: number;
  /** In UTF-16 units, as in rust-analyzer's index. */
  column: number;
}

export interface RustSyntax {
  calls: (RustName & { start_line: number })[];
  definitions: (RustName & { owner?: string })[];
}

const DEFINITIONS = ["FN", "STRUCT", "VARIANT", "CONST", "STATIC"];

/** The calls and definitions of one file, read from the tree that `rust-analyzer parse` prints. */
export async function rustSyntax(source: Buffer): Promise<RustSyntax> {
  const dump = await run({ program: "rust-analyzer", args: ["parse"] }, { input: source.toString() });
  const lineStarts = [0];
  for (let at = source.indexOf("\n"); at >= 0; at = source.indexOf("\n", at + 1)) lineStarts.push(at + 1);
  const textOf = (node?: SyntaxNode): string => (node ? source.toString("utf8", node.start, node.end) : "");
  const nameOf = (node: SyntaxNode): RustName => {
    const index = lineStarts.findLastIndex((start) => start <= node.start);
    const column = source.toString("utf8", lineStarts[index], node.start).length;
    return { name: textOf(node), line: index + 1, column };
  };

  const syntax: RustSyntax = { calls: [], definitions: [] };
  for (const node of nodesOf(dump)) {
    const callee = calleeOf(node);
    if (callee) syntax.calls.push({ ...nameOf(callee), start_line: nameOf(node).line });
    const name = DEFINITIONS.includes(node.kind) && child(node, "NAME");
    if (name) {
      const owner = node.kind === "VARIANT" ? textOf(child(node.parent?.parent, "NAME")) : undefined;
      syntax.definitions.push({ ...nameOf(name), owner });
    }
    if (node.kind !== "TOKEN_TREE") continue;
    // A macro's arguments are not parsed, so there a call is a name before a parenthesis.
    for (const [at, token] of node.children.entries()) {
      if (token.kind !== "IDENT") continue;
      const next = node.children[at + 1];
      if (node.children[at - 1]?.kind === "FN_KW") syntax.definitions.push(nameOf(token));
      else if (next?.children[0]?.kind === "L_PAREN" && !isInAttribute(node)) {
        syntax.calls.push({ ...nameOf(token), start_line: nameOf(token).line });
      }
    }
  }
  return syntax;
}

function nodesOf(dump: string): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  const ancestors: SyntaxNode[] = [];
  for (const [, indent = "", kind = "", start, end] of dump.matchAll(/^( *)(\w+)@(\d+)\.\.(\d+)/gm)) {
    if (kind === "WHITESPACE" || kind === "COMMENT") continue;
    const depth = indent.length / 2;
    const parent = ancestors[depth - 1];
    const node: SyntaxNode = { kind, start: Number(start), end: Number(end), parent, children: [] };
    parent?.children.push(node);
    ancestors[depth] = node;
    nodes.push(node);
  }
  return nodes;
}

function calleeOf(node: SyntaxNode): SyntaxNode | undefined {
  if (node.kind === "METHOD_CALL_EXPR") return child(node, "NAME_REF");
  if (node.kind !== "CALL_EXPR") return undefined;
  return ["PATH_EXPR", "PATH", "PATH_SEGMENT", "NAME_REF"].reduce<SyntaxNode | undefined>(child, node);
}

function child(node: SyntaxNode | undefined, kind: string): SyntaxNode | undefined {
  return node?.children.find((each) => each.kind === kind);
}

function isInAttribute(node: SyntaxNode | undefined): boolean {
  return node !== undefined && (node.kind === "ATTR" || isInAttribute(node.parent));
}

import { fileURLToPath } from "node:url";
import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import type { Span } from "../facts/source-text.js";
import { MAX_NESTING, nestedTooDeeply } from "./limits.js";

/** A named tree-sitter node, copied out of wasm memory so that reading it again costs nothing. */
export class SyntaxNode implements Span {
  readonly type: string;
  /** Its role in its parent. */
  readonly field: string;
  readonly start: number;
  readonly end: number;
  children: readonly SyntaxNode[] = NO_CHILDREN;

  constructor(type: string, field: string, start: number, end: number) {
    this.type = type;
    this.field = field;
    this.start = start;
    this.end = end;
  }

  get(field: string): SyntaxNode | undefined {
    for (const child of this.children) if (child.field === field) return child;
    return undefined;
  }

  all(field: string): SyntaxNode[] {
    return this.children.filter((child) => child.field === field);
  }

  ofType(type: string): SyntaxNode | undefined {
    for (const child of this.children) if (child.type === type) return child;
    return undefined;
  }
}

const NO_CHILDREN: readonly SyntaxNode[] = [];

export interface SyntaxTree {
  root: SyntaxNode;
  /** Left out of the tree. */
  comments: Span[];
  /** Where the parser met something wrong or missing. */
  errors: Span[];
}

/** `offset` is added to every position, for text that was cut out of a file. */
export type Parse = (source: string, offset?: number) => SyntaxTree;

const ERROR_TYPE_ID = 0xffff;
const EXTRAS = /^(comment|line_comment|block_comment|line_continuation)$/;
// These are asked about most, and never have children that matter.
const LEAVES =
  /identifier$|^(integer|float|string_(start|content|end|literal)|interpreted_string_literal|number_literal|primitive_type)$/;
const Treatment = { skip: 0, extra: 1, leaf: 2, branch: 3 } as const;

let runtime: Promise<void> | undefined;

export async function loadGrammar(name: string): Promise<Parse> {
  runtime ??= Parser.init();
  await runtime;
  const language = await Language.load(fileURLToPath(new URL(`grammars/tree-sitter-${name}.wasm`, import.meta.url)));
  const parser = new Parser().setLanguage(language);
  // A string that was used as a property name is compared by address in a switch.
  const intern = (text: string | null | undefined): string => Object.keys({ [text ?? ""]: 0 })[0] as string;
  const types = Array.from(language.types, intern);
  const fields = Array.from(language.fields, intern);
  const treatments = types.map((type, id) => {
    if (!language.nodeTypeIsNamed(id)) return Treatment.skip;
    if (EXTRAS.test(type)) return Treatment.extra;
    return LEAVES.test(type) && type !== "qualified_identifier" && !type.startsWith("scoped_")
      ? Treatment.leaf
      : Treatment.branch;
  });

  let shift = 0;
  function copyChildren(cursor: TreeCursor, tree: SyntaxTree, depth: number, findsMissing: boolean): SyntaxNode[] {
    if (depth > MAX_NESTING) throw nestedTooDeeply();
    const children: SyntaxNode[] = [];
    do {
      const typeId = cursor.nodeTypeId;
      const treatment = treatments[typeId] ?? Treatment.branch;
      if (findsMissing && cursor.nodeIsMissing) tree.errors.push({ start: cursor.startIndex, end: cursor.endIndex });
      if (treatment === Treatment.skip) continue;
      const field = fields[cursor.currentFieldId] ?? "";
      const node = new SyntaxNode(types[typeId] ?? "ERROR", field, cursor.startIndex + shift, cursor.endIndex + shift);
      if (typeId === ERROR_TYPE_ID) tree.errors.push(node);
      if (treatment === Treatment.extra) tree.comments.push(node);
      else children.push(node);
      if (treatment === Treatment.branch && cursor.gotoFirstChild()) {
        node.children = copyChildren(cursor, tree, depth + 1, findsMissing);
        cursor.gotoParent();
      }
    } while (cursor.gotoNextSibling());
    return children;
  }

  return (source, offset = 0) => {
    shift = offset;
    const parsed = parser.parse(source);
    if (!parsed) throw new Error(`The ${name} parser returned no tree.`);
    const cursor = parsed.walk();
    try {
      const { hasError } = parsed.rootNode;
      const tree: SyntaxTree = { root: new SyntaxNode("", "", 0, 0), comments: [], errors: [] };
      tree.root = copyChildren(cursor, tree, 0, hasError)[0] ?? tree.root;
      // A missing token that the grammar hides leaves no node.
      if (hasError && tree.errors.length === 0) tree.errors.push({ start: source.length - 1, end: source.length });
      return tree;
    } finally {
      cursor.delete();
      parsed.delete();
    }
  };
}

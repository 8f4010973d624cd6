import type { Span } from "../facts/source-text.js";

/** A named tree-sitter node. */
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

  /** The children of the child in a field, such as the items of `arguments`. */
  itemsOf(field: string): readonly SyntaxNode[] {
    return this.get(field)?.children ?? NO_CHILDREN;
  }

  allOfType(type: string): SyntaxNode[] {
    return this.children.filter((child) => child.type === type);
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

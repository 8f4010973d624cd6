import type { SyntaxNode, TreeReader } from "../tree-reader.js";

export function annotationsOf(node: SyntaxNode): SyntaxNode[] {
  return node.ofType("modifiers")?.children.filter(({ type }) => type.endsWith("annotation")) ?? [];
}

export function hasModifier({ text }: TreeReader, node: SyntaxNode, keyword: string): boolean {
  return (
    node.ofType("modifiers")?.children.some((each) => each.type === "modifier" && text.of(each) === keyword) ?? false
  );
}

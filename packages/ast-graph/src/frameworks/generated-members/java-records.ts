import type { Draft, ReadParameter, SyntaxNode, TreeReader } from "../../languages/tree-reader.js";

/** The member by which a record pattern reaches the component at a position. */
export const componentName = (index: number): string => `<${index}>`;

/** Adds, inside a record, the field and the accessor of each component. Constructing it sets them all. */
export function addRecordMembers(
  reader: TreeReader,
  record: Draft,
  node: SyntaxNode,
  components: ReadParameter[],
): void {
  const { facts } = reader;
  const methods = node.get("body")?.allOfType("method_declaration") ?? [];
  const written = new Set(
    methods.filter((method) => method.itemsOf("parameters").length === 0).map((method) => reader.nameOf(method)),
  );
  record.uses = components.map(({ name, value, type }, index) => {
    const span = node.itemsOf("parameters")[index] ?? node;
    const field = Object.assign(facts.define("field", name, span, { type }), { value, typed: true });
    facts.declare("alias", componentName(index)).value = field.term;
    if (!written.has(name)) {
      const accessor = facts.define("method", name, span, { is_inline: true, is_generated: true });
      Object.assign(accessor, { memberName: `${name}()`, parameters: [], value, uses: [field.term] });
    }
    return field.term;
  });
}

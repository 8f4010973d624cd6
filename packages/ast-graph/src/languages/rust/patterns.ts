import { type Term, UNKNOWN } from "../../facts/terms.js";
import type { Span, SyntaxNode, TreeReader } from "../tree-reader.js";
import { fieldKey, lastName, readPath } from "./types.js";

const UNWRAPPERS: Record<string, string> = { Some: "unwrap", Ok: "unwrap", Err: "unwrap_err" };

/** Binds the names in a pattern, each to its part of `value`, from `from` on. */
export function bindPattern(reader: TreeReader, node: SyntaxNode | undefined, value: Term, from: number): void {
  if (!node) return;
  const { facts, text } = reader;
  const bind = (child: SyntaxNode | undefined, part: Term): void => bindPattern(reader, child, part, from);
  const written = node.get("type");
  const parts = node.children.filter((child) => child !== written);
  const named = (): Term =>
    written ? facts.reference(readPath(reader, written, true), lastName(written).start) : UNKNOWN;
  switch (node.type) {
    case "identifier":
    case "shorthand_field_identifier":
      if (/^[A-Z]/.test(text.of(node))) reader.reference(node);
      else reader.bindTyped(node, value, from);
      break;
    case "scoped_identifier":
      reader.expression(node);
      break;
    case "tuple_pattern":
      for (const [index, part] of withPlaces(reader, node, parts)) bind(part, value.item(index, UNKNOWN));
      break;
    case "tuple_struct_pattern": {
      const unwrapper = written && UNWRAPPERS[text.of(written)];
      const variant = unwrapper ? UNKNOWN : named();
      for (const [index, part] of withPlaces(reader, node, parts))
        bind(part, unwrapper ? value.callMethod(unwrapper) : variant.parameter(index));
      break;
    }
    case "struct_pattern": {
      const record = named().instance();
      for (const field of parts) {
        const name = field.get("name");
        if (name) bind(field.get("pattern") ?? name, record.member(fieldKey(text.of(name))));
      }
      break;
    }
    case "slice_pattern":
      for (const part of parts) bind(part, value.callMethod("index"));
      break;
    default:
      for (const part of parts) {
        if (part.field === "condition") reader.expression(part);
        else bind(part, value);
      }
  }
}

/** `_` has no node, so places are counted by the commas between the nodes. */
export function withPlaces(reader: TreeReader, list: Span, parts: readonly SyntaxNode[]): [number, SyntaxNode][] {
  let index = 0;
  return parts.map((part, order) => {
    index += reader.text.between(parts[order - 1]?.end ?? list.start, part.start).split(",").length - 1;
    return [index, part];
  });
}

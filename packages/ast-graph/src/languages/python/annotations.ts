import type { SyntaxNode } from "../../extraction/syntax-node.js";
import { builtin, library, NOTHING, type Term, tuple, UNKNOWN, union } from "../../facts/terms.js";
import type { PythonReader } from "./reader.js";

/** Where an annotation's nodes take their text from: the file, or a string in it. */
interface Origin {
  source: string;
  /** The string's place in the file. */
  position?: number;
}

const TRANSPARENT = new Set(["Annotated", "ClassVar", "Final", "Required", "NotRequired", "ReadOnly", "InitVar"]);
const DOTTED_NAME = /^[\w.]+$/;

/** A value of the type that an annotation names. */
export function readAnnotation(reader: PythonReader, node: SyntaxNode | undefined): Term {
  return readType(reader, node, { source: reader.text.content });
}

/** What a tuple of classes, or a single one, stands for in `isinstance` and `except`. */
export function readClasses(reader: PythonReader, node: SyntaxNode): Term {
  return union((node.type === "tuple" ? node.children : [node]).map((each) => readAnnotation(reader, each)));
}

function readType(reader: PythonReader, node: SyntaxNode | undefined, origin: Origin): Term {
  const read = (child: SyntaxNode | undefined): Term => readType(reader, child, origin);
  switch (node?.type) {
    case "type":
    case "parenthesized_expression":
    case "expression_statement":
      return read(node.children[0]);
    case "none":
      return NOTHING;
    case "union_type":
    case "binary_operator":
      return union(node.children.map(read));
    case "string":
      return readQuoted(reader, node, origin);
    case "identifier":
    case "attribute":
    case "member_type":
    case "dotted_name":
      return readNamed(reader, node, [], origin);
    case "generic_type":
      return readNamed(reader, node.children[0] as SyntaxNode, node.children[1]?.children ?? [], origin);
    case "subscript":
      return readNamed(reader, node.children[0] as SyntaxNode, node.children.slice(1), origin);
    case "call":
      if (origin.position === undefined) reader.expression(node);
      return UNKNOWN;
    default:
      return UNKNOWN;
  }
}

function readQuoted(reader: PythonReader, node: SyntaxNode, origin: Origin): Term {
  const content = node.ofType("string_content");
  if (!content) return UNKNOWN;
  const source = origin.source.slice(content.start, content.end).trim();
  const quoted = { source, position: origin.position ?? node.start };
  return readType(reader, reader.parse(source).root.children[0], quoted);
}

function readNamed(reader: PythonReader, name: SyntaxNode, args: readonly SyntaxNode[], origin: Origin): Term {
  const { facts } = reader;
  const written = origin.source.slice(name.start, name.end);
  if (!DOTTED_NAME.test(written)) return UNKNOWN;
  const [first, ...rest] = written.split(".") as [string, ...string[]];
  const last = rest.at(-1) ?? first;
  const read = (child: SyntaxNode | undefined): Term => readType(reader, child, origin);
  // What follows the type runs, as `Depends(session)` does.
  if (last === "Annotated" && origin.position === undefined) reader.expressions(args.slice(1));
  if (TRANSPARENT.has(last)) return read(args[0]);
  switch (last) {
    case "Any":
    case "object":
      return UNKNOWN;
    case "NoReturn":
    case "Never":
      return NOTHING;
    case "Self":
      return facts.receiver();
    case "Literal":
      return library("");
    case "Optional":
    case "Union":
      return union(args.map(read));
    case "Coroutine":
      return builtin("Future", read(args[2]));
    case "type":
    case "Type":
      if (args.length > 0) return read(args[0]).asClass();
      break;
    case "tuple":
    case "Tuple": {
      const isOpen = args.length === 0 || args.some((arg) => origin.source.startsWith("...", arg.start));
      return isOpen ? builtin("tuple", read(args[0])) : tuple(args.map(read));
    }
    case "Callable": {
      const list = args[0]?.type === "type" ? args[0].children[0] : args[0];
      return facts.functionType(list?.type === "list" ? list.children.map(read) : [], read(args[1]));
    }
  }
  const position = origin.position ?? name.start;
  const type = facts.reference(facts.name(first, position).path(rest), position);
  return type.instance(...args.map(read));
}

import type { Parse, SyntaxNode } from "../../extraction/syntax-node.js";
import { builtin, library, NOTHING, type Term, UNKNOWN } from "../../facts/terms.js";
import type { TreeReader } from "../tree-reader.js";
import { lastName } from "./types.js";

export const PANICS = /^(panic|unreachable|todo|unimplemented|bail)!/;
const MAX_NESTED_MACROS = 6;

/** The grammar leaves a macro's arguments as tokens. Most are expressions or items, so they are parsed again as such. */
export class MacroReader {
  readonly #parse: Parse;
  #depth = 0;

  constructor(parse: Parse) {
    this.#parse = parse;
  }

  read(reader: TreeReader, node: SyntaxNode): Term {
    const { facts, text } = reader;
    const written = lastName(node.get("macro") ?? node);
    const tokens = node.ofType("token_tree");
    const name = `${text.of(written)}!`;
    facts.recordCall(facts.name(name, written.start).call(), text.of(written), written.start);
    const content = tokens ? text.between(tokens.start + 1, tokens.end - 1) : "";
    // Plain variables and literals hold nothing of interest.
    const matters = name === "vec!" || /[(.:]/.test(content.replace(/"(?:[^"\\]|\\.)*"/gs, ""));
    let first = UNKNOWN;
    if (tokens && matters && this.#depth < MAX_NESTED_MACROS) {
      this.#depth++;
      if (text.content[tokens.start] === "{") {
        reader.statements(this.#parse(content, tokens.start + 1).root.children);
      } else {
        const [statement] = this.#parse(`[${content}];`, tokens.start).root.children;
        const list = statement?.type === "expression_statement" ? statement.children[0] : statement;
        first = reader.expressions(list?.children ?? [])[0] ?? UNKNOWN;
      }
      this.#depth--;
    }
    if (PANICS.test(name)) return NOTHING;
    if (name === "vec!") return builtin("Vec", first);
    return name === "format!" ? library("String") : UNKNOWN;
  }
}

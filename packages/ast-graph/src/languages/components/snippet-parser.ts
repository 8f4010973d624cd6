import type { Node } from "oxc-parser";
import type { Span } from "../../facts/source-text.js";
import type { ParsedScript, ScriptParser } from "../typescript/parsers.js";
import { parseLeniently } from "../typescript/recovery.js";

const IDENTIFIER = /^\s*([A-Za-z_$][\w$]*)\s*$/;
const LITERAL_WORD = /^(true|false|null|this)$/;

/** Parses pieces of a file as script, and gives their nodes the positions that they have in the file. */
export class SnippetParser {
  readonly comments: Span[] = [];
  readonly errors: ParsedScript["errors"] = [];
  readonly #parse: ScriptParser;

  constructor(parse: ScriptParser) {
    this.#parse = parse;
  }

  /** A whole script, of which as much is read as can be. */
  script(text: string, start: number): Node[] {
    return this.#take(parseLeniently(this.#parse, text), start);
  }

  statements(text: string, start: number): Node[] {
    return this.#take(this.#parse(text), start);
  }

  expression(text: string, start: number): Node | undefined {
    // Half of a template's expressions are a name alone.
    const name = IDENTIFIER.exec(text)?.[1];
    if (name && !LITERAL_WORD.test(name)) return identifier(name, start + text.indexOf(name));
    // In an array, the text may also be empty, a comment or a spread.
    const [statement] = this.statements(`[${text}\n]`, start - 1);
    const list = statement?.type === "ExpressionStatement" ? statement.expression : undefined;
    if (list?.type !== "ArrayExpression") return undefined;
    return list.elements.length > 1 ? list : (list.elements[0] ?? undefined);
  }

  /** The patterns in a list of parameters that is written without its parentheses. */
  patterns(text: string, start: number): Node[] {
    const arrow = this.expression(`(${text}\n)=>0`, start - 1);
    return arrow?.type === "ArrowFunctionExpression" ? arrow.params : [];
  }

  /** Whether `parse` met no error. If it did, its errors are dropped, so that another reading can be tried. */
  attempt<Result>(parse: () => Result): Result | undefined {
    const known = this.errors.length;
    const result = parse();
    return this.errors.splice(known).length === 0 ? result : undefined;
  }

  #take({ program, comments, errors }: ParsedScript, offset: number): Node[] {
    for (const { start, end } of comments) this.comments.push({ start: start + offset, end: end + offset });
    for (const { position, message } of errors) this.errors.push({ position: position + offset, message });
    const body = program?.body ?? [];
    shift(body, offset);
    return body;
  }
}

export function identifier(name: string, start: number): Node {
  return { type: "Identifier", name, start, end: start + name.length };
}

function shift(root: object, offset: number): void {
  // A set, since a parser may use one node in two places. It is also the queue.
  const objects = new Set([root]);
  for (const object of objects) {
    if ("start" in object && "end" in object) {
      const span = object as Span;
      span.start += offset;
      span.end += offset;
    }
    for (const value of Object.values(object)) if (typeof value === "object" && value !== null) objects.add(value);
  }
}

import type { FactsBuilder } from "../../facts/facts-builder.js";
import type { PathTemplate } from "../../facts/route-parts.js";
import type { Span } from "../../facts/source-text.js";
import type { Term } from "../../facts/terms.js";

export type Template = PathTemplate<Term>;

export const ANY_TEXT = "{}";

const LONGEST_EXPRESSION = 400;
/** A string literal, or what stands between the pluses of a concatenation. */
const OPERAND = /([a-zA-Z]{0,2})(?:"([^"]*)"|'([^']*)'|`([^`]*)`)|[^\s+"'`][^+]*/g;
/** A constant, or a call of a function that makes a path. */
const NAMED = /^([\w$]+(?:\.[\w$]+)*)(?:\(.*\))?$/s;

/** Reads an expression that makes a path: a literal, a constant, or several of them joined or interpolated. */
export function readTemplate(facts: FactsBuilder, span: Span | undefined): Template {
  if (!span) return [];
  if (span.end - span.start > LONGEST_EXPRESSION) return [ANY_TEXT];
  return templateOf(facts.text.of(span), (name) => {
    const [first = "", ...members] = name.split(".");
    return (first === "self" || first === "this" ? facts.receiver() : facts.name(first, span.start)).path(members);
  });
}

/** The same, with any text in place of each constant. */
export function plainTemplate(code: string): string {
  return templateOf(code, () => ANY_TEXT).join("");
}

function templateOf<Value>(code: string, constant: (name: string) => Value): PathTemplate<Value> {
  const partOf = (written: string): string | Value => {
    const name = NAMED.exec(written)?.[1];
    return name === undefined ? ANY_TEXT : constant(name);
  };
  const parts = [...code.matchAll(OPERAND)].flatMap(([whole, prefix, double, single, backquoted]) => {
    const content = double ?? single ?? backquoted;
    if (content === undefined) return [partOf(whole.trim())];
    const isFormatted = /f/i.test(prefix ?? "");
    if (backquoted === undefined && !isFormatted) return [content];
    const pieces = content.split(isFormatted ? /\{([^{}]*)\}/ : /\$\{([^{}]*)\}/);
    return pieces.map((piece, index) => (index % 2 === 0 ? piece : partOf(piece.trim())));
  });
  return parts.filter((part) => part !== "");
}

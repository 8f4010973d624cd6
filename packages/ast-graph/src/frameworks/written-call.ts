import type { SourceText, Span } from "../facts/source-text.js";
import { type Term, UNKNOWN } from "../facts/terms.js";

/** A call whose callee has been read, and whose arguments are about to be. */
export interface WrittenCall {
  /** The last name of the callee; empty if it has none. */
  name: string;
  /** Where that name stands, or else the callee. */
  start: number;
  args: readonly Span[];
  /** Its operands are the callee, and then each argument once that has been read. */
  term: Term;
}

const KEYWORD = /\w+\s*=(?![=>])\s*/y;
const CLOSING = /[\s,]*\)/y;
const STRING = /^[a-zA-Z]{0,2}(["'`])((?:(?!\1).)*)\1$/;
const LONGEST_STRING = 500;

export function calleeOf({ term }: Pick<WrittenCall, "term">): Term {
  let callee = term.operands[0] ?? UNKNOWN;
  while (callee.operator === "specialize") callee = callee.operands[0] ?? UNKNOWN;
  return callee;
}

/** What a method is called on; undefined for a plain function. */
export function receiverOf(call: Pick<WrittenCall, "term">): Term | undefined {
  const callee = calleeOf(call);
  if (callee === UNKNOWN) return UNKNOWN;
  return callee.operator === "member" ? callee.operands[0] : undefined;
}

/** From the callee's name to the closing parenthesis. */
export function spanOf({ start, name, args }: WrittenCall, text: SourceText): Span {
  const last = args.at(-1)?.end ?? start + name.length;
  CLOSING.lastIndex = last;
  return { start, end: CLOSING.test(text.content) ? CLOSING.lastIndex : last };
}

/** The argument that is passed by one of the keywords, or else the one at `position` if that has no keyword. */
export function argumentOf(
  { args }: WrittenCall,
  text: SourceText,
  position: number,
  ...keywords: string[]
): Span | undefined {
  const split = args.map(({ start, end }) => {
    KEYWORD.lastIndex = start;
    const written = KEYWORD.exec(text.content)?.[0] ?? "";
    return { keyword: written.replace(/[\s=]+$/, ""), start: start + written.length, end };
  });
  return (
    split.find(({ keyword }) => keywords.includes(keyword)) ?? (split[position]?.keyword ? undefined : split[position])
  );
}

/** The first string or name that an object literal gives to a key. */
export function optionIn(object: Span, text: SourceText, key: string): Span | undefined {
  const option = new RegExp(String.raw`\b${key}:\s*((["'\`]).*?\2|[\w$.]+)`, "d");
  const [start, end] = option.exec(text.of(object))?.indices?.[1] ?? [];
  return start === undefined || end === undefined
    ? undefined
    : { start: object.start + start, end: object.start + end };
}

/** The value of an argument that has been read. */
export function argumentValue({ term }: WrittenCall, position: number): Term {
  const value = term.operands.at(position < 0 ? position : position + 1) ?? UNKNOWN;
  return value.operator === "keyword" ? (value.operands[0] as Term) : value;
}

/** The content of a string literal on one line; undefined for any other expression. */
export function stringAt(text: SourceText, span: Span | undefined): string | undefined {
  return span && span.end - span.start < LONGEST_STRING ? STRING.exec(text.of(span))?.[2] : undefined;
}

/** The contents of the string literals in a piece of code. */
export function stringsIn(code: string): string[] {
  return [...code.slice(0, LONGEST_STRING).matchAll(/(["'`])(.*?)\1/g)].map(([, , content = ""]) => content);
}

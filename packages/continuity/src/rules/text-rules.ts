import { classifyFile } from "@worklore/ast-graph";
import { forbiddenIn } from "./boundaries.js";
import type { Code } from "./code.js";
import type { Finding } from "./finding.js";
import type { ForbidRule, Rule } from "./rule.js";

/** A star beside a word is a wildcard. In `SELECT *` and `COUNT(*)` it is itself, as it is after a backslash. */
const WILDCARD = /(?<=[\w.])\*|(?<!\\)\*(?=[\w.])/;

/** Whether a line holds the text. */
export function textMatcher(target: string): (line: string) => boolean {
  const pieces = target.split(WILDCARD).map((piece) => piece.replaceAll("\\*", "*"));
  return (line) => {
    let position = 0;
    return pieces.every((piece) => {
      const start = line.indexOf(piece, position);
      position = start + piece.length;
      return start !== -1;
    });
  };
}

/**
 * Whether the rule looks at the file. Decisions speak of what they forbid, so their files never count, and other
 * documents and files that people do not write only where `in` takes them in.
 */
export function searchedBy(rule: Rule<ForbidRule>, records: ReadonlySet<string>, code?: Code) {
  const isBound = forbiddenIn(rule, code);
  return (file: string): boolean => {
    if (records.has(file) || !isBound(file)) return false;
    const { content, isGenerated, isVendored } = classifyFile(file);
    return rule.in.length > 0 || !(content === "document" || isGenerated || isVendored);
  };
}

export function forbiddenText(rule: Rule<ForbidRule>, file: string, lines: readonly string[]): Finding[] {
  return rule.target.flatMap((thing) => {
    const matches = textMatcher(thing);
    const what = `has the text "${thing}"`;
    return lines.flatMap((text, index) => (matches(text) ? { rule, file, line: index + 1, what, thing } : []));
  });
}

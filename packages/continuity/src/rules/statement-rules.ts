import type { Statement } from "@worklore/ast-graph";
import { STATEMENT_TYPES } from "@worklore/ast-graph/engine";
import { clip } from "@worklore/kernel";
import { forbiddenIn } from "./boundaries.js";
import type { Code } from "./code.js";
import type { Finding } from "./finding.js";
import type { ForbidRule, Rule } from "./rule.js";
import { textMatcher } from "./text-rules.js";

/** The keywords by which people know the types whose names are CPython's. */
const KEYWORDS: Record<string, string> = {
  throw: "Raise",
  catch: "ExceptHandler",
  except: "ExceptHandler",
  switch: "Match",
  case: "match_case",
  del: "Delete",
};
const DETAIL_CHARACTERS = 60;

/** What is wrong with a target such as `Raise` or `Raise ValueError`, if anything. */
export function statementProblem(target: string): string | undefined {
  const { word, type } = readTarget(target);
  return type ? undefined : `"${word}" is no type of statement. They are: ${STATEMENT_TYPES.join(", ")}.`;
}

export function forbiddenStatements(rule: Rule<ForbidRule>, code: Code): Finding[] {
  const isBound = forbiddenIn(rule, code);
  const targets = rule.target.map(readTarget);
  return [...code.statements].flatMap(([file, statements]) =>
    (isBound(file) ? statements : []).flatMap((statement) => {
      const { type, line } = statement;
      const isTarget = targets.some((each) => each.type === type && each.matches(detailOf(statement)));
      if (!isTarget) return [];
      const detail = clip(detailOf(statement), DETAIL_CHARACTERS);
      return { rule, file, line, what: `has the statement ${type} ${detail}`.trimEnd(), thing: type };
    }),
  );
}

function readTarget(target: string) {
  const [word = "", ...rest] = target.split(/\s+/);
  const name = Object.hasOwn(KEYWORDS, word.toLowerCase()) ? (KEYWORDS[word.toLowerCase()] as string) : word;
  const type = STATEMENT_TYPES.find((each) => each.toLowerCase() === name.toLowerCase());
  return { word, type, matches: textMatcher(rest.join(" ")) };
}

function detailOf({ exception, func, test, subject, target, value, items = [], names = [] }: Statement): string {
  return [...new Set([exception, func, test, subject, target, value, ...items, ...names])].filter(Boolean).join(" ");
}

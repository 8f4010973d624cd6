import { count, listSome, memoize } from "@worklore/kernel";
import type { Decision } from "@worklore/traceability";
import { findBlocks } from "./find-blocks.js";
import type { Rule, RuleProblem } from "./rule.js";

/** The rules of some decisions, and those of their blocks that could not be read. */
export interface RuleBook {
  rules: Rule[];
  bad: RuleProblem[];
}

const MOST_NAMED = 5;

/** Whether the decision has a `rules` block, good or bad. */
export const hasRules = (decision: Decision): boolean => blocksOf(decision).length > 0;

/** Whatever their status: the caller chooses which decisions count. */
export async function readRules(decisions: readonly Decision[]): Promise<RuleBook> {
  const books = await Promise.all(decisions.filter(hasRules).map(bookOf));
  return { rules: books.flatMap(({ rules }) => rules), bad: books.flatMap(({ bad }) => bad) };
}

export function problemAt({ id, source_file }: Decision, line: number, problem: string): RuleProblem {
  return { decision: id, file: source_file, line, problem };
}

/** Whoever wrote these may well think that they are in force. */
export function describeUnknown(decisions: readonly Decision[]): string[] {
  const ids = decisions.filter((each) => each.status === "unknown" && hasRules(each)).map(({ id }) => id);
  if (ids.length === 0) return [];
  return [`The rules of ${count(ids.length, "decision")} whose status is unknown: ${listSome(ids, MOST_NAMED)}.`];
}

const blocksOf = memoize(({ text }: Decision) => findBlocks(text));

const bookOf = memoize(async (decision: Decision): Promise<RuleBook> => {
  // Most projects have no rules, and do not pay for loading the YAML parser.
  const { parseRules } = await import("./parse-rules.js");
  const book: RuleBook = { rules: [], bad: [] };
  for (const { yaml, offset, isClosed } of blocksOf(decision)) {
    const fenceLine = Math.max(decision.text_line, 1) + offset - 1;
    if (!isClosed) {
      book.bad.push(problemAt(decision, fenceLine, "The block is not closed."));
      continue;
    }
    const { rules, problems } = parseRules(yaml);
    book.rules.push(...rules.map((rule) => ({ ...rule, decision, line: fenceLine + rule.line })));
    book.bad.push(...problems.map(({ line, problem }) => problemAt(decision, fenceLine + line, problem)));
  }
  return book;
});

import { byPlace, groupBy, oneLine } from "@worklore/kernel";
import { gist } from "@worklore/traceability";
import type { Finding } from "./finding.js";
import { describeRule, type RuleProblem } from "./rule.js";

/** A place that breaks a rule. */
export interface Violation {
  /** The id of the decision that states the rule. */
  decision: string;
  file: string;
  line: number;
  /** What the place does, such as "imports requests". */
  what: string;
  /** The rule in a few words, and its `message`. */
  rule: string;
  title: string;
  rationale: string;
  /** Where the rule is written. The file is empty for a decision that is not in the register yet. */
  source_file: string;
  source_line: number;
}

/** How far "no violation" can be trusted. */
export interface RuleVerdict {
  /** How many rules were checked. */
  rules_checked: number;
  /** Those that could not be read, and so were not checked. */
  bad_rules: RuleProblem[];
  /** What else was not looked at, a sentence each. */
  unchecked: string[];
}

const RATIONALE_CHARACTERS = 200;

/** In order of place. A line breaks a rule once, however many names it imports. */
export function toViolations(findings: readonly Finding[]): Violation[] {
  const byRule = groupBy(findings, ({ rule }) => rule);
  const violations = [...byRule].flatMap(([rule, own]) => {
    const { decision, message } = rule;
    const described = describeRule(rule) + (message ? `. ${oneLine(message)}` : "");
    const rationale = gist(decision, RATIONALE_CHARACTERS);
    const source = { title: decision.title, rationale, source_file: decision.source_file, source_line: rule.line };
    const lines = groupBy(own, ({ file, line }) => `${line} ${file}`);
    return [...lines.values()].map((onLine) => {
      // The longest name is the symbol's, where the others are its module's.
      const { file, line, what } = onLine.reduce((a, b) => (b.what.length > a.what.length ? b : a));
      return { decision: decision.id, file, line, what, rule: described, ...source };
    });
  });
  return violations.sort(byPlace);
}

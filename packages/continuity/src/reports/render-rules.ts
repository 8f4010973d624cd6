import { count, groupBy, joinLines, type Page, section } from "@worklore/kernel";
import type { RulesToday } from "../register/recorded-rules.js";
import type { ViolationList } from "../rules/list-violations.js";
import type { RuleProblem } from "../rules/rule.js";
import type { RuleVerdict, Violation } from "../rules/violation.js";
import { pagedHeading } from "../text/wording.js";

/** Where a decision or a rule is written. */
export function sourcePlace(file: string, line: number): string {
  return file ? `${file}:${line}` : "not in this register yet";
}

/** Each decision is named and explained once, above the places that break it. */
export function renderViolations(heading: string, page: Page<Violation>): string[] {
  const byDecision = groupBy(page.items, ({ decision, source_file }) => `${decision} ${source_file}`);
  return section(pagedHeading(heading, page), [...byDecision.values()], (violations) => {
    const { decision, title, rationale } = violations[0] as Violation;
    const rules = [...groupBy(violations, ({ source_line }) => source_line).values()].flatMap((own) => {
      const { rule, source_file, source_line } = own[0] as Violation;
      const places = own.map(({ file, line, what }) => `  ${file}:${line} ${what}`);
      return [`Rule (${sourcePlace(source_file, source_line)}): ${rule}`, ...places];
    });
    return [`${decision} ${title}${rationale && `: ${rationale}`}`, ...rules].join("\n");
  });
}

export function renderViolationList(list: ViolationList): string {
  const { total, rules_checked, bad_rules, unmatched } = list;
  const noun = list.only_added ? "new violation" : "violation";
  const found = total === 0 ? `No ${noun}` : count(total, noun);
  const hasNoRules = rules_checked + bad_rules.length === 0;
  return joinLines(
    hasNoRules ? "No decision in force has a `rules` block." : `${found} of ${count(rules_checked, "rule")} found.`,
    renderViolations("Violations", list),
    renderVerdict(list),
    section("Warnings", unmatched, renderProblem),
  );
}

export function renderRulesToday({ violation_count, violations, warnings }: RulesToday): string[] {
  const rest = violation_count === violations.length ? "" : " (list_violations lists all)";
  const heading = `Its rules are broken in ${count(violation_count ?? 0, "place")} today, which check_change will let pass`;
  return [
    ...(violation_count === 0 ? ["No place breaks its rules today."] : []),
    ...section(heading + rest, violations, ({ file, line, what }) => `${file}:${line} ${what}`),
    ...section("Warnings", warnings),
  ];
}

export function renderVerdict({ bad_rules, unchecked }: RuleVerdict): string[] {
  return [
    ...section("Bad rules, which were not checked", bad_rules, renderProblem),
    ...section("Not checked", unchecked),
  ];
}

export function renderProblem({ decision, file, line, problem }: RuleProblem): string {
  return `${decision} (${sourcePlace(file, line)}): ${problem}`;
}

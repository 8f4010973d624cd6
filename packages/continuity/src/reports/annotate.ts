import type { ChangeCheck } from "../checks/check-change.js";
import type { RuleVerdict, Violation } from "../rules/violation.js";
import type { Annotation } from "./annotation.js";
import { toGithubCommands } from "./github-commands.js";
import { sourcePlace } from "./render-rules.js";
import { toSarif } from "./sarif.js";

/** The `formats` of an operation whose findings have places. */
export function formatsOf<Result>(annotate: (result: Result) => Annotation[]) {
  return {
    sarif: { render: (result: Result): string => toSarif(annotate(result)) },
    github: { render: (result: Result): string => toGithubCommands(annotate(result)) },
  };
}

export function annotateRules(violations: Violation[], verdict: RuleVerdict, level: Annotation["level"]): Annotation[] {
  const broken = violations.map(({ decision, title, file, line, what, rule, rationale, source_file, source_line }) => ({
    level,
    ruleId: decision,
    title: `${decision} ${title}`,
    message: `This ${what}. Rule (${sourcePlace(source_file, source_line)}): ${rule}`,
    help: rationale || undefined,
    file,
    line,
  }));
  const bad = verdict.bad_rules.map(({ decision, problem, file, line }) => {
    return { level, ruleId: "bad-rule", title: "Bad rule", message: `${decision}: ${problem}`, file, line };
  });
  const unchecked = verdict.unchecked.map((message): Annotation => {
    return { level: "warning", ruleId: "unchecked", title: "Not checked", message };
  });
  return [...broken, ...bad, ...unchecked];
}

/** What fails the check is an error. The decisions that merely bear on a change are left out, unless they fail it. */
export function annotateCheck(check: ChangeCheck): Annotation[] {
  const levelOf = (kind: ChangeCheck["failed"][number]) => (check.failed.includes(kind) ? "error" : "warning");
  const rejected = check.rejected.items.map((each): Annotation => {
    const { source, title = "Already rejected", text, rationale, file, line } = each;
    const about = { ruleId: source, title: `${source} ${title}`, help: rationale || undefined };
    return { level: levelOf("rejected"), ...about, message: `Already rejected: ${text}`, file, line };
  });
  const decisions = check.decisions.items.flatMap(({ id, title, rationale, reasons, against }): Annotation[] => {
    if (!against && !check.failed.includes("decisions")) return [];
    const about = { ruleId: id, title: `${id} ${title}`, help: rationale || undefined };
    const { file, line } = against ?? {};
    return [{ level: levelOf("decisions"), ...about, message: `${id} ${reasons.join(", ")}.`, file, line }];
  });
  const claims = check.claims.items.map(({ file, agent_id, phase_id }): Annotation => {
    const message = `${agent_id} has declared this file for ${phase_id}.`;
    return { level: levelOf("claims"), ruleId: "claim", title: "Claimed by another agent", message, file };
  });
  const drift = check.drift.items.map(({ file, line, record, field, detail }): Annotation => {
    const message = `${record}.${field} ${detail}`;
    return { level: levelOf("drift"), ruleId: "record-drift", title: "Record drift", message, file, line };
  });
  const rules = annotateRules(check.violations.items, check, levelOf("violations"));
  return [...rules, ...rejected, ...decisions, ...claims, ...drift];
}

import { renderTests } from "@worklore/ast-graph";
import { count } from "@worklore/kernel";
import type { Governing } from "../checks/bearing-decisions.js";
import type { ChangeCheck } from "../checks/check-change.js";
import type { RejectedApproach } from "../checks/rejected-approaches.js";
import { pagedSection } from "../text/wording.js";
import { renderVerdict, renderViolations, sourcePlace } from "./render-rules.js";

export function renderCheck(check: ChangeCheck): string {
  const { has_proposal, files, violations, rules_checked, unfollowed_symbols, rejected, claims, drift, failed } = check;
  if (files.total === 0 && !has_proposal && failed.length === 0) {
    return "No file has changed. Give a range, files or a proposal to check.";
  }
  // A decision's title and reasons are given once, where it first comes up.
  const explained = new Set(violations.items.map(({ decision }) => decision));
  const isNew = (id: string): boolean => !explained.has(id) && Boolean(explained.add(id));
  const findings = [
    ...renderViolations("New violations", violations),
    ...pagedSection("Already rejected", rejected, (each) => renderRejected(each, isNew(each.source))),
    ...pagedSection("Decisions in force", check.decisions, (each) => renderDecision(each, isNew(each.id))),
    ...pagedSection("Claimed by other agents", claims, (each) => `${each.file}: ${each.agent_id}, ${each.phase_id}`),
    ...pagedSection("Record drift", drift, (at) => `${at.file}:${at.line} ${at.record}.${at.field} ${at.detail}`),
  ];
  const caveats = renderVerdict(check);
  if (unfollowed_symbols > 0) {
    const symbols = count(unfollowed_symbols, "edited symbol");
    caveats.push(`Decisions were not looked up in the history of ${symbols}; why_symbol does that for one.`);
  }
  const verdict = [
    files.total > 0 && `${count(files.total, "file")} checked.`,
    failed.length > 0 && `Failed on: ${failed.join(", ")}.`,
    rules_checked > 0 && violations.total === 0 && `No new violation of ${count(rules_checked, "rule")} was found.`,
    findings.length === 0 && "No decision, rejected approach or claim was found by its files, symbols or words.",
  ];
  const tests = check.has_code || check.tests.total > 0 ? renderTests(check) : "";
  return [verdict.filter(Boolean).join(" "), ...findings, ...caveats, tests].filter(Boolean).join("\n");
}

function renderDecision({ id, title, rationale, reasons, source_file, line }: Governing, isFirst: boolean): string {
  const links = `(${sourcePlace(source_file, line)}; ${reasons.join(", ")})`;
  return isFirst ? `${id} ${title} ${links}${rationale && `: ${rationale}`}` : `${id} ${links}`;
}

function renderRejected({ text, source, title, rationale, term, file, line }: RejectedApproach, isFirst: boolean) {
  const place = file ? `; "${term}" at ${file}:${line}` : "";
  const reasons = isFirst && title ? `\n${title}${rationale && `: ${rationale}`}` : "";
  return `${text} (${source}${place})${reasons}`;
}

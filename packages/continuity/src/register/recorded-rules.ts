import { type Context, WorkloreError } from "@worklore/kernel";
import { findBlocks } from "../rules/find-blocks.js";
import type { Violation } from "../rules/violation.js";

/** How the code stands to a decision's rules when it is recorded. */
export interface RulesToday {
  /** How many places break them. Null if the code could not be read; `warnings` then says why. */
  violation_count: number | null;
  /** The first few. */
  violations: Violation[];
  /** What matches nothing, and what could not be checked. */
  warnings: string[];
}

const VIOLATIONS_SHOWN = 5;

/** The YAML as it is to be stored, without the fence that it may come in. Throws if any rule is bad. */
export async function validRules(given: string): Promise<string> {
  const text = given.replace(/\r\n?/g, "\n");
  const blocks = /^\s*(?:```|~~~)/.test(text) ? findBlocks(text.replace(/^(\s*[`~]+)(?:ya?ml)?(?=\n)/, "$1rules")) : [];
  const yaml = (blocks.length > 0 ? blocks.map((block) => block.yaml).join("\n") : text).trimEnd();
  const { problems } = (await import("../rules/parse-rules.js")).parseRules(yaml);
  if (problems.length === 0) return yaml;
  const cause = problems.map(({ line, problem }) => `Line ${line} of rules: ${problem}`).join(" ");
  const example = "- {forbid: import, target: requests, in: [src/], except: [src/net/]}";
  throw new WorkloreError("invalid_rules", cause, `Nothing was recorded. A rule looks like this: ${example}`);
}

export async function rulesToday(id: string, context: Context): Promise<RulesToday> {
  const { listViolations } = await import("../rules/list-violations.js");
  try {
    const { total, items, unmatched, unchecked } = await listViolations(
      { decision: id, limit: VIOLATIONS_SHOWN },
      context,
    );
    const warnings = [...unmatched.map(({ problem }) => problem), ...unchecked];
    return { violation_count: total, violations: items, warnings };
  } catch (error) {
    // The decision is stored by now, so the call must not be reported as failed.
    const warning = `The code was not checked against the rules: ${(error as Error).message}`;
    return { violation_count: null, violations: [], warnings: [warning] };
  }
}

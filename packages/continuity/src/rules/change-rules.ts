import type { Change } from "../checks/read-change.js";
import { binding } from "./boundaries.js";
import type { Finding } from "./finding.js";
import { Patterns } from "./patterns.js";
import type { ChangeRule, Rule } from "./rule.js";

/** The files that changed without what must change with them. A change of comments or layout needs nothing. */
export function missingChanges(rule: Rule<ChangeRule>, { diff, edits, differing }: Change): Finding[] {
  const { scope } = rule.decision;
  const binds = binding(rule);
  const triggers = Patterns.of(rule.change, scope);
  const needed = Patterns.of(rule.needs, scope);
  if (differing.some((file) => binds(file) && needed.inFile(file))) return [];
  const what = `changed, and ${rule.needs.join(" or ")} did not`;
  return diff.files
    .filter((file) => binds(file) && triggers.inFile(file))
    .map((file) => {
      const line = edits.find((edit) => edit.file === file)?.added[0]?.line ?? 1;
      return { rule, file, line, what, thing: file };
    });
}

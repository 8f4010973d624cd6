import { changedFiles, type DiffChoice, readGraph, scanOnce } from "@worklore/ast-graph/engine";
import {
  type Context,
  gitText,
  type Page,
  type PageInput,
  paginate,
  projectPath,
  statPath,
  WorkloreError,
} from "@worklore/kernel";
import { type Decision, decisionKey, isBinding, readDecisions } from "@worklore/traceability";
import { changeAndDecisions } from "../checks/read-change.js";
import { inCheckout } from "../git/checkouts.js";
import { addedViolations } from "./added-violations.js";
import { allCycles } from "./cycle-rules.js";
import { allChains } from "./import-chains.js";
import { describeUnchecked, localFindings } from "./local-findings.js";
import { readCode } from "./read-code.js";
import { describeUnknown, hasRules, readRules } from "./read-rules.js";
import type { RuleProblem } from "./rule.js";
import { unmatchedPatterns } from "./unmatched-patterns.js";
import { type RuleVerdict, toViolations, type Violation } from "./violation.js";

export interface ViolationsInput extends PageInput, DiffChoice {
  added?: boolean;
  decision?: string;
  path?: string;
}

export interface ViolationList extends Page<Violation>, RuleVerdict {
  /** The places and targets of rules that match nothing. */
  unmatched: RuleProblem[];
  /** Whether these are only the violations that a diff adds. Then `unmatched` is not looked for. */
  only_added: boolean;
}

export async function listViolations(input: ViolationsInput, context: Context): Promise<ViolationList> {
  const { staged, range } = input;
  scanOnce(context);
  const only_added = Boolean(input.added || staged) || range !== undefined;
  const folder = projectPath(context.project, input.path ?? "");
  const { change, decisions } = only_added
    ? await changeAndDecisions({ staged, range }, context)
    : { change: undefined, decisions: await readDecisions(context) };
  const isInFolder = (file: string): boolean => folder === "" || `${file}/`.startsWith(`${folder}/`);
  if (folder !== "" && !statPath(context.project.root, folder) && !change?.differing.some(isInFolder)) {
    throw new WorkloreError("file_not_found", `There is no ${folder}.`, "Give a path from the project's root.");
  }
  const chosen = input.decision === undefined ? decisions.filter(isBinding) : named(decisions, input.decision);
  const { violations, unchecked, ...verdict } = change
    ? { ...(await addedViolations(context, { chosen, decisions }, change)), unmatched: [] }
    : await allViolations(chosen, decisions, context);
  const inside = violations.filter(({ file }) => isInFolder(file));
  const idle = input.decision === undefined ? describeUnknown(decisions) : [];
  return { ...paginate(inside, input), ...verdict, unchecked: [...unchecked, ...idle], only_added };
}

/** In the working tree. A `change` rule has none, since it is about diffs. */
async function allViolations(chosen: readonly Decision[], decisions: readonly Decision[], context: Context) {
  const { rules, bad } = await readRules(chosen);
  const verdict = { rules_checked: rules.length, bad_rules: bad };
  if (rules.length === 0) return { ...verdict, violations: [], unchecked: [], unmatched: [] };
  // A diff against nothing lists the files as the check of a change sees them, with the same ones left out.
  const emptyTree = (await gitText(["hash-object", "-t", "tree", "--stdin"], inCheckout(context))).trim();
  const paths = (await changedFiles({ range: emptyTree }, context)).flatMap(({ after }) => after?.path ?? []);
  const { code, unmatched } = await readGraph(context, (graph) => {
    const code = readCode(graph, rules);
    return { code, unmatched: unmatchedPatterns(graph, rules, code, paths) };
  });
  const local = await localFindings(rules, { code, files: paths.map((path) => ({ path })), decisions }, context);
  const followed = rules.flatMap((rule) => {
    if (rule.type === "no_cycles") return allCycles(rule, code);
    return rule.type !== "change" && rule.indirect ? allChains(rule, code) : [];
  });
  const violations = toViolations([...local.found, ...followed]);
  return { ...verdict, violations, unchecked: describeUnchecked(local), unmatched };
}

function named(decisions: readonly Decision[], id: string): Decision[] {
  const found = decisions.filter(({ keys }) => keys.includes(decisionKey(id)));
  if (found.some(hasRules)) return found;
  if (found.length > 0) throw new WorkloreError("no_rules", `${id} has no \`rules\` block.`, "Name another, or none.");
  throw new WorkloreError("decision_not_found", `There is no decision "${id}".`, "Find it with search_decisions.");
}

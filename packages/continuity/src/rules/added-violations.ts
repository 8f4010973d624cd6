import { type ChangedFile, changedFiles } from "@worklore/ast-graph/engine";
import { type Context, groupBy } from "@worklore/kernel";
import type { Decision } from "@worklore/traceability";
import { type Change, readChange } from "../checks/read-change.js";
import { addedFindings, type Correspondence } from "./added-findings.js";
import { missingChanges } from "./change-rules.js";
import type { Side } from "./code.js";
import { compareCode } from "./compare-code.js";
import { addedCycles } from "./cycle-rules.js";
import { readTexts } from "./file-texts.js";
import type { Finding } from "./finding.js";
import { addedChains } from "./import-chains.js";
import { describeUnchecked, localFindings } from "./local-findings.js";
import { readRules } from "./read-rules.js";
import type { Rule } from "./rule.js";
import { type RuleVerdict, toViolations, type Violation } from "./violation.js";

type Added = RuleVerdict & { violations: Violation[] };

/**
 * The violations that a change adds. Both of its sides are held against the `chosen` decisions' rules as they are today,
 * so a new rule makes no old line a new violation. Of files that are named without a diff, the uncommitted changes are
 * checked.
 */
export async function addedViolations(
  context: Context,
  { chosen, decisions }: Record<"chosen" | "decisions", readonly Decision[]>,
  given: Change,
): Promise<Added> {
  const { rules, bad } = await readRules(chosen);
  const verdict = { rules_checked: 0, bad_rules: bad, unchecked: [] };
  if (rules.length === 0 || (given.files.length === 0 && !given.choice)) return { ...verdict, violations: [] };

  const change = given.choice ? given : await readChange({}, context);
  const isAsked = ({ file }: Finding): boolean =>
    change === given || given.named.some((path) => path === "" || `${file}/`.startsWith(`${path}/`));
  const { found, unchecked } = await findAdded(rules, { decisions, change }, context);
  return { ...verdict, rules_checked: rules.length, unchecked, violations: toViolations(found.filter(isAsked)) };
}

async function findAdded(
  rules: Rule[],
  { decisions, change }: { decisions: readonly Decision[]; change: Change },
  context: Context,
): Promise<{ found: Finding[]; unchecked: string[] }> {
  const { choice = {} } = change;
  const missing = rules.flatMap((rule) => (rule.type === "change" ? missingChanges(rule, change) : []));
  if (change.files.length === 0 || rules.every(({ type }) => type === "change"))
    return { found: missing, unchecked: [] };

  const changed = await changedFiles(choice, context);
  const code = await compareCode(rules, choice, context);
  const findIn = (side: Side) =>
    localFindings(rules, { code: code[side], files: changed.flatMap((file) => file[side] ?? []), decisions }, context);
  const after = await findIn("after");
  const current = [...after.found, ...after.possible];
  const before = current.length > 0 ? await findIn("before") : { found: [], possible: [] };
  const old = [...before.found, ...before.possible];
  const diff = await correspondence(changed, change, old.length > 0 ? [...old, ...current] : [], context);
  const added = (kind: "found" | "possible"): Finding[] => {
    const earlier = groupBy(before[kind], ({ rule }) => rule);
    const later = [...groupBy(after[kind], ({ rule }) => rule)];
    return later.flatMap(([rule, own]) => addedFindings({ before: earlier.get(rule) ?? [], after: own }, diff));
  };
  const followed = rules.flatMap((rule) => {
    if (rule.type === "no_cycles") return addedCycles(rule, code, diff.formerPath);
    return rule.type !== "change" && rule.indirect ? addedChains(rule, code, diff.formerPath) : [];
  });
  const unchecked = describeUnchecked({ possible: added("possible"), unread: after.unread });
  return { found: [...added("found"), ...followed, ...missing], unchecked };
}

/** It reads the changed files that hold one of the findings. */
async function correspondence(
  changed: ChangedFile[],
  { edits, renames }: Change,
  findings: Finding[],
  context: Context,
) {
  const wanted = new Set(findings.map(({ file }) => file));
  const read = (side: Side) =>
    readTexts(
      changed.flatMap((file) => file[side] ?? []).filter(({ path }) => wanted.has(path)),
      context,
    );
  const texts = { before: await read("before"), after: await read("after") };
  const addedLines = new Map(edits.map(({ file, added }) => [file, new Set(added.map(({ line }) => line))]));
  return {
    formerPath: (file) => renames.get(file) ?? file,
    lineAt: (side, file, line) => texts[side].lines.get(file)?.[line - 1] ?? `${file}:${line}`,
    isAdded: (file, line) => addedLines.get(file)?.has(line) === true,
  } satisfies Correspondence;
}

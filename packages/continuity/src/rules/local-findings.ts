import type { FileVersion } from "@worklore/ast-graph/engine";
import { type Context, count, listSome } from "@worklore/kernel";
import type { Decision } from "@worklore/traceability";
import type { Code } from "./code.js";
import { readTexts } from "./file-texts.js";
import type { Finding } from "./finding.js";
import type { ForbidRule, Rule } from "./rule.js";
import { forbiddenStatements } from "./statement-rules.js";
import { forbiddenText, searchedBy } from "./text-rules.js";
import { forbiddenUses, possibleCalls } from "./use-rules.js";

/** One version of the files that are looked at. */
export interface Version {
  code: Code;
  files: readonly FileVersion[];
  decisions: readonly Decision[];
}

export interface LocalFindings {
  found: Finding[];
  /** Calls that did not resolve, and have the name of what is forbidden. */
  possible: Finding[];
  unread: Code["unread"];
}

const MOST_NAMED = 5;

/** What one line breaks by itself, which is all but cycles, chains of imports and missing changes. */
export async function localFindings(
  rules: readonly Rule[],
  version: Version,
  context: Context,
): Promise<LocalFindings> {
  const { code, files, decisions } = version;
  const onUses = rules.filter((rule) => rule.type !== "no_cycles" && rule.type !== "change");
  const forbidding = (kind: "statement" | "text"): Rule<ForbidRule>[] =>
    rules.filter((rule) => rule.type === "forbid").filter(({ forbid }) => forbid.includes(kind));
  const records = new Set(
    decisions.filter((each) => each.extraction_method !== "heuristic").map(({ source_file }) => source_file),
  );
  const onText = forbidding("text").map((rule) => ({ rule, searches: searchedBy(rule, records, code) }));
  const searched = files.filter(({ path }) => onText.some(({ searches }) => searches(path)));
  const texts = await readTexts(searched, context);
  const found = [
    ...onUses.flatMap((rule) => forbiddenUses(rule, code)),
    ...forbidding("statement").flatMap((rule) => forbiddenStatements(rule, code)),
    ...onText.flatMap(({ rule, searches }) =>
      [...texts.lines].flatMap(([path, lines]) => (searches(path) ? forbiddenText(rule, path, lines) : [])),
    ),
  ];
  const possible = onUses.flatMap((rule) => possibleCalls(rule, code));
  return { found, possible, unread: [...code.unread, ...texts.unread] };
}

/** A sentence for each reason why there may be more violations than were found. */
export function describeUnchecked({ possible, unread }: Omit<LocalFindings, "found">): string[] {
  const files = [...new Map(unread.map(({ path, reason }) => [path, `${path} (${reason})`])).values()];
  const calls = possible.map(({ file, line, what, rule }) => `${file}:${line} ${what} (${rule.decision.id})`);
  const sentences = [
    files.length > 0 && `${count(files.length, "file")} could not be read in full: ${listSome(files, MOST_NAMED)}.`,
    calls.length > 0 &&
      `${count(calls.length, "call")} by a forbidden name could not be resolved: ${listSome(calls, MOST_NAMED)}.`,
  ];
  return sentences.filter((sentence) => sentence !== false);
}

import { expandBraces } from "@worklore/kernel";
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import * as z from "zod";
import { FORBIDDEN_KINDS, type RuleBody } from "./rule.js";
import { statementProblem } from "./statement-rules.js";

/** Lines count from 1, at the first of the YAML. */
export interface ParsedRules {
  rules: (RuleBody & { line: number })[];
  problems: { line: number; problem: string }[];
}

const LIMITS = { characters: 65_536, pattern: 300, list: 200 };

const pattern = z
  .string("must be text; put it in quotes")
  .trim()
  .min(1, "is empty")
  .max(LIMITS.pattern, `is longer than ${LIMITS.pattern} characters`)
  .refine((text) => !/^[“”‘’„].*[“”‘’]$/.test(text), "is in typographic quotes; write plain ones");

/** One value stands for a list of one. */
function listOf<Item extends z.ZodType>(item: Item, least = 1) {
  const list = z
    .array(item, "is required")
    .min(least, least === 1 ? "is empty" : `needs at least ${least} entries`)
    .max(LIMITS.list, `has more than ${LIMITS.list} entries`);
  return z.preprocess((value) => (value === undefined || value === null ? undefined : [value].flat()), list);
}

const glob = pattern.refine(hasFewAlternatives, "has too many {a,b} alternatives");
const globs = listOf(glob);
const optionalGlobs = listOf(glob, 0).default([]);
const flag = z.boolean("must be true or false").default(false);
const common = { except: optionalGlobs, message: z.string("must be text").nullish() };
const allowing = { ...common, allow: optionalGlobs, allow_types: flag };
const kindError = `must be one of: ${FORBIDDEN_KINDS.join(", ")}`;
const kind = z.string(kindError).toLowerCase().pipe(z.enum(FORBIDDEN_KINDS, kindError));

const SCHEMAS = {
  forbid: z.object({ forbid: listOf(kind), target: globs, in: optionalGlobs, ...allowing, indirect: flag }),
  layers: z.object({ layers: listOf(globs, 2), ...allowing, indirect: flag }),
  independent: z.object({ independent: globs, ...allowing, indirect: flag }),
  no_cycles: z.object({ no_cycles: globs, ...allowing }),
  change: z.object({ change: globs, needs: globs, ...common }),
};
const RULE_TYPES = Object.keys(SCHEMAS) as (keyof typeof SCHEMAS)[];

/** Reads the YAML of a block. A bad rule is left out and reported, and the others still count. */
export function parseRules(yaml: string): ParsedRules {
  const refuse = (problem: string, line = 1): ParsedRules => ({ rules: [], problems: [{ line, problem }] });
  if (yaml.length > LIMITS.characters) return refuse(`The block is longer than ${LIMITS.characters} characters.`);
  const lineCounter = new LineCounter();
  const document = parseDocument(yaml, { lineCounter, prettyErrors: false, logLevel: "error", merge: true });
  const lineAt = (position = 0): number => lineCounter.linePos(position).line;
  const [error] = document.errors;
  if (error) return refuse(`It is not YAML: ${error.message}.${hintFor(yaml)}`, lineAt(error.pos[0]));
  const { contents } = document;
  if (contents === null) return refuse("The block holds no rule.");

  const parsed: ParsedRules = { rules: [], problems: [] };
  for (const node of isSeq(contents) ? contents.items : [contents]) {
    const line = lineAt(node?.range?.[0]);
    const lineOfKey = (key: unknown): number => {
      const pair = isMap(node) ? node.items.find((each) => isScalar(each.key) && each.key.value === key) : undefined;
      return isNode(pair?.key) ? lineAt(pair.key.range?.[0]) : line;
    };
    try {
      const read = readRule(node?.toJS(document));
      if ("problem" in read) parsed.problems.push({ line: lineOfKey(read.key), problem: read.problem });
      else parsed.rules.push({ ...read, line });
    } catch (aliasError) {
      if (!(aliasError instanceof ReferenceError)) throw aliasError;
      parsed.problems.push({ line, problem: `${aliasError.message}.${hintFor(yaml)}` });
    }
  }
  return parsed;
}

function readRule(value: unknown): RuleBody | { key?: unknown; problem: string } {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  const [type, second] = RULE_TYPES.filter((each) => keys.includes(each));
  if (!type) return { problem: `A rule needs one of these keys: ${RULE_TYPES.join(", ")}.` };
  if (second) return { key: second, problem: `One rule has both ${type} and ${second}. Start each with "- ".` };
  const known = Object.keys(SCHEMAS[type].shape);
  const unknown = keys.find((key) => !known.includes(key));
  if (unknown !== undefined) {
    return { key: unknown, problem: `"${unknown}" is no key of this rule, which takes: ${known.join(", ")}.` };
  }
  const { data, error } = SCHEMAS[type].safeParse(value, { jitless: true });
  const [issue] = error?.issues ?? [];
  if (issue) return { key: issue.path[0], problem: `${String(issue.path[0])} ${issue.message}.` };
  const rule = { type, ...data } as RuleBody;
  const joined = Object.entries(rule).find(([key, values]) => namesCode(rule, key) && [values].flat(2).some(isJoined));
  if (joined) return { key: joined[0], problem: `${joined[0]} has several values in one. Write them as [a, b].` };
  if (rule.type !== "forbid") return rule;
  if (rule.indirect && !rule.forbid.includes("import")) {
    return { key: "indirect", problem: "indirect goes only with forbid: import." };
  }
  const problem = rule.forbid.includes("statement") && rule.target.map(statementProblem).find(Boolean);
  return problem ? { key: "target", problem } : rule;
}

/** Whether the key's values are paths and names, and not prose. */
function namesCode(rule: RuleBody, key: string): boolean {
  if (key !== "target" || rule.type !== "forbid") return key !== "message";
  return !rule.forbid.includes("text") && !rule.forbid.includes("statement");
}

/** To YAML, `a, b` without brackets is one text, which would match nothing. */
function isJoined(value: unknown): boolean {
  return typeof value === "string" && /[,;] /.test(value.replace(/\{[^{}]*\}/g, ""));
}

function hasFewAlternatives(text: string): boolean {
  try {
    return expandBraces(text).length > 0;
  } catch {
    return false;
  }
}

function hintFor(yaml: string): string {
  if (/^ *\t/m.test(yaml)) return " Indent with spaces, not tabs.";
  if (/^\s*(?:```|~~~)/m.test(yaml)) return " It holds another fence.";
  return /[:,[-] ?[*@]/.test(yaml) ? " Put a value that starts with * or @ in quotes." : "";
}

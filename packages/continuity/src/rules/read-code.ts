import type { Statement } from "@worklore/ast-graph";
import { type Graph, moduleNames, statementsOf, unreadPaths } from "@worklore/ast-graph/engine";
import { boundaryOf, cycleMembers, forbiddenIn } from "./boundaries.js";
import { type Code, type Dependence, isLink } from "./code.js";
import { readDependences } from "./read-dependences.js";
import type { Rule } from "./rule.js";

const EVERY_USE: Dependence["kind"][] = ["import", "call", "inherit", "reference"];
/** These files import and call nothing that a rule could name. */
const IS_NO_PROGRAM = /^\.(?:s?css|html|sql)$/;
const REASONS: Record<string, string> = { broken: "syntax errors", sparse: "outside the sparse checkout" };

/** The files of a diff, and the source files whose meaning it may have changed. */
interface Part {
  changed: readonly string[];
  paths: readonly string[];
}

/** Reads what the rules need of a part of the code, or of all. */
export function readCode(graph: Graph, rules: readonly Rule[], { changed, paths }: Partial<Part> = {}): Code {
  const modules = moduleNames(graph);
  const code: Code = { modules, dependences: [], statements: new Map(), imports: [], unread: [] };
  const boundBy = (some: readonly Rule[]): ((path: string) => boolean) => {
    const tests = some.map((rule) => bindsCode(rule, code));
    return (path) => tests.some((binds) => binds(path));
  };
  const candidates = paths ?? [...modules.keys()];
  const onUses = rules.filter((rule) => kindsOf(rule).length > 0);
  if (onUses.length > 0) {
    code.dependences = readDependences(graph, candidates.filter(boundBy(onUses)), [
      ...new Set(onUses.flatMap(kindsOf)),
    ]);
  }
  const onStatements = rules.filter((rule) => rule.type === "forbid" && rule.forbid.includes("statement"));
  for (const path of candidates.filter(boundBy(onStatements))) {
    code.statements.set(path, statementsOf(graph, path) as Statement[]);
  }
  if (rules.some(followsImports)) {
    code.imports = paths ? readDependences(graph, paths, ["import"]) : reachedImports(graph, rules, code);
  }
  const isBound = boundBy(rules);
  code.unread = unreadPaths(graph, changed)
    .filter(({ path, reason }) => !IS_NO_PROGRAM.test(reason) && isBound(path))
    .map(({ path, reason }) => ({
      path,
      reason: REASONS[reason] ?? (reason.startsWith(".") ? "its language is not read" : reason),
    }));
  return code;
}

/** The imports of the files that rules follow imports from, of `others`, and of every file that those lead to. */
export function reachedImports(graph: Graph, rules: readonly Rule[], code: Code, others: string[] = []): Dependence[] {
  const tests = rules.filter(followsImports).map((rule) => bindsCode(rule, code));
  const reached = new Set([...code.modules.keys()].filter((path) => tests.some((binds) => binds(path))).concat(others));
  const levels: Dependence[][] = [];
  for (let read = 0; read < reached.size; ) {
    const imports = readDependences(graph, [...reached].slice(read), ["import"]);
    read = reached.size;
    for (const { target } of imports.filter(isLink)) reached.add(target.file);
    levels.push(imports);
  }
  return levels.flat();
}

function followsImports(rule: Rule): boolean {
  return rule.type === "no_cycles" || ("indirect" in rule && rule.indirect);
}

function kindsOf(rule: Rule): Dependence["kind"][] {
  if (rule.type === "layers" || rule.type === "independent") return EVERY_USE;
  if (rule.type !== "forbid") return [];
  if (rule.forbid.includes("import")) return EVERY_USE;
  const kinds = rule.forbid.filter((kind) => kind === "call" || kind === "inherit");
  // The imports tell by which short names a file knows a library's things.
  return kinds.length > 0 ? [...kinds, "import"] : [];
}

/** The files whose parsed code the rule is about. */
function bindsCode(rule: Rule, code: Code): (path: string) => boolean {
  if (rule.type === "no_cycles") return cycleMembers(rule, code);
  if (rule.type === "change") return () => false;
  if (rule.type === "forbid")
    return rule.forbid.every((kind) => kind === "text") ? () => false : forbiddenIn(rule, code);
  const { zoneOf } = boundaryOf(rule, code);
  return (path) => zoneOf(path) !== undefined;
}

import { groupBy } from "@worklore/kernel";
import { allowing, type BoundaryRule, boundaryOf } from "./boundaries.js";
import { type Code, type Dependence, isLink, isMember, nameOfTarget } from "./code.js";
import type { Finding } from "./finding.js";
import { Pattern, Patterns, partsOf } from "./patterns.js";

const VERBS = { import: "imports", call: "calls", inherit: "inherits from", reference: "uses" };

/** Whether the rule is about imports, as all are but some that forbid. */
function isAboutImports(rule: BoundaryRule): boolean {
  return rule.type !== "forbid" || rule.forbid.includes("import");
}

/** The imports, calls and bases that cross the rule's boundary. */
export function forbiddenUses(rule: BoundaryRule, code: Code): Finding[] {
  const { zoneOf, barred } = boundaryOf(rule, code);
  const isAllowed = allowing(rule, code);
  const opensWayTo = (use: Dependence, place: string): boolean =>
    isLink(use) && !use.isTypeOnly && isAllowed(use) && new Pattern(place, "").inTarget(use, code) !== undefined;
  const kinds: string[] = rule.type === "forbid" ? rule.forbid : ["import"];
  return [...groupBy(code.dependences, ({ file }) => file)].flatMap(([file, uses]) => {
    const zone = zoneOf(file);
    if (zone === undefined) return [];
    const crossing = new Map(uses.map((use) => [use, barred(zone, use)] as const).filter(([, match]) => match));
    // What is reached through a module that the rule allows, such as a package's front door, is allowed too.
    const isUnimported = (use: Dependence): boolean => !uses.some((each) => opensWayTo(each, crossing.get(use) ?? ""));
    const unimported = isAboutImports(rule) ? withoutImport(crossing, uses, code).filter(isUnimported) : [];
    const found = new Set([...crossing.keys()].filter(({ kind }) => kinds.includes(kind)).concat(unimported));
    // The import of a package is one use, however many of its files are used.
    const distinct = new Map([...found].map((use) => [use.package ? `${use.line} ${use.package}` : use, use]));
    return [...distinct.values()].map((use) => toFinding(rule, use));
  });
}

/** The calls that could not be resolved, and have the name of what the rule forbids. */
export function possibleCalls(rule: BoundaryRule, code: Code): Finding[] {
  if (rule.type !== "forbid" || !rule.forbid.includes("call")) return [];
  const { zoneOf } = boundaryOf(rule, code);
  const { all } = Patterns.of(rule.target, rule.decision.scope);
  const unresolved = code.dependences.filter(({ kind, target, library }) => kind === "call" && !target && !library);
  return unresolved
    .filter(({ file, name }) => all.some((each) => each.mayBeCalled(name)) && zoneOf(file) !== undefined)
    .map((use) => toFinding(rule, use));
}

/**
 * The uses that name a thing with no import of it: by its full name, or through another module or header.
 * A method of an object that the file was handed is no such use.
 */
function withoutImport(crossing: Map<Dependence, string | undefined>, all: Dependence[], code: Code): Dependence[] {
  const originOf = ({ target, library = "" }: Dependence): string | undefined => target?.file ?? partsOf(library)[0];
  const isImportedLibrary = (use: Dependence): boolean => use.library !== undefined && crossing.has(use);
  const imports = all.filter((use) => use.kind === "import" && (use.target || isImportedLibrary(use)));
  const imported = new Set(imports.map(originOf));
  const isNamed = (use: Dependence): boolean => {
    const { target, library = "" } = use;
    if (!target) return library !== "" && partsOf(library).length <= partsOf(crossing.get(use) ?? "").length + 1;
    const prefix = code.modules.get(target.file)?.prefix ?? "";
    if (prefix === "") return !isMember(target.kind);
    return partsOf(target.qualified_name).length === partsOf(prefix).length + 1;
  };
  return [...crossing.keys()].filter((use) => use.kind !== "import" && !imported.has(originOf(use)) && isNamed(use));
}

function toFinding(rule: BoundaryRule, use: Dependence): Finding {
  const { kind, file, line, name, target } = use;
  const thing = nameOfTarget(use);
  const isRenamed = target?.kind !== "module" && partsOf(name).at(-1) !== partsOf(thing).at(-1);
  const what = `${VERBS[kind]} ${thing}${isRenamed && kind !== "import" ? ` as ${name}` : ""}`;
  return { rule, file, line, what, thing: `${kind} ${thing}`, targetFile: target?.file };
}

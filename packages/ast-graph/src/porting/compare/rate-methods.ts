import { groupBy } from "@worklore/kernel";
import type { StatementType } from "../../facts/statements.js";
import { sourceKind } from "../../languages/registry.js";
import { passedParameters, type Routine } from "../class-facts.js";
import { plainName } from "../codebase/names.js";
import type { PortStatus } from "./statuses.js";

export interface MethodPair {
  source?: Routine;
  target?: Routine;
  status: PortStatus;
  reason?: string;
}

/** What languages call the same thing, by plain name. */
const SYNONYMS = new Map(
  [
    ["str", "tostring", "string", "fmt"],
    ["eq", "equals", "equal"],
    ["hash", "hashcode"],
    ["len", "length", "size"],
    ["iter", "iterator", "symboliterator"],
    ["contains", "has", "includes"],
  ].flatMap((names) => names.map((name) => [name, names[0] as string])),
);

const FLOW: Partial<Record<StatementType, string>> = {
  If: "branches",
  match_case: "branches",
  For: "loops",
  AsyncFor: "loops",
  While: "loops",
  DoWhile: "loops",
  ExceptHandler: "handlers",
  Raise: "raises",
};

const MIN_STATEMENTS_OF_PARTIAL = 3;
const MIN_FLOW_DIFFERENCE = 2;

const isConstructor = ({ kind, name }: Routine): boolean => kind === "constructor" || name === "new";

/** Ever looser spellings of a name. */
const SPELLINGS: ((routine: Routine, name: string) => string)[] = [
  (routine, name) => `${name}/${routine.parameters.length}`,
  (_, name) => name,
  (routine, name) => (isConstructor(routine) ? "" : plainName(name)),
  (_, name) => SYNONYMS.get(plainName(name)) ?? plainName(name.replace(/^_*([gs]et|[GS]et)(?=[_A-Z])/, "")),
];

export function pairMethods(
  sources: Routine[],
  targets: Routine[],
  renamed: Record<string, string> = {},
): MethodPair[] {
  const found = new Map<Routine, Routine>();
  const free = new Set(targets);
  for (const spell of SPELLINGS) {
    const byName = groupBy(free, (target) => spell(target, target.name));
    for (const source of sources.filter((each) => !found.has(each))) {
      const name = Object.hasOwn(renamed, source.name) ? (renamed[source.name] as string) : source.name;
      const target = byName.get(spell(source, name))?.shift();
      if (target && free.delete(target)) found.set(source, target);
    }
  }
  // A language without overloads has one method for all of the source's.
  const overloads = new Map([...found].map(([source, target]) => [source.qualified_name, target]));
  return [
    ...sources.map((source) => {
      const target = found.get(source) ?? overloads.get(source.qualified_name);
      return { source, target, ...rate(source, target) };
    }),
    ...[...free].map((target): MethodPair => ({ target, status: "target-only" })),
  ];
}

/** Cyclomatic, counted in statements: one, and one more for each branch, loop and handler. */
export function complexityOf({ statements }: Routine): number {
  return 1 + statements.filter(({ type }) => type !== "Raise" && type in FLOW).length;
}

function rate(source: Routine, target: Routine | undefined): Pick<MethodPair, "status" | "reason"> {
  if (!target) return { status: "missing" };
  const isEmpty = ({ is_stub, is_declaration }: Routine): boolean => is_stub || is_declaration;
  if (isEmpty(source)) return { status: "ported" };
  // Initializer lists and parameter properties leave a finished constructor with no statements.
  const onlyAssigns = isConstructor(source) && effectiveStatements(source).every(({ type }) => type.endsWith("Assign"));
  const assignsInHeader = sourceKind(target.file)?.language.initializesInHeader?.(target.signature) === true;
  const isBare =
    onlyAssigns &&
    assignsInHeader &&
    !target.is_declaration &&
    effectiveStatements(target).every(({ type }) => type !== "Raise");
  if (isEmpty(target) && !isBare) return { status: "stub" };

  const before = effectiveStatements(source).length;
  const after = effectiveStatements(target).length;
  if (!isBare && before >= MIN_STATEMENTS_OF_PARTIAL && after * 2 < before)
    return { status: "partial", reason: `${after} of ${before} statements` };
  const takes = passedParameters(source).length;
  const given = passedParameters(target).length;
  const isVariadic = [...source.parameters, ...target.parameters].some(({ name }) => /^(\*|\.\.\.)./.test(name));
  if (takes !== given && !isVariadic) return { status: "diverged", reason: `${given} parameters for ${takes}` };
  const flows = [...new Set(Object.values(FLOW))].map((kind) => {
    const amount = ({ statements }: Routine): number => statements.filter(({ type }) => FLOW[type] === kind).length;
    return { kind, from: amount(source), to: amount(target) };
  });
  const distance = flows.reduce((sum, { from, to }) => sum + Math.abs(from - to), 0);
  const size = flows.reduce((sum, { from, to }) => sum + Math.max(from, to), 0);
  if (distance < MIN_FLOW_DIFFERENCE || distance * 2 < size) return { status: "ported" };
  const changes = flows.filter(({ from, to }) => from !== to).map(({ kind, from, to }) => `${to} ${kind} for ${from}`);
  return { status: "diverged", reason: changes.join(", ") };
}

function effectiveStatements({ statements }: Routine): Routine["statements"] {
  return statements.filter(({ is_docstring, type }) => !is_docstring && type !== "Pass");
}

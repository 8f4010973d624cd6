import { type Context, groupBy, type Page, type PageInput, paginate } from "@worklore/kernel";
import { type Placed, placeOf, type Routine } from "../class-facts.js";
import { flatten, type LinkedModule } from "../codebase/codebase.js";
import { plainName } from "../codebase/names.js";
import { type ModulePairs, pairModules } from "./modules.js";
import { pairClasses } from "./pair-classes.js";
import { type MethodPair, pairMethods } from "./rate-methods.js";
import { readSides, type Side, type Sides, type SidesInput } from "./side.js";

export type Totals = Record<"modules" | "classes" | "methods" | "functions" | "statements" | "lines", number>;

export interface Lone extends Placed {
  kind: "module" | "class" | "method" | "function";
}

export interface Comparison {
  source: { name: string } & Totals;
  target: { name: string } & Totals;
  only_in_source: Page<Lone>;
  only_in_target: Page<Lone>;
}

const DEFAULT_ITEMS = 40;

export async function compare(input: SidesInput & PageInput, context: Context): Promise<Comparison> {
  const sides = await readSides(input, context, { skipsCalls: true });
  // Likeness is a judgement, which is for deep_compare to make.
  const classes = new Map([...pairClasses(sides).pairs].filter(([, pair]) => pair.matched_by !== "structure"));
  const modules = pairModules(sides, classes);
  const methods = [...classes].flatMap(([from, pair]) =>
    pairMethods(from.methods, pair.target.methods, pair.renamed_methods),
  );
  const functions = pairFunctions(sides, modules);
  const paired = new Set<unknown>([...modules].flat());
  for (const [from, pair] of classes) paired.add(from).add(pair.target);
  const lone = (own: "source" | "target"): Page<Lone> => {
    const side = sides[own];
    const other = own === "source" ? "target" : "source";
    const unpaired = (pairs: MethodPair[]): Routine[] =>
      pairs.flatMap((pair) => (pair[other] ? [] : (pair[own] ?? [])));
    const kinds: [Lone["kind"], Placed[]][] = [
      ["module", side.modules.filter((each) => !paired.has(each)).map(placeOfModule)],
      ["class", side.classes.filter((each) => !paired.has(each))],
      ["function", unpaired(functions)],
      ["method", unpaired(methods)],
    ];
    const items = kinds.flatMap(([kind, all]) => all.map((each) => ({ kind, ...placeOf(each) })));
    return paginate(items, { ...input, limit: input.limit ?? DEFAULT_ITEMS });
  };
  return {
    source: totalsOf(sides.source),
    target: totalsOf(sides.target),
    only_in_source: lone("source"),
    only_in_target: lone("target"),
  };
}

/** Within paired modules first, then by name across the codebase. */
export function pairFunctions({ source, target }: Sides, modules: ModulePairs): MethodPair[] {
  const inTarget = groupBy(target.functions, ({ module }) => module);
  const near = [...groupBy(source.functions, ({ module }) => modules.get(module))]
    .flatMap(([counterpart, functions]) => pairMethods(functions, (counterpart && inTarget.get(counterpart)) ?? []))
    .filter((pair) => pair.source && pair.target);
  const done = new Set(near.flatMap((pair) => [pair.source, pair.target]));
  const restByName = ({ functions }: Side): Map<string, Routine[]> => {
    const rest = functions.filter((each) => !done.has(each));
    return groupBy(rest, ({ name }) => plainName(name));
  };
  const sources = restByName(source);
  const targets = restByName(target);
  const names = [...new Set([...sources.keys(), ...targets.keys()])];
  return [...near, ...names.flatMap((name) => pairMethods(sources.get(name) ?? [], targets.get(name) ?? []))];
}

function placeOfModule({ name, file_path }: LinkedModule): Placed {
  return { name, qualified_name: name, file: file_path, line: 1 };
}

function totalsOf({ name, modules, classes, functions }: Side): Comparison["source"] {
  const types = modules.flatMap((module) => module.classes);
  const bodies = [
    ...modules,
    ...modules.flatMap((module) => module.functions),
    ...types,
    ...types.flatMap(({ methods }) => methods),
  ];
  return {
    name,
    modules: modules.length,
    classes: classes.length,
    methods: classes.reduce((sum, { methods }) => sum + methods.length, 0),
    functions: functions.length,
    statements: bodies.reduce((sum, { body_statements }) => sum + flatten(body_statements).length, 0),
    lines: modules.reduce((sum, { line_count }) => sum + line_count, 0),
  };
}

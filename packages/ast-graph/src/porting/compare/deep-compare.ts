import { type Context, groupBy, type Page, type PageInput, paginate } from "@worklore/kernel";
import { compareText } from "../../queries/symbols.js";
import { effectiveMethods, type Placed, placeOf, type Routine } from "../class-facts.js";
import type { LinkedModule } from "../codebase/codebase.js";
import { matchesFilter, plainName } from "../codebase/names.js";
import { type Tier, tierOf } from "../mapping.js";
import { pairFunctions } from "./compare.js";
import {
  type DependencyDifference,
  dependencyDifferences,
  type ImportTranslation,
  pairModules,
  translateImports,
} from "./modules.js";
import { type ClassPair, pairClasses } from "./pair-classes.js";
import { portOrder } from "./port-order.js";
import { complexityOf, type MethodPair, pairMethods } from "./rate-methods.js";
import { readSides, type Side, type SideClass, type SidesInput } from "./side.js";
import { PORT_STATUSES, type PortStatus } from "./statuses.js";

export interface DeepCompareInput extends SidesInput, PageInput {
  status?: PortStatus[];
  filter?: string;
}

export interface Rating {
  source: Placed | null;
  target: Placed | null;
  status: PortStatus;
  complexity: { source: number; target: number };
}

export interface MethodRating extends Rating {
  reason: string | null;
  /** The source's class has it from a base. */
  inherited: boolean;
}

export interface ClassRating extends Rating {
  matched_by: ClassPair["matched_by"] | null;
  similarity: number | null;
  methods: MethodRating[];
  missing_fields: string[];
}

/** Of the source's methods and functions, each counted where it is written. */
export interface Coverage {
  total: number;
  ported: number;
  percent: number;
}

/** `after` has the earlier steps that it builds on. */
export type PortStep = Placed & { status: PortStatus; tier: Tier | null; complexity: number; after: string[] };

export interface DeepComparison {
  source: string;
  target: string;
  statuses: Record<PortStatus, number>;
  coverage: Coverage;
  coverage_by_package: Page<Coverage & { package: string }>;
  coverage_by_tier: (Coverage & { tier: Tier | null })[];
  complexity: { source: number; target: number; remaining: number };
  classes: Page<ClassRating>;
  functions: Page<MethodRating>;
  imports: Page<ImportTranslation>;
  dependency_differences: Page<DependencyDifference>;
  port_order: Page<PortStep>;
  unmatched_mappings: string[];
}

const DEFAULT_ITEMS = 12;
const sumComplexity = (routines: Routine[]): number => routines.reduce((sum, each) => sum + complexityOf(each), 0);

export async function deepCompare(input: DeepCompareInput, context: Context): Promise<DeepComparison> {
  const sides = await readSides(input, context);
  const { source, target, mapping } = sides;
  const { pairs, unmatched } = pairClasses(sides);
  const modules = pairModules(sides, pairs);
  const ratings = new Map(source.classes.map((type) => [type, rateClass(type, pairs.get(type))]));
  const ratingOf = (type: SideClass): ClassRating => ratings.get(type) as ClassRating;
  const taken = new Set([...pairs.values()].map((pair) => pair.target));
  const classes = [...ratings.values(), ...target.classes.filter((type) => !taken.has(type)).map(targetOnly)];
  const functions = pairFunctions(sides, modules).map((pair) => toRating(pair, false));

  const moduleAt = new Map(source.modules.map((module) => [module.file_path, module]));
  const tiers = new Map(
    source.modules.map((module) => [module, tierOf(mapping.tier_assignments, module.name, module.package)]),
  );
  const tierIn = (module: LinkedModule): Tier | null => tiers.get(module) ?? null;
  // A class with no methods, such as a record, is one piece of work.
  const pieces = [
    ...classes.flatMap((rating): Rating[] => (ownMethods(rating).length > 0 ? ownMethods(rating) : [rating])),
    ...functions,
  ].flatMap((rating: Rating) =>
    rating.source ? [{ ...rating, module: moduleAt.get(rating.source.file) as LinkedModule }] : [],
  );

  const isShown = ({ status, source, target }: Rating): boolean =>
    (input.status?.includes(status) ?? true) &&
    [source, target].some((side) => side && matchesFilter(side, input.filter));
  const page = <Item>(items: Item[]): Page<Item> => paginate(items, { ...input, limit: input.limit ?? DEFAULT_ITEMS });
  const worstFirst = <Item extends Rating>(items: Item[]): Page<Item> =>
    page(items.filter(isShown).sort((a, b) => PORT_STATUSES.indexOf(a.status) - PORT_STATUSES.indexOf(b.status)));
  const toStep = (type: SideClass, after: SideClass[]): PortStep => {
    const { status, complexity } = ratingOf(type);
    const names = after.map(({ qualified_name }) => qualified_name);
    return { ...placeOf(type), status, tier: tierIn(type.module), complexity: complexity.source, after: names };
  };
  const simplestFirst = (a: SideClass, b: SideClass): number =>
    byTier(tierIn(a.module), tierIn(b.module)) || ratingOf(a).complexity.source - ratingOf(b).complexity.source;
  const order = portOrder(source.classes.filter((type) => ratingOf(type).status !== "ported").sort(simplestFirst));
  return {
    source: source.name,
    target: target.name,
    statuses: Object.fromEntries(
      PORT_STATUSES.map((status) => [status, classes.filter((each) => each.status === status).length]),
    ) as Record<PortStatus, number>,
    coverage: coverageOf(pieces),
    coverage_by_package: page(
      [...groupBy(pieces, ({ module }) => module.package)]
        .sort(([a], [b]) => compareText(a, b))
        .map(([name, group]) => ({ package: name, ...coverageOf(group) })),
    ),
    coverage_by_tier: [...groupBy(pieces, ({ module }) => tierIn(module))]
      .sort(([a], [b]) => byTier(a, b))
      .map(([tier, group]) => ({ tier, ...coverageOf(group) })),
    complexity: {
      source: complexityOfSide(source),
      target: complexityOfSide(target),
      remaining: pieces.reduce((sum, { status, complexity }) => sum + (status === "ported" ? 0 : complexity.source), 0),
    },
    classes: worstFirst(classes),
    functions: worstFirst(functions),
    imports: page(translateImports(sides, modules)),
    dependency_differences: page(dependencyDifferences(sides, modules)),
    port_order: page([...order].flatMap(([type, after]) => (isShown(ratingOf(type)) ? toStep(type, after) : []))),
    unmatched_mappings: unmatched,
  };
}

function complexityOfSide({ functions, classes }: Side): number {
  return sumComplexity([...functions, ...classes.flatMap(({ methods }) => methods)]);
}

function ownMethods({ methods }: ClassRating): MethodRating[] {
  return methods.filter(({ source, inherited }) => source && !inherited);
}

function rateClass(type: SideClass, pair: ClassPair | undefined): ClassRating {
  const lineage = pair?.target.lineage ?? [];
  const available = effectiveMethods(lineage);
  const own = new Set(type.methods);
  const methods = pairMethods(pair ? effectiveMethods(type.lineage) : type.methods, available, pair?.renamed_methods)
    .filter(({ source, target }) => source ?? pair?.target.methods.includes(target as Routine))
    .map((each) => toRating(each, each.source !== undefined && !own.has(each.source)));
  const members = new Set(
    [...available, ...lineage.flatMap(({ fields }) => fields)].map(({ name }) => plainName(name)),
  );
  const missing_fields = type.fields
    .map(({ name }) => name)
    .filter((name) => !members.has(plainName(name)) && !members.has(`get${plainName(name)}`));
  return {
    source: placeOf(type),
    target: pair ? placeOf(pair.target) : null,
    status: pair ? classStatus(methods, type.methods.length === 0 && missing_fields.length > 0) : "missing",
    matched_by: pair?.matched_by ?? null,
    similarity: pair?.similarity ?? null,
    complexity: { source: sumComplexity(type.methods), target: sumComplexity(pair?.target.methods ?? []) },
    methods,
    missing_fields,
  };
}

function classStatus(methods: MethodRating[], lacksData: boolean): PortStatus {
  const statuses = methods.filter(({ source }) => source).map(({ status }) => status);
  if (statuses.length > 0 && statuses.every((status) => status === "missing" || status === "stub")) return "stub";
  if (lacksData || statuses.some((status) => status !== "ported" && status !== "diverged")) return "partial";
  return statuses.includes("diverged") ? "diverged" : "ported";
}

function targetOnly(type: SideClass): ClassRating {
  const complexity = { source: 0, target: sumComplexity(type.methods) };
  return {
    source: null,
    target: placeOf(type),
    status: "target-only",
    matched_by: null,
    similarity: null,
    complexity,
    methods: [],
    missing_fields: [],
  };
}

function toRating({ source, target, status, reason }: MethodPair, inherited: boolean): MethodRating {
  return {
    source: source ? placeOf(source) : null,
    target: target ? placeOf(target) : null,
    status,
    reason: reason ?? null,
    inherited,
    complexity: { source: source ? complexityOf(source) : 0, target: target ? complexityOf(target) : 0 },
  };
}

function coverageOf(pieces: Rating[]): Coverage {
  const ported = pieces.filter(({ status }) => status === "ported").length;
  // Rounded down, so that 100 means all.
  const percent = pieces.length === 0 ? 100 : Math.floor((1000 * ported) / pieces.length) / 10;
  return { total: pieces.length, ported, percent };
}

function byTier(a: Tier | null, b: Tier | null): number {
  if (a === null || b === null) return Number(a === null) - Number(b === null);
  return typeof a === "number" && typeof b === "number" ? a - b : compareText(String(a), String(b));
}

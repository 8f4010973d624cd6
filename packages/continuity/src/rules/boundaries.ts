import { getOrInsert, memoize } from "@worklore/kernel";
import { isInScope } from "@worklore/traceability";
import type { Code, Dependence } from "./code.js";
import { Pattern, Patterns } from "./patterns.js";
import type { CyclesRule, ForbidRule, IndependentRule, LayersRule, Rule } from "./rule.js";

export type BoundaryRule = Rule<ForbidRule | LayersRule | IndependentRule>;

/** The part of the code that a rule binds is made of zones, such as its layers. Each has things that it may not use. */
export interface Boundary {
  /** Undefined for a file that the rule does not bind. */
  zoneOf(file: string): string | undefined;
  /** The folder, module or name that makes this use one that the zone may not make. */
  barred(zone: string, use: Dependence): string | undefined;
}

const ARROW = " -> ";

export function boundaryOf(rule: BoundaryRule, code: Code): Boundary {
  const { zoneOf, barred } = zonesOf(rule, code);
  const binds = binding(rule, code);
  const isAllowed = allowing(rule, code);
  return {
    zoneOf: byFile((file) => (binds(file) ? zoneOf(file) : undefined)),
    barred(zone, use) {
      const found = use.target?.file === use.file ? undefined : barred(zone, use);
      return found === undefined || isAllowed(use) ? undefined : found;
    },
  };
}

/** Whether a file is in the decision's project, and is not excepted. */
export function binding({ decision, except }: Rule, code?: Code): (file: string) => boolean {
  const excepted = Patterns.of(except, decision.scope);
  return (file) => isInScope(decision, file) && excepted.inFile(file, code) === undefined;
}

/** Whether a file is one in which a `forbid` rule holds. */
export function forbiddenIn(rule: Rule<ForbidRule>, code?: Code): (file: string) => boolean {
  const binds = binding(rule, code);
  const places = Patterns.of(rule.in, rule.decision.scope);
  return (file) => binds(file) && (rule.in.length === 0 || places.inFile(file, code) !== undefined);
}

/** Whether a file is one of those that may form no cycle. */
export function cycleMembers(rule: Rule<CyclesRule>, code: Code): (file: string) => boolean {
  const binds = binding(rule, code);
  const places = Patterns.of(rule.no_cycles, rule.decision.scope);
  return (file) => binds(file) && places.inFile(file, code) !== undefined;
}

/** Whether the rule lets a use pass. */
export function allowing(rule: BoundaryRule | Rule<CyclesRule>, code: Code): (use: Dependence) => boolean {
  const allowances = allowancesOf(rule);
  const isAllowed = (use: Dependence): boolean =>
    (rule.allow_types && use.isTypeOnly === true) ||
    allowances.some(({ place, target }) => place.inFile(use.file, code) && target.inTarget(use, code));
  // To allow a module is to allow what it offers, wherever that is defined.
  return (use) => isAllowed(use) || (use.through !== undefined && isAllowed(use.through));
}

const allowancesOf = memoize(({ allow, decision }: BoundaryRule | Rule<CyclesRule>) =>
  allow.map((text) => {
    const [target, place] = text.split(ARROW).reverse();
    const toPattern = (written = "**"): Pattern => new Pattern(written.trim(), decision.scope);
    return { place: toPattern(place), target: toPattern(target) };
  }),
);

/** Works it out once for each file. */
function byFile<Value>(compute: (file: string) => Value): (file: string) => Value {
  const known = new Map<string, { value: Value }>();
  return (file) => getOrInsert(known, file, () => ({ value: compute(file) })).value;
}

function zonesOf(rule: BoundaryRule, code: Code): Boundary {
  const { scope } = rule.decision;
  if (rule.type === "forbid") {
    const isBound = forbiddenIn(rule, code);
    const targets = Patterns.of(rule.target, scope);
    const barredBy = (pattern: Pattern, use: Dependence): string | undefined => {
      const found = pattern.inTarget(use, code);
      // The parts of a forbidden folder may use each other.
      return use.target && found === pattern.inFile(use.file, code) ? undefined : found;
    };
    return {
      zoneOf: (file) => (isBound(file) ? "" : undefined),
      barred: (_, use) => targets.first((pattern) => barredBy(pattern, use)),
    };
  }
  if (rule.type === "independent") {
    const parts = Patterns.of(rule.independent, scope);
    return {
      zoneOf: (file) => parts.inFile(file, code),
      barred(zone, { target }) {
        const part = target && parts.inFile(target.file, code);
        return part === zone ? undefined : part;
      },
    };
  }
  const layers = rule.layers.map((layer) => Patterns.of(layer, scope));
  // Where one layer's folder is inside another's, its files belong to the inner one.
  const layerOf = byFile(
    (file) =>
      layers
        .map((layer, rank) => ({ rank, place: layer.inFile(file, code) ?? "" }))
        .filter(({ place }) => place !== "")
        .sort((a, b) => b.place.length - a.place.length)[0],
  );
  return {
    zoneOf: (file) => layerOf(file)?.rank.toString(),
    barred(zone, { target }) {
      const layer = target && layerOf(target.file);
      return layer && layer.rank < Number(zone) ? layer.place : undefined;
    },
  };
}

import { groupBy, WorkloreError } from "@worklore/kernel";
import { distinctNames, nameFinder, plainName } from "../codebase/names.js";
import { translate } from "../mapping.js";
import type { Side, SideClass, Sides } from "./side.js";

type MatchedBy = "mapping" | "name" | "structure";

export interface ClassPair {
  target: SideClass;
  matched_by: MatchedBy;
  /** The share of member names that the two have in common. */
  similarity: number;
  renamed_methods?: Record<string, string>;
}

export type ClassPairs = Map<SideClass, ClassPair>;

const MIN_SIMILARITY = 0.5;
const MIN_SHARED_MEMBERS = 2;
/** A member that more classes have tells nothing, and would make the search quadratic. */
const MAX_HOLDERS = 200;

/** Pairs by the mapping file, then by name, then by structure. `unmatched` are the mapping's names that lead nowhere. */
export function pairClasses({ source, target, mapping }: Sides): { pairs: ClassPairs; unmatched: string[] } {
  const members = new Map([...source.classes, ...target.classes].map((type) => [type, memberNames(type)]));
  const membersOf = (type: SideClass): Set<string> => members.get(type) as Set<string>;
  const shared = (a: SideClass, b: SideClass): number =>
    [...membersOf(a)].filter((name) => membersOf(b).has(name)).length;
  const similarity = (a: SideClass, b: SideClass): number => {
    const common = shared(a, b);
    return common === 0 ? 0 : common / (membersOf(a).size + membersOf(b).size - common);
  };
  const pairs = new Map<SideClass, ClassPair>();
  const taken = new Set<SideClass>();
  const pair = (
    from: SideClass,
    to: SideClass,
    matched_by: MatchedBy,
    renamed_methods?: Record<string, string>,
  ): void => {
    pairs.set(from, { target: to, matched_by, similarity: Number(similarity(from, to).toFixed(2)), renamed_methods });
    taken.add(to);
  };

  const unmatched: string[] = [];
  const mapped = new Set<SideClass>();
  const inSource = mappedClassFinder(source, unmatched);
  const inTarget = mappedClassFinder(target, unmatched);
  for (const named of mapping.classes) {
    const [to] = inTarget(named.target);
    for (const from of inSource(named.source)) {
      // A class whose stated counterpart is not written yet is missing, whatever resembles it.
      mapped.add(from);
      if (to) pair(from, to, "mapping", named.methods);
    }
  }

  const untaken = (): SideClass[] => target.classes.filter((type) => !taken.has(type));
  const pairBest = (matched_by: MatchedBy, candidates: (from: SideClass) => SideClass[]): void => {
    const open = source.classes.filter((from) => !pairs.has(from) && !mapped.has(from));
    const scored = open.flatMap((from) =>
      candidates(from).map((to) => {
        const isInMappedModule = translate(mapping, from.module.name) === to.module.name;
        return { from, to, score: similarity(from, to) + Number(isInMappedModule) };
      }),
    );
    for (const { from, to } of scored.sort((a, b) => b.score - a.score)) {
      if (!pairs.has(from) && !taken.has(to)) pair(from, to, matched_by);
    }
  };
  for (const keyOf of [(type: SideClass) => type.qualified_name, (type: SideClass) => plainName(type.name)]) {
    const byName = groupBy(untaken(), keyOf);
    pairBest("name", (from) => byName.get(keyOf(from)) ?? []);
  }
  const held = untaken().flatMap((type) => [...membersOf(type)].map((name) => ({ name, type })));
  const holders = groupBy(held, ({ name }) => name);
  pairBest("structure", (from) => {
    const lists = [...membersOf(from)]
      .map((name) => holders.get(name) ?? [])
      .filter(({ length }) => length <= MAX_HOLDERS);
    const near = new Set(lists.flat().map(({ type }) => type));
    return [...near].filter((to) => shared(from, to) >= MIN_SHARED_MEMBERS && similarity(from, to) >= MIN_SIMILARITY);
  });
  return { pairs, unmatched };
}

/** Finds the classes that a mapping names, and adds the names that lead nowhere to `unmatched`. */
function mappedClassFinder(side: Side, unmatched: string[]): (name: string) => SideClass[] {
  const find = nameFinder(side.classes);
  return (name) => {
    const found = find(name);
    const names = distinctNames(found);
    if (names.length === 0) unmatched.push(`${name} in ${side.name}`);
    if (names.length < 2) return found;
    const nextStep = `Use one of: ${names.join(", ")}`;
    throw new WorkloreError("ambiguous_symbol", `The mapping's "${name}" names several classes.`, nextStep);
  };
}

function memberNames({ methods, fields }: SideClass): Set<string> {
  const members = [...methods.filter(({ kind }) => kind !== "constructor"), ...fields];
  return new Set(members.map(({ name }) => plainName(name)));
}

import { groupBy } from "@worklore/kernel";
import { allowing, type BoundaryRule, binding, boundaryOf } from "./boundaries.js";
import { type Code, type Dependence, isLink, type Link, nameOfTarget } from "./code.js";
import type { Finding } from "./finding.js";

/** An import that lies on a way from a zone, through files of no zone, to what the zone may not use. */
interface ChainStep {
  zone: string;
  step: Dependence;
  isFirst: boolean;
  /** One whole way that takes this step. */
  chain(): Dependence[];
}

/** One finding for each import that starts a chain. */
export function allChains(rule: BoundaryRule, code: Code): Finding[] {
  return chainSteps(rule, code).flatMap((each) => (each.isFirst ? chainFinding(rule, each) : []));
}

/** One finding for each new chain, at the import that the diff wrote if there is one, else at its start. */
export function addedChains(
  rule: BoundaryRule,
  { before, after }: Record<"before" | "after", Code>,
  formerPath: (file: string) => string,
): Finding[] {
  const keyOf = ({ file, target, library }: Dependence, pathOf = (path: string): string => path): string =>
    `${pathOf(file)}\0${target ? pathOf(target.file) : library}`;
  const oldImports = new Set(before.imports.map((use) => keyOf(use)));
  const oldSteps = new Set(chainSteps(rule, before).map(({ zone, step }) => `${zone} ${keyOf(step)}`));
  const fresh = chainSteps(rule, after).filter(({ zone, step }) => !oldSteps.has(`${zone} ${keyOf(step, formerPath)}`));
  const isWritten = (step: Dependence): boolean => !oldImports.has(keyOf(step, formerPath));
  const blamed = fresh.filter(({ step, isFirst, chain }) => isWritten(step) || (isFirst && !chain().some(isWritten)));
  const findings = blamed.map((each) => chainFinding(rule, each));
  return [...new Map(findings.toReversed().map((finding) => [finding.thing, finding])).values()];
}

/** Every step of every chain of two or more imports that crosses the rule's boundary. */
function chainSteps(rule: BoundaryRule, code: Code): ChainStep[] {
  const { zoneOf, barred } = boundaryOf(rule, code);
  const binds = binding(rule, code);
  const isAllowed = allowing(rule, code);
  const imports = code.imports.filter((use) => binds(use.file) && !isAllowed(use));
  const isBetween = (file: string): boolean => zoneOf(file) === undefined;
  const links = imports.filter(isLink).filter(({ target }) => isBetween(target.file));
  const outer = imports.filter(({ file }) => isBetween(file));
  const byZone = groupBy(links, ({ file }) => zoneOf(file));
  const inner = byZone.get(undefined) ?? [];
  const leaving = groupBy(inner, ({ file }) => file);
  const entering = groupBy(inner, ({ target }) => target.file);

  return [...byZone].flatMap(([zone, own]) => {
    if (zone === undefined) return [];
    const isOpen = (link: Link): boolean => barred(zone, link) === undefined;
    const last = outer.filter((use) => barred(zone, use) !== undefined);
    const onward = firstSteps<Dependence>(last, (use) => use.file, entering, isOpen);
    const leadsOn = (link: Link): boolean => isOpen(link) && onward.has(link.target.file);
    const first = own.filter(leadsOn);
    const back = firstSteps<Link>(first, (link) => link.target.file, leaving, leadsOn);
    const later = [...inner.filter(leadsOn), ...last].filter(({ file }) => back.has(file));
    const ends = new Set(last);
    const chainThrough = (step: Dependence): Dependence[] => {
      const chain = [step];
      for (let link = back.get(step.file); link; link = back.get(link.file)) chain.unshift(link);
      for (let use = step; !ends.has(use); chain.push(use)) use = onward.get(use.target?.file ?? "") as Dependence;
      return chain;
    };
    return [...first, ...later].map((step, index) => ({
      zone,
      step,
      isFirst: index < first.length,
      chain: () => chainThrough(step),
    }));
  });
}

function chainFinding(rule: BoundaryRule, { step, chain }: ChainStep): Finding {
  const steps = chain();
  const way = [...steps.map(({ file }) => file), nameOfTarget(steps.at(-1) as Dependence)].join(" -> ");
  return { rule, file: step.file, line: step.line, what: `is part of the imports ${way}`, thing: way };
}

/** Breadth first: each file that is reached, with the import by which it was reached first. */
function firstSteps<Step extends Dependence>(
  starts: Step[],
  fileOf: (step: Step) => string,
  next: Map<string, Step[]>,
  isOpen: (link: Link) => boolean,
): Map<string, Step> {
  const reached = new Map<string, Step>();
  const take = (step: Step): void => {
    if (!reached.has(fileOf(step))) reached.set(fileOf(step), step);
  };
  starts.forEach(take);
  for (const file of reached.keys()) {
    for (const step of next.get(file) ?? []) if (isLink(step) && isOpen(step)) take(step);
  }
  return reached;
}

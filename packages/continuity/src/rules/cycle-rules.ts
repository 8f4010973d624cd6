import { findCycles } from "@worklore/ast-graph/engine";
import { getOrInsert } from "@worklore/kernel";
import { allowing, cycleMembers } from "./boundaries.js";
import { type Code, isLink } from "./code.js";
import type { Finding } from "./finding.js";
import type { CyclesRule, Rule } from "./rule.js";

/** For each file, the files that it imports, with the first line that does. */
type Links = Map<string, Map<string, number>>;

/** One finding for each group of files that all lead to each other. */
export function allCycles(rule: Rule<CyclesRule>, code: Code): Finding[] {
  const links = linksOf(rule, code);
  const targets = new Map([...links].map(([file, imported]) => [file, new Set(imported.keys())]));
  return findCycles(targets).map(({ path, size }) => {
    const finding = toFinding(rule, links, path);
    const group = size > path.length - 1 ? `, one of those among ${size} files` : "";
    return { ...finding, what: finding.what + group };
  });
}

/** One finding for each cycle that takes an import which is new, or new to the rule's files. */
export function addedCycles(
  rule: Rule<CyclesRule>,
  { before, after }: Record<"before" | "after", Code>,
  formerPath: (file: string) => string,
): Finding[] {
  const [old, links] = [linksOf(rule, before), linksOf(rule, after)];
  const closed = new Set<string>();
  const found: Finding[] = [];
  for (const [file, imported] of links) {
    for (const target of imported.keys()) {
      if (old.get(formerPath(file))?.has(formerPath(target)) || closed.has(`${file}\0${target}`)) continue;
      const wayBack = shortestWay(links, target, file);
      if (!wayBack) continue;
      const cycle = [file, ...wayBack];
      for (const [index, next] of wayBack.entries()) closed.add(`${cycle[index]}\0${next}`);
      found.push(toFinding(rule, links, cycle));
    }
  }
  return found;
}

function linksOf(rule: Rule<CyclesRule>, code: Code): Links {
  const isAllowed = allowing(rule, code);
  const isInside = cycleMembers(rule, code);
  const links: Links = new Map();
  for (const link of code.imports.filter(isLink)) {
    const { file, line, target } = link;
    if (file === target.file || !isInside(file) || !isInside(target.file) || isAllowed(link)) continue;
    const imported = getOrInsert(links, file, () => new Map<string, number>());
    imported.set(target.file, Math.min(line, imported.get(target.file) ?? line));
  }
  return links;
}

function shortestWay(links: Links, start: string, goal: string): string[] | undefined {
  const cameFrom = new Map<string, string | undefined>([[start, undefined]]);
  for (const file of cameFrom.keys()) {
    if (cameFrom.has(goal)) break;
    for (const next of links.get(file)?.keys() ?? []) if (!cameFrom.has(next)) cameFrom.set(next, file);
  }
  if (!cameFrom.has(goal)) return undefined;
  const way: string[] = [];
  for (let file: string | undefined = goal; file !== undefined; file = cameFrom.get(file)) way.push(file);
  return way.reverse();
}

function toFinding(rule: Rule, links: Links, cycle: string[]): Finding {
  const [file = "", next = ""] = cycle;
  const thing = cycle.join(" -> ");
  return { rule, file, line: links.get(file)?.get(next) ?? 1, what: `closes the cycle ${thing}`, thing };
}

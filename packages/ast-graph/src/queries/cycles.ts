import { depthFirst } from "../depth-first.js";
import { groupValues } from "../group-values.js";

export type Links = ReadonlyMap<string, ReadonlySet<string>>;

export interface Cycle {
  /** A shortest way round, ending where it starts. */
  path: string[];
  /** How many nodes all lead to each other. */
  size: number;
}

/** One cycle for each group of nodes that lead to each other, largest first; with `through`, only that node's. */
export function findCycles(links: Links, through?: string): Cycle[] {
  return stronglyConnected(links)
    .filter((group) => group.length > 1 && (through === undefined || group.includes(through)))
    .map((group) => ({ path: shortestCycle(links, through ?? (group.sort()[0] as string)), size: group.length }))
    .sort((a, b) => b.size - a.size);
}

/** Kosaraju's algorithm. */
function stronglyConnected(links: Links): string[][] {
  const finished = [...depthFirst(links.keys(), (node) => links.get(node) ?? [])];
  const pairs = [...links].flatMap(([from, targets]) => [...targets].map((to) => ({ from, to })));
  const reversed = groupValues(pairs, ({ from, to }) => [to, from]);
  const ungrouped = new Set(finished);
  const groups: string[][] = [];
  for (const start of finished.reverse()) {
    if (!ungrouped.delete(start)) continue;
    const group = [start];
    for (const node of group) for (const from of reversed.get(node) ?? []) if (ungrouped.delete(from)) group.push(from);
    groups.push(group);
  }
  return groups;
}

function shortestCycle(links: Links, start: string): string[] {
  const paths = new Map([[start, [start]]]);
  for (const [node, path] of paths) {
    for (const next of links.get(node) ?? []) {
      if (next === start) return [...path, start];
      if (!paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return [];
}

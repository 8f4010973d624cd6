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

/** Kosaraju's algorithm, without recursion. */
function stronglyConnected(links: Links): string[][] {
  const finished: string[] = [];
  const visited = new Set<string>();
  const reversed = new Map<string, string[]>();
  for (const [from, targets] of links) {
    for (const to of targets) if (reversed.get(to)?.push(from) === undefined) reversed.set(to, [from]);
    if (visited.has(from)) continue;
    visited.add(from);
    const stack = [{ node: from, rest: targets.values() }];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const { done, value } = top.rest.next();
      if (done) {
        finished.push(top.node);
        stack.pop();
      } else if (!visited.has(value)) {
        visited.add(value);
        stack.push({ node: value, rest: (links.get(value) ?? new Set<string>()).values() });
      }
    }
  }
  const groups: string[][] = [];
  for (const start of finished.reverse()) {
    if (!visited.delete(start)) continue;
    const group = [start];
    for (const node of group) group.push(...(reversed.get(node) ?? []).filter((from) => visited.delete(from)));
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

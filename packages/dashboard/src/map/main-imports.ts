import type { Arrow } from "../drawing/lay-out.js";

interface Importer {
  name: string;
  imports: { name: string; times: number }[];
}

const ARROWS_OF_EACH = 2;

/**
 * The arrows that show the layers: each entry's heaviest imports, less those that would close a cycle
 * or that a path of others already implies. All of them would be a tangle in any large project.
 */
export function mainImports(entries: Importer[]): Arrow[] {
  const kept = new Map(entries.map(({ name }): [string, string[]] => [name, []]));
  const leads = (from: string, to: string): boolean => {
    const reached = new Set([from]);
    for (const name of reached) for (const next of kept.get(name) ?? []) reached.add(next);
    return reached.has(to);
  };
  const all = entries
    .flatMap(({ name: from, imports }) => imports.map(({ name: to, times }) => ({ from, to, times })))
    .filter(({ to }) => kept.has(to))
    .sort((a, b) => b.times - a.times);
  const arrows: Arrow[] = [];
  for (const { from, to, times } of all) {
    const own = kept.get(from) as string[];
    if (own.length === ARROWS_OF_EACH || leads(to, from)) continue;
    own.push(to);
    arrows.push({ from, to, strength: times / (all[0]?.times ?? times) });
  }
  return arrows.filter(({ from, to }) => !kept.get(from)?.some((other) => other !== to && leads(other, to)));
}

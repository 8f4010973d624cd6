import type { CallSite, Definition } from "../oracles/oracle.js";
import type { CallEdge } from "../tools/tool.js";

export interface Miss {
  kind: "wrong" | "missed";
  site: CallSite;
  edges: CallEdge[];
}

export interface Score {
  right: number;
  wrong: number;
  /** Edges at sites that the oracle does not list or does not place. */
  unscored: number;
  found: number;
  /** Sites whose callee is in the repository. */
  expected: number;
  misses: Miss[];
}

const CONSTRUCTOR_NAMES = ["__init__", "__new__", "constructor"];

/** `linesOf` gives the lines at which the tool may report a site. */
export function score(sites: CallSite[], edges: CallEdge[], linesOf: (site: CallSite) => number[]): Score {
  const sitesAt = new Map<string, CallSite[]>();
  for (const site of sites) {
    for (const line of new Set(linesOf(site))) append(sitesAt, keyOf({ ...site, line }), site);
  }

  const found = new Set<CallSite>();
  const given = new Map<CallSite, CallEdge[]>();
  const misses: Miss[] = [];
  let right = 0;
  let unscored = 0;
  for (const edge of distinct(edges, (e) => `${keyOf(e)}:${e.target_file}:${e.target_line}`)) {
    // Edges have no column, so one is judged against every call of that name on its line.
    const candidates = sitesAt.get(keyOf(edge)) ?? [];
    const hits = candidates.filter((site) => site.definitions?.some((d) => reaches(edge, d)));
    for (const site of candidates) append(given, site, edge);
    for (const site of hits) found.add(site);
    const [site] = candidates;
    if (hits.length > 0) right++;
    else if (!site || candidates.some(({ definitions }) => definitions === null)) unscored++;
    else misses.push({ kind: "wrong", site, edges: [edge] });
  }

  const wrong = misses.length;
  const expected = distinct(
    sites.filter((site) => site.definitions?.length),
    (site) => keyOf(site) + JSON.stringify(site.definitions),
  );
  const missed = expected.filter((site) => !found.has(site));
  for (const site of missed) misses.push({ kind: "missed", site, edges: given.get(site) ?? [] });
  return { right, wrong, unscored, found: expected.length - missed.length, expected: expected.length, misses };
}

function reaches(edge: CallEdge, definition: Definition): boolean {
  if (edge.target_file !== definition.file) return false;
  const { line, name, owner, end_line } = definition;
  if (edge.target_line <= line && line <= edge.target_end_line) {
    // The name tells the definition from what encloses it; an anonymous one has only its line.
    return edge.target_line === line || isNamed(edge, name) || (!!owner && isNamed(edge, owner));
  }
  const isInsideClass = line <= edge.target_line && edge.target_end_line <= (end_line ?? 0);
  return isInsideClass && [name, ...CONSTRUCTOR_NAMES].some((each) => isNamed(edge, each));
}

function isNamed({ target }: CallEdge, name: string): boolean {
  // An overload may carry its parameters or an ordinal after the name.
  const qualified = target.replace(/[#@~]\d+$/, "").replace(/\([^/]*\)[\w &]*$/, "");
  return qualified.endsWith(name) && !/[\w$]$/.test(qualified.slice(0, -name.length));
}

function keyOf({ file, line, name }: CallSite | CallEdge): string {
  return `${file}:${line}:${name.replace(/^#/, "")}`;
}

function distinct<Item>(items: Item[], key: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [key(item), item])).values()];
}

function append<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

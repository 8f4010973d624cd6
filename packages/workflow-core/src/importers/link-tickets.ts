import { describeCycle, findCycle } from "../model/cycles.js";
import type { Match } from "./match-tickets.js";
import { referenceResolver } from "./references.js";
import type { Problems, Reference, SourceTicket } from "./source-ticket.js";

export interface Links {
  parent: string | null;
  /** Each dependency, and whether it is only implied. */
  dependsOn: Map<string, boolean>;
}

export interface Stored {
  ids: ReadonlySet<string>;
  edges: Map<string, string[]>;
}

/** The parent and the dependencies of each ticket, by its id here. One that leads nowhere or closes a cycle is reported. */
export function linkTickets(
  matches: Map<SourceTicket, Match>,
  tickets: SourceTicket[],
  stored: Stored,
  problems: Problems,
): Map<string, Links> {
  const idOf = (ticket: SourceTicket): string => (matches.get(ticket) as Match).id;
  // Of two that share an id, a bare reference means the one that kept it.
  const resolve = referenceResolver(tickets.toSorted((a, b) => Number(idOf(a) !== a.id) - Number(idOf(b) !== b.id)));
  const files = new Map(tickets.map((ticket) => [idOf(ticket), ticket.file]));
  const warn = (id: string, message: string): unknown =>
    problems.warnings.push({ file: files.get(id) as string, message });
  const find = (from: string, reference: Reference): string[] => {
    const found = resolve(reference);
    if (found) return idOf(found) === from ? [] : [idOf(found)];
    // One file may be imported after those that it names.
    if (stored.ids.has(reference.id) && !files.has(reference.id)) return [reference.id];
    warn(from, `${from} names ${[reference.id, reference.slug].filter(Boolean).join(" ")}, which is no ticket.`);
    return [];
  };

  const links = new Map<string, Links>(tickets.map((ticket) => [idOf(ticket), { parent: null, dependsOn: new Map() }]));
  const linksOf = (ticket: SourceTicket): Links => links.get(idOf(ticket)) as Links;
  for (const ticket of tickets) {
    const id = idOf(ticket);
    linksOf(ticket).parent = ticket.parent ? (find(id, ticket.parent)[0] ?? null) : null;
    for (const other of ticket.dependsOn.flatMap((each) => find(id, each))) linksOf(ticket).dependsOn.set(other, false);
    for (const other of ticket.blocks.flatMap((each) => find(id, each))) links.get(other)?.dependsOn.set(id, false);
  }
  for (const [id = ""] of cyclesAmong(links.keys(), (id) => [links.get(id)?.parent ?? []].flat())) {
    (links.get(id) as Links).parent = null;
    warn(id, `${id} is left without its parent, which is also its descendant.`);
  }
  addImplied(tickets, links, idOf);

  const importedBefore = new Map([...matches.values()].map(({ id, earlier }) => [id, earlier?.links]));
  const isWithdrawn = (id: string, other: string): boolean =>
    Boolean(importedBefore.get(id)?.includes(other)) && !links.get(id)?.dependsOn.has(other);
  const kept = (id: string): string[] => stored.edges.get(id)?.filter((other) => !isWithdrawn(id, other)) ?? [];
  for (const cycle of cyclesAmong(links.keys(), (id) => [...kept(id), ...(links.get(id)?.dependsOn.keys() ?? [])])) {
    const steps = cycle.slice(1).map((to, index) => ({ from: cycle[index] as string, to }));
    const newSteps = steps.filter(({ from, to }) => !kept(from).includes(to));
    const implied = newSteps.find(({ from, to }) => links.get(from)?.dependsOn.get(to));
    const { from, to } = implied ?? (newSteps.at(-1) as { from: string; to: string });
    links.get(from)?.dependsOn.delete(to);
    if (!implied) warn(from, `${from} does not wait for ${to}, which would close the cycle ${describeCycle(cycle)}.`);
  }
  return links;
}

function addImplied(tickets: SourceTicket[], links: Map<string, Links>, idOf: (ticket: SourceTicket) => string): void {
  const stated = new Map([...links].map(([id, { dependsOn }]) => [id, [...dependsOn.keys()]]));
  const wholes = new Set(tickets.filter((ticket) => ticket.waitsForChildren).map(idOf));
  const imply = (from: string, to: string): void => {
    const { dependsOn } = links.get(from) as Links;
    if (from !== to && !dependsOn.has(to)) dependsOn.set(to, true);
  };
  for (const ticket of tickets) {
    const id = idOf(ticket);
    const { parent } = links.get(id) as Links;
    if (parent && wholes.has(parent)) imply(parent, id);
    for (let above = ticket.inheritsDependencies ? parent : null; above; above = links.get(above)?.parent ?? null) {
      // An epic may be said to depend on its own tasks, which does not make them wait for each other.
      for (const other of stated.get(above) ?? []) if (links.get(other)?.parent !== above) imply(id, other);
    }
  }
}

/** The caller must break each cycle before it asks for the next. */
function* cyclesAmong(ids: Iterable<string>, next: (id: string) => string[]): Generator<string[]> {
  const cleared = new Set<string>();
  for (const id of ids) {
    for (let cycle = findCycle([id], next, cleared); cycle; cycle = findCycle([id], next, cleared)) yield cycle;
  }
}

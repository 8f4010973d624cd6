import { basename } from "node:path";
import { groupBy } from "@worklore/kernel";
import type { Reference, SourceTicket } from "./source-ticket.js";

const ID = /^(?:[A-Za-z]+-?)?\d+(?:[a-z]\d*)?(?:\.\d+)*(?=[-_\s.]|$)/;
const LINK = /\[[^[\]]*\]\(<?([^()<>#]*)(?:[>#][^()]*)?\)/g;

/** Splits a file's name, such as `0035b1_solver`, into an id and the rest. A name that starts with a date is all id. */
export function splitName(stem: string, knownId?: string): Required<Reference> {
  const id = knownId ?? (/^\d{4}-\d\d-\d\d/.test(stem) ? stem : (ID.exec(stem)?.[0] ?? stem));
  return { id, slug: stem.slice(stem.toLowerCase().indexOf(id.toLowerCase()) + id.length).replace(/^[-_\s.]+/, "") };
}

export function stemOf(path: string): string {
  return basename(path).replace(/\.(md|markdown)$/i, "");
}

/** The tickets that a field names: its links to files, and the ids with which its items start. Remarks are passed over. */
export function readReferences(value: string): Reference[] {
  const links: Reference[] = [];
  const rest = value.replace(LINK, (link, target: string) => {
    if (!/^[^:]*\.(md|markdown)$/i.test(target)) return link.slice(1, link.indexOf("]"));
    return `,\0${links.push(splitName(stemOf(target.replaceAll("%20", " ")))) - 1},`;
  });
  if (/^\W*(none|n\/a|nothing)\b/i.test(rest)) return [];
  return rest
    .replace(/\([^()]*\)/g, "")
    .split(/[,;&]|\sand\s/)
    .flatMap((item) => {
      if (item.startsWith("\0")) return links[Number(item.slice(1))] ?? [];
      const words = item
        .replace(/[`*[\]]/g, "")
        .trim()
        .replace(/^(tickets? |tasks? |issues? )?#?/i, "")
        .split(/\s+/);
      const word = (words[0] as string).replace(/[.:]$/, "");
      if (ID.test(word)) return splitName(stemOf(word));
      return words.length === 1 && /^[\w-]+(\.md)?$/.test(word) && /\w[-_]\w/.test(word) ? { id: stemOf(word) } : [];
    });
}

/** Makes the function that finds what a reference means among the tickets of one source. */
export function referenceResolver(
  tickets: readonly SourceTicket[],
): (reference: Reference) => SourceTicket | undefined {
  const byId = groupBy(tickets, (ticket) => unpadded(ticket.id));
  const bySlug = groupBy(tickets, (ticket) => ticket.slug);
  const byNumber = groupBy(tickets, (ticket) => withoutPrefix(ticket.id));
  const prefixes = new Set(tickets.map((ticket) => prefixOf(ticket.id)));
  return ({ id, slug }) => {
    const sameId: SourceTicket[] = byId.get(unpadded(id)) ?? [];
    if (slug) {
      // Tickets get renumbered, and their names say more than their numbers.
      const named = bySlug.get(slug) ?? [];
      const akin = sameId.find((ticket) => sharesWords(ticket.slug, slug));
      return named.find((ticket) => sameId.includes(ticket)) ?? (named.length === 1 ? named[0] : akin);
    }
    if (sameId.length > 0 || prefixes.has(prefixOf(id))) return sameId.find((ticket) => ticket.id === id) ?? sameId[0];
    // The project has changed its prefix since, as from task-12 to BACK-12.
    return byNumber.get(withoutPrefix(id))?.find((ticket) => prefixOf(ticket.id) !== "draft-");
  };
}

function sharesWords(first: string, second: string): boolean {
  const words = (slug: string): string[] => slug.toLowerCase().match(/[^-_\s]+/g) ?? [];
  const [fewer, more] = [words(first), words(second)].sort((a, b) => a.length - b.length) as [string[], string[]];
  return fewer.filter((word) => more.includes(word)).length * 2 >= fewer.length;
}

function unpadded(id: string): string {
  return id.toLowerCase().replace(/(?<![\da-z])0+(?=\d)/g, "");
}

function prefixOf(id: string): string {
  return /^[a-z]+-/.exec(id.toLowerCase())?.[0] ?? "";
}

function withoutPrefix(id: string): string {
  return unpadded(id).slice(prefixOf(id).length);
}

import { posix } from "node:path";
import { DOCUMENT_EXTENSIONS } from "@worklore/ast-graph";
import type { Context } from "@worklore/kernel";
import { filesEndingIn, readText } from "../documents/working-files.js";
import { isForgeId } from "./ticket-ids.js";

const TICKET_FOLDER = /(?:^|\/)(?:tickets|tasks|issues)\//i;
const ID_BEFORE_TITLE = /^(?:[\w ]*ticket\b[^:]*|[\w-]*\d\w*): */i;
const MAX_HEADING = 500;

/** Adds the title of each ticket: from the tracker, or else from a file such as `tickets/0042_retry.md`. */
export async function withTitles<Ticket extends { id: string }>(context: Context, tickets: Ticket[]) {
  const ids = tickets.map(({ id }) => id);
  const titles = new Map(ids.length > 0 ? await context.session.callbacks("ticketTitles")[0]?.(context, ids) : []);
  const untitled = ids.filter((id) => !titles.has(id) && !isForgeId(id));
  const documents = untitled.length > 0 ? await filesEndingIn(context, DOCUMENT_EXTENSIONS) : [];
  for (const id of untitled) {
    const file = documents.find((path) => TICKET_FOLDER.test(path) && isNamedFor(id, posix.basename(path)));
    const heading = file && /^#+ +(.+)/m.exec(readText(context, file))?.[1];
    if (heading) titles.set(id, heading.slice(0, MAX_HEADING).replace(ID_BEFORE_TITLE, "").trim());
  }
  return tickets.map((ticket) => ({ ...ticket, title: titles.get(ticket.id) ?? null }));
}

function isNamedFor(id: string, name: string): boolean {
  return name.toLowerCase().startsWith(id.toLowerCase()) && /^(?:[-_ ]|\.\D)/.test(name.slice(id.length));
}

import { createHash } from "node:crypto";
import type { TicketRow } from "@worklore/workflow-core/ledger";
import type { RetroDetails } from "../memory/retro-fields.js";
import type { MemoryRow } from "../store/tables.js";
import type { Document } from "./text-index.js";

/** The kind, in the index, of a ticket that came from another tracker. */
export const IMPORTED = "imported";

const MAX_TICKET_CHARACTERS = 20_000;

/** What a model reads of an entry. */
export interface Content {
  kind: string;
  title: string;
  text: string;
}

export function digestOf({ kind, title, text }: Content): string {
  return createHash("sha256").update(`${kind}\n${title}\n${text}`).digest("base64url").slice(0, 22);
}

export function ticketContent({ title, description, source }: TicketRow): Content {
  return { kind: source === null ? "ticket" : IMPORTED, title, text: description.slice(0, MAX_TICKET_CHARACTERS) };
}

export function memoryContent({ kind, text }: MemoryRow): Content {
  return { kind, title: "", text };
}

export function ticketDocument(ticket: TicketRow): Document {
  const { id, created_at: date } = ticket;
  const content = ticketContent(ticket);
  const text = `${content.title}\n${id}\n${content.text}`;
  return { owner: id, part: 0, kind: content.kind, date, text, digest: digestOf(content) };
}

/** Each approach that a retro rejects is also a document of its own, to be matched against proposals. */
export function memoryDocuments(memory: MemoryRow): Document[] {
  const { id: owner, kind, text, details, written_at: date } = memory;
  if (kind === "forgotten") return [];
  const rejected = kind === "retro" ? (JSON.parse(details ?? "{}") as RetroDetails).rejected_approaches : undefined;
  return [
    { owner, part: 0, kind, date, text, digest: digestOf(memoryContent(memory)) },
    ...(rejected ?? []).map((text, part) => ({ owner, part, kind: "rejected", date, text, digest: null })),
  ];
}

import { outlineDocument } from "../documents/outline-document.js";
import type { TicketIds } from "../tickets/ticket-ids.js";
import type { DecisionDraft } from "./decision.js";
import { mineRationale } from "./mine-rationale.js";
import { readEntries } from "./read-entries.js";
import { readRecord } from "./read-record.js";
import { describePath } from "./record-paths.js";

interface ReadingRules {
  ticketIds: TicketIds;
  /** The config names the document's folder as one of designs. */
  isDesign: boolean;
  /** The text of the file that holds the document's title and status, if it has one beside it. */
  metadata?: string;
}

const ENTRY_ID = /\b(?:DD-\w|A?DR[- ]?#?\d|DR-\w)/i;

/** The decisions in one document. */
export function readDocument(path: string, text: string, rules: ReadingRules): DecisionDraft[] {
  const place = describePath(path, rules.isDesign);
  const mayBeRecord =
    place.filedAs !== undefined ||
    (place.isNumbered && /conse[qc]uenc|outcome|RFC PR|Feature Name/i.test(text)) ||
    (place.mayBeAcceptedDesign && /status/i.test(text));
  const mayHoldOthers = ENTRY_ID.test(text) || (place.isDesign && /rationale|\bwhy\b/i.test(text));
  if (place.isTemplate || !(mayBeRecord || mayHoldOthers)) return [];

  const document = outlineDocument(path, text);
  const entries = readEntries(document);
  const hasOwnEntries = entries.some(({ draft }) => draft.extraction_method === "structured" || !place.isNumbered);
  const record = hasOwnEntries ? undefined : readRecord(document, place, rules.metadata);
  const ticket = place.isDesign && !place.filedAs ? rules.ticketIds.inPath(path) : undefined;
  if (record) return [{ ...record, ticket: record.ticket ?? ticket ?? null }];
  const mined = place.isDesign ? mineRationale(document, entries, rules.ticketIds.inPath(path)) : [];
  return [...entries.map((entry) => entry.draft), ...mined];
}

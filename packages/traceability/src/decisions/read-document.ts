import { type Document, excerpt, outlineDocument, plainText } from "../documents/outline-document.js";
import type { TicketIds } from "../tickets/ticket-ids.js";
import { buildDraft } from "./build-draft.js";
import type { DecisionDraft } from "./decision.js";
import { fileStem, recordNumber } from "./decision-ids.js";
import { mineRationale } from "./mine-rationale.js";
import { readEntries } from "./read-entries.js";
import { fieldName, readFields } from "./read-fields.js";

const RECORD_FOLDER =
  /(?:^|\/)\.?(?:adrs?|(?:(?:architecture|architectural|design)[-_ ])?decisions?(?:[-_ ](?:records?|logs?))?)\//i;
const DESIGN_PATH = /(?:^|\/)(?:designs?|tickets|rfcs?|proposals)\/|(?:^|[/_-])design\.\w+$/i;
const TEMPLATE =
  /^(?:(?:\d+|x+|n+|adr|madr|decision|record)[-_ ])*_?template(?:[-_](?:bare|minimal|short|long|full))*$/i;
const INDEX_PAGE = /^(?:_?index|readme|toc|summary|contributing)$/i;

interface ReadingRules {
  ticketIds: TicketIds;
  /** The config names the document's folder as one of designs. */
  isDesign: boolean;
}

/** The decisions in one document. */
export function readDocument(path: string, text: string, rules: ReadingRules): DecisionDraft[] {
  const stem = fileStem(path);
  const isDesign = rules.isDesign || DESIGN_PATH.test(path);
  const mayBeRecord =
    RECORD_FOLDER.test(path) || (recordNumber(stem) !== undefined && /consequences|outcome/i.test(text));
  const hasSigns = /\b(?:DD-\w|A?DR[- ]?#?\d|DR-\w)/i.test(text) || (isDesign && /rationale|\bwhy\b/i.test(text));
  if (TEMPLATE.test(stem) || !(mayBeRecord || hasSigns || /^adr/i.test(stem))) return [];

  const document = outlineDocument(path, text);
  const entries = readEntries(document);
  const isNumbered = /^(?:adr[-_ ]?)?\d/i.test(stem);
  const hasOwnEntries = entries.some(({ draft }) => draft.extraction_method === "structured" || !isNumbered);
  const record = hasOwnEntries ? undefined : readRecord(document, isNumbered);
  if (record) return [record];
  const mined = isDesign ? mineRationale(document, entries, rules.ticketIds.inPath(path)) : [];
  return [...entries.map((entry) => entry.draft), ...mined];
}

/** The document as one architecture decision record, if it is one. */
function readRecord(document: Document, isNumbered: boolean): DecisionDraft | undefined {
  const { path, lines, sections } = document;
  const stem = recordName(path);
  if (stem === undefined || !lines.some(Boolean)) return undefined;
  const { fields, prose } = readFields(document, { start: 0, end: lines.length }, sections);
  const isFiledAsRecord = RECORD_FOLDER.test(path) || /^adr[-_ ]?\d/i.test(stem);
  const hasRecordSigns = isNumbered || fields.status !== undefined || fields.decision !== undefined;
  const hasAllSections = fields.context && fields.decision && (fields.trade_offs || fields.alternatives);
  const isRecord = isFiledAsRecord ? hasRecordSigns : isNumbered && hasAllSections && !/tickets?\//i.test(path);
  if (!isRecord) return undefined;

  const heading = sections[0] && !fieldName(sections[0].title) ? sections[0] : undefined;
  const named = heading?.title ?? /^title: *["']?(.*?)["']?$/m.exec(prose)?.[1] ?? stem.replace(/[-_]/g, " ");
  const title = plainText(named).replace(/^(?:\[?ADR[- ]?#?\d+\]?|\d{1,5}(?=[.:]| [—–-])|0\d+)[\s.:—–-]+/i, "");
  const line = (heading?.line ?? 0) + 1;
  const text = prose.replace(/^[\w-]+: .*\n?/gm, "").trim();
  const place = { source_file: path, line, ...excerpt(document, 0, lines.length) };
  const draft = buildDraft({ id: stem, title, ...place, extraction_method: "adr" }, fields, text);
  const dateInName = /^((?:19|20)\d\d)-?(\d\d)-?(\d\d)\b/.exec(stem)?.slice(1).join("-");
  return { ...draft, date: draft.date ?? dateInName ?? null };
}

/** A record with pictures may be a numbered folder that holds an index page. */
function recordName(path: string): string | undefined {
  if (!INDEX_PAGE.test(fileStem(path))) return fileStem(path);
  return /^(?:adr-?)?\d+-\D.*/i.exec(path.split("/").at(-2) ?? "")?.[0];
}

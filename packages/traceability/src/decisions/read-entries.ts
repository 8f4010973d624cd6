import { type Document, excerpt, plainText, tableCells } from "../documents/outline-document.js";
import { buildDraft } from "./build-draft.js";
import type { DecisionDraft } from "./decision.js";
import { DECISION_ID } from "./decision-ids.js";
import { fieldName } from "./field-names.js";
import { type Fields, readFields } from "./read-fields.js";
import { REGISTER_NAME } from "./record-paths.js";

const TITLE = String.raw`[\]*]*(?![\w-]*\]\()(?:\s*[:.—–-]+\s*|\s+|$)(.*)`;
const BEFORE_ID = String.raw`[^\p{L}\d]{0,20}(?:[\d.-]{1,20}[\s:—–-]{1,10})?`;
const ENTRY_HEADING = new RegExp(`^${BEFORE_ID}(${DECISION_ID})${TITLE}`, "iu");
const ENTRY_LINE = new RegExp(String.raw`^(?:[-*+] +|(?=\*\*))\**(${DECISION_ID})${TITLE}`, "i");
const ID_ALONE = new RegExp(`^(?:${DECISION_ID})$`, "i");
const LINK_TO_RECORD = /\]\([^()]*\.(?:md|rst|adoc)\)/;
const STATUS_IN_TITLE = /[([]((?:super[sc]e|reverted|deprecated|rejected|proposed)[^)\]]{0,200})[)\]]$/i;
/** `record_decision` ends an entry with this, to know it again. It is no part of what was decided. */
const OWN_MARK = /^<!-- worklore [\da-f]+ -->$/m;

export interface Entry {
  draft: DecisionDraft;
  start: number;
  end: number;
}

interface Statement extends Omit<Entry, "draft"> {
  id: string;
  title: string;
  fields: Fields;
  prose: string;
}

/** The `DD-` blocks of a design or ticket, and the entries of a register or log. */
export function readEntries(document: Document): Entry[] {
  const isRegister = REGISTER_NAME.test(document.path);
  const headed = headedEntries(document, isRegister);
  const others = headed.length > 0 ? [] : [listedEntries, tabledEntries].flatMap((read) => read(document, isRegister));
  return [...headed, ...others].map((statement) => toEntry(document, statement));
}

function headedEntries(document: Document, isRegister: boolean): Statement[] {
  const { sections } = document;
  const heads = sections.flatMap((section, index) => {
    const [, id, title = ""] = ENTRY_HEADING.exec(section.title) ?? [];
    return id ? [{ section, index, id, title }] : [];
  });
  return heads.flatMap(({ section, index, id, title }, position) => {
    const next = heads[position + 1];
    const end = Math.min(section.end, next?.section.line ?? section.end);
    const inner = sections.slice(index + 1, next?.index).filter(({ line }) => line < end);
    const { fields, prose } = readFields(document, { start: section.start, end }, inner);
    // Elsewhere a heading such as "ADR-12 follow-up" only speaks of a decision.
    const isStated = fields.rationale || fields.decision || ((isRegister || isBlock(id)) && (prose || fields.status));
    return isStated ? { id, title, start: section.line, end, fields, prose } : [];
  });
}

function listedEntries(document: Document, isRegister: boolean): Statement[] {
  const { lines, quoted, sections } = document;
  const starts = lines.flatMap((line, index) => (!quoted.has(index) && ENTRY_LINE.test(line) ? [index] : []));
  const stops = new Set([...starts, ...sections.map((section) => section.line)]);
  return starts.flatMap((start) => {
    const [, id = "", text = ""] = ENTRY_LINE.exec(lines[start] as string) ?? [];
    let end = start + 1;
    while (end < lines.length && !stops.has(end)) end++;
    const { fields, prose } = readFields(document, { start: start + 1, end }, []);
    if (LINK_TO_RECORD.test(text) || !(isRegister || fields.rationale)) return [];
    const [title = "", ...rest] = text.replace(/^\**[\s:]*/, "").split(/\*\*:?\s+|(?<=\.)\s+/);
    return { id, title, start, end, fields, prose: `${rest.join(" ")}\n${prose}`.trim() };
  });
}

function tabledEntries(document: Document, isRegister: boolean): Statement[] {
  let header: string[] | undefined;
  return document.lines.flatMap((line, start) => {
    const cells = document.quoted.has(start) ? undefined : tableCells(line);
    header = cells && (header ?? cells);
    const id = cells?.slice(0, 2).find((cell) => ID_ALONE.test(plainText(cell)));
    if (!cells || !header || !id || LINK_TO_RECORD.test(cells.slice(0, 2).join())) return [];
    const fields: Fields = {};
    for (const [column, label] of header.entries()) {
      const name = fieldName(label);
      if (name) fields[name] = `${name.startsWith("supersede") ? `${label} ` : ""}${cells[column] ?? ""}`;
    }
    const title = cells[header.findIndex((label) => /title|summary|topic/i.test(label))] ?? fields.decision;
    if (!title || !(isRegister || fields.rationale)) return [];
    return { id: plainText(id), title, start, end: start + 1, fields, prose: "" };
  });
}

function isBlock(id: string): boolean {
  return /^DD-/i.test(id);
}

function toEntry(document: Document, { id, title, start, end, fields, prose }: Statement): Entry {
  const { text, text_line } = excerpt(document, start, end);
  const identity = {
    id: id.replace(/^(A?DR)[- ]?#?/i, "$1-"),
    title: title || id,
    source_file: document.path,
    text: text.replace(OWN_MARK, ""),
    text_line,
    line: start + 1,
    extraction_method: isBlock(id) ? "structured" : "register",
  } as const;
  const ticket = /^DD-(.*)-/i.exec(id)?.[1]?.replace(/^\d\w*$/, (number) => number.toLowerCase());
  const status = fields.status ?? STATUS_IN_TITLE.exec(title)?.[1];
  return { draft: buildDraft(identity, { ...fields, status }, prose, ticket), start, end };
}

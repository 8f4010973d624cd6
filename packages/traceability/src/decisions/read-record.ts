import { type Document, excerpt, plainText, type Section } from "../documents/outline-document.js";
import { buildDraft } from "./build-draft.js";
import type { DecisionDraft } from "./decision.js";
import { recordNumber } from "./decision-ids.js";
import { fieldName, isPartOfRecord } from "./field-names.js";
import { type Fields, readFields } from "./read-fields.js";
import { readStatus } from "./read-status.js";
import type { RecordPath } from "./record-paths.js";

const ID_IN_TITLE =
  /^(?:\[?(?:[A-Z]+-){0,2}(?:ADR|RFC|KEP)(?:-[a-z]+)?[- ]?#?\d+\]?|\d{1,5}(?=[.:](?!\d)| [—–-])|0\d+)[\s.:—–-]+/i;
const ID_IN_NAME = /^(?:[a-z]+[-_]){0,4}\d[\d_-]*[-_](?=\D)/i;
const PLACEHOLDER_TITLE = /^(?:\{.*\}|<.*>|\[[^\]]*title[^\]]*\]|(?:ADR|RFC|KEP)[- ]?[{<[]?(?:X{2,}|N{2,}).*)$/i;
/** Where RFCs are pull requests, only those that were accepted are merged. */
const MERGED_PROPOSAL = /^\W*(?:e?RFC PR|Feature Name)\b/;
/** A notice put above a record, such as "This RFC was withdrawn". */
const NOTICE = /^This (?:RFC|ADR|KEP|decision|proposal) (?:was|is|has been) /i;
/** A title that was left as the template had it. */
const TEMPLATE_TITLE = /(?:^|- )(?:(?:KEP|RFC|ADR) template|Architecture Decision Record(?: template)?)$/i;
const HEADER_LINES = 30;
const SECTION_OF_FEW_WORDS = /^\S+(?: \S+){0,2}$/;

/** The document as one decision, if it is an ADR, an RFC, a KEP, or a design whose status says that it was decided. */
export function readRecord(document: Document, place: RecordPath, metadata = ""): DecisionDraft | undefined {
  const { path, lines, sections } = document;
  const { name } = place;
  if (name === undefined || !lines.some(Boolean)) return undefined;
  const notice = NOTICE.test(sections[0]?.title ?? "") ? sections[0] : undefined;
  const first = sections[notice ? 1 : 0];
  const isLikePart = first !== undefined && isPartOfRecord(first.title);
  // A record may be called "State" or "Background", if its parts are all under that heading.
  const holdsAll =
    first?.end === lines.length && sections.some((each) => each.parent === first && fieldName(each.title));
  const heading = !isLikePart || holdsAll ? first : undefined;
  const parts = isLikePart ? sections.filter((section) => section !== heading) : sections;
  const declared = [...metadata.split("\n"), ...document.frontMatter];
  const { fields, prose } = readFields(document, { start: 0, end: lines.length }, parts);
  const declaredStatus = notice?.title ?? declaredValue(declared, "status");
  const openingStatus = declaredStatus ?? readOpeningStatus(document, heading);
  const header = lines.slice(
    0,
    Math.min(HEADER_LINES, parts.find((part) => part !== heading && part !== notice)?.line ?? HEADER_LINES),
  );
  const isMerged = header.some((line) => MERGED_PROPOSAL.test(line));
  const isWhole = Boolean(
    fields.context && fields.decision && (fields.trade_offs ?? fields.options ?? fields.alternatives),
  );

  let status: string | undefined;
  if (place.filedAs === "record" && (place.isNumbered || (fields.status ?? fields.decision) !== undefined)) {
    status = declaredStatus ?? fields.status ?? unlabelledStatus(document, fields);
  } else if (place.isNumbered && isMerged) status = openingStatus;
  else if (place.filedAs === "proposal" && (place.isNumbered || openingStatus)) status = openingStatus ?? "";
  else if (place.isNumbered && isWhole && !place.isWorkNote) status = fields.status;
  else if (place.mayBeAcceptedDesign && isDecided(openingStatus)) status = openingStatus;
  else return undefined;

  const titles = [declaredValue(declared, "title"), heading?.title].map((title) => plainText(title ?? ""));
  const written = titles.find((each) => each && !TEMPLATE_TITLE.test(each));
  const title = written ? withoutId(written, name) : titleFrom(name);
  if (PLACEHOLDER_TITLE.test(title)) return undefined;
  const where = { source_file: path, line: (heading?.line ?? 0) + 1, ...excerpt(document, 0, lines.length) };
  const text = prose.replace(/^# .*\n?|^(?:[-*] )?[\w -]{1,20}: .*\n?|^\[[^\]]*\]: .*\n?/gm, "").trim();
  const draft = buildDraft({ id: name, title, ...where, extraction_method: "adr" }, { ...fields, status }, text);
  const dateInName = /^((?:19|20)\d\d)-?(\d\d)-?(\d\d)\b/.exec(name)?.slice(1).join("-");
  return { ...draft, date: draft.date ?? dateInName ?? null };
}

/** A bare number may be a word of the title, as in "12 factors", unless it is the record's own. */
function withoutId(title: string, name: string): string {
  const isOwn = (number: string): boolean => Number(number) === Number(recordNumber(name));
  return title.replace(ID_IN_TITLE, "").replace(/^\d+ /, (number) => (isOwn(number) ? "" : number));
}

function titleFrom(name: string): string {
  const words = name.replace(ID_IN_NAME, "").replace(/[-_]/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The status before the first section, or in a section for it. One further down may be a review's. */
function readOpeningStatus(document: Document, title: Section | undefined): string | undefined {
  const parts = document.sections.filter((section) => section !== title);
  const end = parts[0]?.line ?? document.lines.length;
  const own = parts.find((part) => fieldName(part.title) === "status" && (part.parent ?? title) === title);
  const first = /metadata/i.test(parts[0]?.title ?? "") ? parts[0] : undefined;
  const statusIn = (start: number, stop: number, sections: Section[]) =>
    readFields(document, { start, end: stop }, sections).fields.status;
  return statusIn(0, first?.end ?? end, []) ?? (own && statusIn(own.line, own.end, [own]));
}

/** A top-level value of YAML. It is read by the line, since people's front matter is often not valid. */
function declaredValue(lines: string[], key: string): string | undefined {
  const at = lines.findIndex((line) => line.toLowerCase().startsWith(`${key}:`));
  if (at < 0) return undefined;
  const next = lines.findIndex((line, index) => index > at && !/^\s/.test(line));
  const written = lines.slice(at, next < 0 ? undefined : next).map((line) => line.trim());
  const value = written
    .join(" ")
    .slice(key.length + 1)
    .trim();
  return /^(["'])(.*)\1/.exec(value)?.[2] ?? value.replace(/^[>|][-+]? |(?:^| )#(?!\d).*/g, "").trim();
}

function isDecided(status: string | undefined): boolean {
  return status !== undefined && !/^(?:proposed|unknown)$/.test(readStatus(status).status);
}

/** Where no heading is understood, a section of a few words is likely the status, and must not pass for none. */
function unlabelledStatus({ sections, lines }: Document, fields: Fields): string | undefined {
  if (fields.context !== undefined || fields.decision !== undefined) return undefined;
  const parts = sections.slice(1).map(({ start, end }) => lines.slice(start, end).join("\n").trim());
  return parts.length > 1 ? parts.find((text) => SECTION_OF_FEW_WORDS.test(text)) : undefined;
}

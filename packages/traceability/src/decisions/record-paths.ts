import { posix } from "node:path";
import { fileStem, recordNumber } from "./decision-ids.js";

/** What a document's path says of it. */
export interface RecordPath {
  /** The id that it has if it is a record. An index page has none, unless its folder is the record. */
  name: string | undefined;
  /** By its folder or the start of its name. A `proposal` is an RFC or a KEP, which may never have been decided. */
  filedAs: "record" | "proposal" | undefined;
  /** By a number or a date. */
  isNumbered: boolean;
  isTemplate: boolean;
  /** Rationale is mined from it. */
  isDesign: boolean;
  mayBeAcceptedDesign: boolean;
  /** A ticket, a review or the like, which may be numbered and approved too, and decides nothing. */
  isWorkNote: boolean;
}

const RECORD_FOLDER =
  /(?:^|\/)\.?(?:adrs?|(?:(?:architecture|architectural|design)[-_ ])?d[eé]cisions?(?:[-_ ](?:records?|logs?))?|decisiones|decis[oõ]es|entscheidungen)\//i;
const RECORD_NAME = /^(?:[a-z]+[-_]){0,3}adr[-_ ]?(?:[a-z]+[-_])?\d/i;
export const REGISTER_NAME = /(?:decision|\badrs?\b|ruling|register)[^/]*$/i;
const PROPOSAL = /(?:^|\/)(?:(?:rfc|kep)s?\/|kep-\d)/i;
const DESIGN = /(?:^|\/)(?:designs?|tickets|rfcs?|proposals)\/|(?:^|[/_-])design\.\w+$/i;
const WIDER_DESIGN = /(?:^|[/_-])(?:designs?|architecture|proposals?)[/._-]/i;
const WORK_NOTE =
  /(?:^|\/)tickets?\/|(?:^|[/_-])(?:review|report|results?|notes|log|checklist|handoff)(?![a-z])[^/]*$/i;
const TEMPLATE_WORD = "(?:template|mod[eè]le|modelo|plantilla|vorlage)";
const TEMPLATE = new RegExp(
  `^[._]?(?:(?:[a-z]+[-_ ]){0,3}(?:0+|x{2,}|n{2,}|y{4}m{2}d{2}|adr|rfc|kep)[-_ ])?(?:(?:\\d+|m?adr|rfc|kep|decision|record|design)[-_ ]){0,4}_?${TEMPLATE_WORD}(?:[-_](?:bare|minimal|short|long|full))*$`,
  "i",
);
const INDEX_PAGE = /^(?:_?index|readme|toc|summary|contributing)$/i;
const NUMBERED_FOLDER = /^(?:(?:adr|rfc|kep)-?)?(?:\d+|n{4}|x{4})[-_][\d_-]*[a-z]/i;

export function describePath(path: string, isInDesignFolder: boolean): RecordPath {
  const name = recordName(path);
  const stem = INDEX_PAGE.test(fileStem(path)) ? (name ?? "") : fileStem(path);
  const isDesign = isInDesignFolder || DESIGN.test(path);
  const isWorkNote = WORK_NOTE.test(path);
  return {
    name,
    filedAs: filedAs(path, stem),
    isNumbered: /^\d/.test(stem) || recordNumber(stem) !== undefined,
    isTemplate: TEMPLATE.test(stem),
    isDesign,
    mayBeAcceptedDesign: (isDesign || WIDER_DESIGN.test(path)) && !isWorkNote,
    isWorkNote,
  };
}

/** Whether its path alone says that a document holds decisions. */
export function isNamedForDecisions(path: string): boolean {
  return describePath(path, false).filedAs !== undefined || REGISTER_NAME.test(path);
}

function filedAs(path: string, stem: string): RecordPath["filedAs"] {
  if (RECORD_FOLDER.test(path) || RECORD_NAME.test(stem)) return "record";
  return PROPOSAL.test(path) ? "proposal" : undefined;
}

/** A record with pictures may be a numbered folder that holds an index page, and a design is named by its folder. */
function recordName(path: string): string | undefined {
  const stem = fileStem(path);
  const folder = posix.basename(posix.dirname(path));
  if (INDEX_PAGE.test(stem)) return NUMBERED_FOLDER.test(folder) ? folder : undefined;
  return /^design$/i.test(stem) && !/^(?:\.|docs?|designs?)$/i.test(folder) ? folder : stem;
}

/** The file in which a KEP keeps its title and status. */
export function metadataFile(path: string): string | undefined {
  return /\/readme\.md$/i.test(path) && PROPOSAL.test(path) ? posix.join(path, "../kep.yaml") : undefined;
}

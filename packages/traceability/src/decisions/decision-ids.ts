import { posix } from "node:path";
import type { Decision } from "./decision.js";

/** `DD-<ticket>-NNN`, `DR-NNN` or `ADR-NNN`. An entry made in a worktree may have letters in place of the number. */
export const DECISION_ID = String.raw`DD-[\w.]+(?:-[\w.]+){0,2}?-\d{1,4}(?!-\d)|A?DR[- ]?#?\d{1,8}[a-z]?|DR-(?=[a-z]*\d)[0-9a-z]{4,12}`;

const IDS = new RegExp(String.raw`(?<![\w-])(?:${DECISION_ID})(?![a-z\d])`, "gi");

const PROPOSAL_IDS = /(?<![\w-])(?:RFC|KEP)[- ]?#?\d{1,5}(?![a-z\d])/gi;
const NOT_A_DATE = String.raw`(?!(?:19|20)\d\d-\d\d-\d\d)`;
const NUMBERED = new RegExp(
  String.raw`^(?:(?:adr|rfc|kep)[-_ ]?)?${NOT_A_DATE}(\d{1,5})(?!\d)|^(?:[a-z]+[-_ ]){1,4}(0\d{1,4}|\d{3})(?![a-z\d])`,
  "i",
);
/** A prefix after `ADR`, as in `ADR-Operator-0007`, starts a series with numbers of its own. */
const OWN_SERIES = /(?:^|[-_])adr[-_][a-z]/i;

/** What all spellings of an id have in common: `ADR 45`, `adr-0045` and `ADR #045` give one key. */
export function decisionKey(id: string): string {
  const lower = id.trim().toLowerCase();
  return lower.replace(/^(a?dr|rfc|kep)[- _]?#?(?=\d)/, "$1-").replace(/(?<=^|-)0+(?=\d)/g, "");
}

/** The decision ids in a text, as written. */
export function decisionIdsIn(text: string): string[] {
  return text.match(IDS) ?? [];
}

/** The keys of the ids in a text. Most RFCs that a text names are not the project's, and then no decision has the key. */
export function decisionKeysIn(text: string): string[] {
  return [...decisionIdsIn(text), ...(text.match(PROPOSAL_IDS) ?? [])].map(decisionKey);
}

/** The number in a record's file name, at its start or after a prefix such as `ODH-ADR-`. A date is none. */
export function recordNumber(stem: string): string | undefined {
  const [, first, prefixed] = NUMBERED.exec(stem) ?? [];
  return first ?? prefixed;
}

export function fileStem(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.[a-z]+$/i, "");
}

type Identity = Pick<Decision, "id" | "source_file" | "extraction_method">;

/** The series of a record by its path: RFC 7 is not ADR 7. */
export function seriesOf(path: string): "adr" | "rfc" | "kep" {
  const named = path.toLowerCase().match(/(?<![a-z])(?:adr|rfc|kep|decision)(?=s?(?![a-z]))/g);
  const nearest = named?.at(-1);
  return nearest === "rfc" || nearest === "kep" ? nearest : "adr";
}

/** What `ADR 7` or `RFC 7` names: the key of a record by its number. Undefined for any other decision. */
export function adrKey({ id, extraction_method, source_file }: Identity): string | undefined {
  const name = id.slice(id.lastIndexOf("/") + 1);
  const number = extraction_method === "adr" && recordNumber(name);
  if (!number) return undefined;
  const prefix = name.slice(0, name.indexOf(number));
  return decisionKey(
    OWN_SERIES.test(prefix) ? prefix + number : `${seriesOf(posix.join(source_file, "..", prefix))}-${number}`,
  );
}

/** The keys that may refer to a decision, that of its own id first. */
export function keysOf(decision: Identity): string[] {
  const key = decisionKey(decision.id);
  if (decision.extraction_method !== "adr") return [key];
  const name = decision.id.slice(decision.id.lastIndexOf("/") + 1);
  const prefixedId = /^[a-z][a-z_-]*\d+/i.exec(name)?.[0] ?? name;
  return [...new Set([key, decisionKey(name), adrKey(decision) ?? key, decisionKey(prefixedId)])];
}

/** Whether one of the keys, as of the ids in a text, refers to the decision. */
export function isCited(decision: Decision, keys: ReadonlySet<string> | undefined): boolean {
  return decision.keys.some((key) => keys?.has(key));
}

import type { Decision } from "./decision.js";

/** `DD-<ticket>-NNN`, `DR-NNN` or `ADR-NNN`. An entry made in a worktree may have letters in place of the number. */
export const DECISION_ID = String.raw`DD-[\w.]+(?:-[\w.]+){0,2}?-\d{1,4}(?!-\d)|A?DR[- ]?#?\d{1,8}[a-z]?|DR-(?=[a-z]*\d)[0-9a-z]{4,12}`;

const IDS = new RegExp(String.raw`(?<![\w-])(?:${DECISION_ID})(?![a-z\d])`, "gi");

/** What all spellings of an id have in common: `ADR 45`, `adr-0045` and `ADR #045` give one key. */
export function decisionKey(id: string): string {
  const lower = id.trim().toLowerCase();
  return lower.replace(/^(a?dr)[- _]?#?(?=\d)/, "$1-").replace(/(?<=^|-)0+(?=\d)/g, "");
}

/** The decision ids in a text, as written. */
export function decisionIdsIn(text: string): string[] {
  return text.match(IDS) ?? [];
}

export function decisionKeysIn(text: string): string[] {
  return decisionIdsIn(text).map(decisionKey);
}

/** The number at the start of a record's file name, unless it is a date. */
export function recordNumber(stem: string): string | undefined {
  return /^(?:adr[-_ ]?)?(?!(?:19|20)\d\d-\d\d-\d\d)(\d{1,5})(?!\d)/i.exec(stem)?.[1];
}

export function fileStem(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.[a-z]+$/i, "");
}

type Identity = Pick<Decision, "id" | "source_file" | "extraction_method">;

/** What `ADR 7` names: the key of a record by the number in its file's name. Undefined for any other decision. */
export function adrKey({ extraction_method, source_file }: Identity): string | undefined {
  const number = extraction_method === "adr" && recordNumber(fileStem(source_file));
  return number ? decisionKey(`adr-${number}`) : undefined;
}

/** The keys that may refer to a decision, that of its own id first. */
export function keysOf(decision: Identity): string[] {
  const key = decisionKey(decision.id);
  if (decision.extraction_method !== "adr") return [key];
  return [...new Set([key, decisionKey(fileStem(decision.source_file)), adrKey(decision) ?? key])];
}

/** Whether one of the keys, as of the ids in a text, refers to the decision. */
export function isCited(decision: Decision, keys: ReadonlySet<string> | undefined): boolean {
  return decision.keys.some((key) => keys?.has(key));
}

import { posix } from "node:path";
import { getOrInsert, groupBy } from "@worklore/kernel";
import { type AnalysedDraft, type Decision, type DecisionStatus, isMined } from "./decision.js";
import { decisionKey, fileStem, keysOf, recordNumber, seriesOf } from "./decision-ids.js";
import { readTargets } from "./match-code.js";

/** Comparing each of more decisions of one id with all the others would hang a query. */
const MAX_NAMESAKES = 1_000;
const OPEN = new Set<DecisionStatus | undefined>(["accepted", "proposed", "unknown"]);
const NEVER_IN_FORCE = new Set<DecisionStatus | undefined>(["proposed", "rejected", "unknown"]);

/** Joins the drafts of all documents: one decision an id, with supersession recorded on both sides. */
export function resolveDecisions(drafts: AnalysedDraft[]): Decision[] {
  const joined = joinRestatements(drafts);
  const decisions = joined.map(({ decision }) => decision);
  qualifyRepeatedRecords(decisions);
  const claims = readClaims(joined);
  const partial = claims.filter(({ effect }) => effect === "partly_superseded");
  const partlyReplaced = groupBy(partial, ({ older }) => older);
  const stated = new Map(decisions.map((decision) => [decision, decision.status]));
  for (const { newer, older, effect, isOwn } of claims) {
    // A proposal replaces nothing until it is accepted.
    const isOpen = OPEN.has(stated.get(older));
    if (!isOwn && isOpen && NEVER_IN_FORCE.has(stated.get(newer))) continue;
    if (!newer.supersedes.includes(older.id)) newer.supersedes.push(older.id);
    if (!older.superseded_by.includes(newer.id)) older.superseded_by.push(newer.id);
    if (!isOpen || older.status === "superseded" || older.status === "reverted") continue;
    older.status = partlyReplaced.get(older)?.some((claim) => claim.newer === newer) ? "partly_superseded" : effect;
  }
  return decisions.sort((a, b) => Number(isMined(a)) - Number(isMined(b)));
}

/** Each claim that one decision replaces another. `isOwn` marks those that the older one makes. */
function readClaims(joined: AnalysedDraft[]) {
  const byKey = new Map<string, Decision[]>();
  for (const { decision } of joined) {
    for (const key of decision.keys) getOrInsert(byKey, key, () => []).push(decision);
  }
  const claiming = joined.filter(({ replaces, replaced_by }) => replaces.length + replaced_by.length > 0);
  return claiming.flatMap(({ decision, replaces, replaced_by }) => [
    ...replaces.flatMap(({ reference, effect }) => {
      const older = lookUp(reference, decision, byKey);
      return older ? { newer: decision, older, effect, isOwn: false } : [];
    }),
    ...replaced_by.flatMap(({ reference, effect }) => {
      const newer = lookUp(reference, decision, byKey);
      return newer ? { newer, older: decision, effect, isOwn: true } : [];
    }),
  ]);
}

/** A ticket and its design may state the same `DD-` block, and a log may list the records of a folder. */
function joinRestatements(drafts: AnalysedDraft[]): AnalysedDraft[] {
  const records = drafts.filter(({ decision }) => decision.extraction_method === "adr");
  const recordKeys = new Set(records.flatMap(({ decision }) => decision.keys));
  const isListing = (entry: Decision): boolean =>
    entry.extraction_method === "register" && entry.keys.some((key) => recordKeys.has(key)) && isOverview(entry);
  const kept = drafts.filter(({ decision }) => !isListing(decision));
  const groups = groupBy(kept, ({ decision }) =>
    decision.extraction_method === "structured" ? decision.keys[0] : decision,
  );
  return [...groups.values()].flatMap((group) => (group.length > 1 ? joinBlocks(group) : group));
}

/** The fullest statement leads, and the others are kept with it. */
function joinBlocks(group: AnalysedDraft[]): AnalysedDraft {
  const size = ({ rationale, alternatives, trade_offs }: Decision): number =>
    (rationale + alternatives + trade_offs).length;
  const stated = group.map(({ decision }) => decision);
  const [lead, ...others] = stated.toSorted((a, b) => size(b) - size(a)) as [Decision, ...Decision[]];
  const restated = others.flatMap(({ terms }) => [terms.title, terms.reasons]);
  const affects = [...new Set(stated.flatMap((each) => each.affects))];
  const mentions = [...new Set(stated.flatMap((each) => each.mentions))];
  const { status, status_label } = [lead, ...others].find((each) => each.status !== "accepted") ?? lead;
  const decision: Decision = {
    ...lead,
    terms: { ...lead.terms, rest: [lead.terms.rest, ...restated].filter(Boolean).join(" ") },
    status,
    status_label,
    affects,
    mentions,
    targets: readTargets({ affects, mentions }),
    also_in: others.map(({ source_file, line, title, rationale }) => ({ source_file, line, title, rationale })),
  };
  const replaces = group.flatMap((draft) => draft.replaces);
  return { decision, replaces, replaced_by: group.flatMap((draft) => draft.replaced_by) };
}

function isOverview(draft: Decision): boolean {
  return /readme|index|log|summary/i.test(fileStem(draft.source_file)) || draft.rationale === "";
}

/** Records of one name in several folders go by their paths. */
function qualifyRepeatedRecords(decisions: Decision[]): void {
  const records = decisions.filter((decision) => decision.extraction_method === "adr");
  const repeated = [...groupBy(records, ({ id }) => id).values()].filter((namesakes) => namesakes.length > 1);
  for (const record of repeated.flat()) {
    record.id = record.source_file.replace(/(?:\/(?:readme|_?index))?\.\w+$/i, "");
    record.keys = keysOf(record);
  }
}

/** The decision that `from` refers to: the only one of that name, or the only one of them in its file or folder. */
function lookUp(reference: string, from: Decision, byKey: Map<string, Decision[]>): Decision | undefined {
  const stem = fileStem(reference);
  const number = /^https?:/.test(reference) ? undefined : recordNumber(stem);
  const family = from.extraction_method === "adr" ? seriesOf(from.source_file) : from.id.replace(/-\d+$/, "");
  const keys = [reference, stem, ...(number ? [`${family}-${number}`] : [])].map(decisionKey);
  const namesakes = keys.map((key) => byKey.get(key)).find(Boolean) ?? [];
  const candidates = namesakes.length > MAX_NAMESAKES ? [] : namesakes.filter((other) => other !== from);
  const folder = posix.dirname(from.source_file);
  const linked = posix.join(folder, reference);
  const narrowings = [
    candidates,
    candidates.filter((other) => other.source_file === linked),
    candidates.filter((other) => other.source_file === from.source_file),
    candidates.filter((other) => posix.dirname(other.source_file) === folder),
  ];
  return narrowings.find((narrowed) => narrowed.length === 1)?.[0];
}

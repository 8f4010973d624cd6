import { posix } from "node:path";
import { groupBy } from "@worklore/kernel";
import type { AnalysedDraft, Decision, DecisionDraft, Replacement } from "./decision.js";
import { decisionKey, fileStem, keysOf, recordNumber } from "./decision-ids.js";

/** Joins the drafts of all documents: one decision an id, with supersession recorded on both sides. */
export function resolveDecisions(drafts: AnalysedDraft[]): Decision[] {
  const joined = joinRestatements(drafts);
  const decisions = joined.map(({ decision }) => decision);
  qualifyRepeatedRecords(decisions);
  const byKey = new Map<string, Decision[]>();
  for (const decision of decisions) {
    for (const key of keysOf(decision)) (byKey.get(key) ?? byKey.set(key, []).get(key))?.push(decision);
  }
  const claims: { newer: Decision; older: Decision; effect: Replacement["effect"]; isOwn: boolean }[] = [];
  for (const { decision, replaces, replaced_by } of joined) {
    for (const { reference, effect } of replaces) {
      const older = lookUp(reference, decision, byKey);
      if (older) claims.push({ newer: decision, older, effect, isOwn: false });
    }
    for (const { reference, effect } of replaced_by) {
      const newer = lookUp(reference, decision, byKey);
      if (newer) claims.push({ newer, older: decision, effect, isOwn: true });
    }
  }
  const partial = groupBy(
    claims.filter(({ effect }) => effect === "partly_superseded"),
    ({ older }) => older,
  );
  const stated = new Map(decisions.map((decision) => [decision, decision.status]));
  for (const { newer, older, effect, isOwn } of claims) {
    // A proposal replaces nothing until it is accepted.
    const isOpen = stated.get(older) === "accepted" || stated.get(older) === "proposed";
    if (!isOwn && isOpen && (stated.get(newer) === "proposed" || stated.get(newer) === "rejected")) continue;
    if (!newer.supersedes.includes(older.id)) newer.supersedes.push(older.id);
    if (!older.superseded_by.includes(newer.id)) older.superseded_by.push(newer.id);
    const isSaidToBePartial = partial.get(older)?.some((other) => other.newer === newer);
    if (!isOpen || older.status === "superseded" || older.status === "reverted") continue;
    older.status = isSaidToBePartial ? "partly_superseded" : effect;
  }
  const isMined = (decision: Decision): number => Number(decision.extraction_method === "heuristic");
  return decisions.sort((a, b) => isMined(a) - isMined(b));
}

type Joined = { decision: Decision } & Pick<DecisionDraft, "replaces" | "replaced_by">;

/** A ticket and its design may state the same `DD-` block. The fuller statement leads, and the other is kept. */
function joinRestatements(drafts: AnalysedDraft[]): Joined[] {
  const recordKeys = new Set(drafts.filter((draft) => draft.extraction_method === "adr").flatMap(keysOf));
  // A log that lists the records of a folder adds nothing to them.
  const isListing = (draft: DecisionDraft): boolean =>
    draft.extraction_method === "register" && recordKeys.has(decisionKey(draft.id)) && isOverview(draft);
  const groups = groupBy(
    drafts.filter((draft) => !isListing(draft)),
    (draft) => (draft.extraction_method === "structured" ? decisionKey(draft.id) : draft),
  );
  const size = (draft: DecisionDraft): number => (draft.rationale + draft.alternatives + draft.trade_offs).length;
  return [...groups.values()].map((group) => {
    const [{ replaces: _, replaced_by: __, ...lead }, ...others] = group.toSorted((a, b) => size(b) - size(a)) as [
      AnalysedDraft,
      ...AnalysedDraft[],
    ];
    const restated = others.flatMap(({ terms }) => [terms.title, terms.reasons]);
    const decision: Decision = {
      ...lead,
      terms: { ...lead.terms, rest: [lead.terms.rest, ...restated].filter(Boolean).join(" ") },
      status: [lead, ...others].find(({ status }) => status !== "accepted")?.status ?? "accepted",
      affects: [...new Set(group.flatMap((draft) => draft.affects))],
      mentions: [...new Set(group.flatMap((draft) => draft.mentions))],
      supersedes: [],
      superseded_by: [],
      also_in: others.map(({ source_file, line, title, rationale }) => ({ source_file, line, title, rationale })),
    };
    const [replaces, replaced_by] = [group.flatMap((d) => d.replaces), group.flatMap((d) => d.replaced_by)];
    return { decision, replaces, replaced_by };
  });
}

function isOverview(draft: DecisionDraft): boolean {
  return /readme|index|log|summary/i.test(fileStem(draft.source_file)) || draft.rationale === "";
}

/** Records of one name in several folders go by their paths. */
function qualifyRepeatedRecords(decisions: Decision[]): void {
  const records = decisions.filter((decision) => decision.extraction_method === "adr");
  const uses = groupBy(records, ({ id }) => id);
  for (const record of records)
    if (uses.get(record.id)?.length !== 1) record.id = record.source_file.replace(/\.\w+$/, "");
}

/** The decision that `from` refers to: the only one of that name, or the only one of them in its file or folder. */
function lookUp(reference: string, from: Decision, byKey: Map<string, Decision[]>): Decision | undefined {
  const stem = fileStem(reference);
  const number = /^https?:/.test(reference) ? undefined : recordNumber(stem);
  const family = from.extraction_method === "adr" ? "adr" : from.id.replace(/-\d+$/, "");
  const keys = [reference, stem, ...(number ? [`${family}-${number}`] : [])].map(decisionKey);
  const candidates = (keys.map((key) => byKey.get(key)).find(Boolean) ?? []).filter((other) => other !== from);
  const folder = posix.dirname(from.source_file);
  const narrowings = [
    candidates,
    candidates.filter((other) => other.source_file === posix.join(folder, reference)),
    candidates.filter((other) => other.source_file === from.source_file),
    candidates.filter((other) => posix.dirname(other.source_file) === folder),
  ];
  return narrowings.find((narrowed) => narrowed.length === 1)?.[0];
}

import { type Context, memoize } from "@worklore/kernel";
import { type Decision, readDecisions } from "@worklore/traceability";
import { readWorkflow, ticketsById } from "@worklore/workflow-core/ledger";
import { type Content, digestOf, memoryContent, ticketContent } from "../search/documents.js";
import type { IndexedEntry } from "../search/text-index.js";
import { loadMemories } from "../store/memories.js";
import { hasVectors, removeStaleVectors, storedEntries } from "./current-vectors.js";

/** Something that recall compares by meaning. A decision is in no store, so it comes along. */
export interface Embeddable extends IndexedEntry {
  decision?: Decision;
}

const MAX_DECISION_CHARACTERS = 4_000;

const decisionEntries = memoize((decisions: readonly Decision[]): Embeddable[] =>
  decisions.map((decision) => ({
    owner: decision.id,
    kind: "decision",
    digest: digestOf(decisionContent(decision)),
    decision,
  })),
);
/** The lists of stored entries that the vectors have been held against. */
const swept = new WeakSet<readonly IndexedEntry[]>();

/** All entries of the project. The vectors of those that are gone are removed on the way. */
export async function currentEntries(context: Context, decisions?: readonly Decision[]): Promise<Embeddable[]> {
  const ofDecisions = decisionEntries(decisions ?? (await readDecisions(context)));
  const stored = await storedEntries(context);
  if (!swept.has(stored) && hasVectors(context)) await removeStaleVectors(context, stored, ofDecisions);
  swept.add(stored);
  return [...ofDecisions, ...stored];
}

/** What the entries say now, which may be newer than their digests. One that is gone is left out. */
export async function readContents(context: Context, entries: readonly Embeddable[]): Promise<Content[]> {
  const ids = entries.filter(({ decision }) => !decision).map(({ owner }) => owner);
  const contents = entries.flatMap(({ decision }) => (decision ? decisionContent(decision) : []));
  if (ids.length === 0) return contents;
  const tickets = await readWorkflow(context, (state) => ticketsById(state, ids));
  return [...contents, ...tickets.map(ticketContent), ...(await loadMemories(context, ids)).map(memoryContent)];
}

function decisionContent({ title, decision, rationale, context }: Decision): Content {
  const text = [decision, rationale, context].filter(Boolean).join("\n");
  return { kind: "decision", title, text: text.slice(0, MAX_DECISION_CHARACTERS) };
}

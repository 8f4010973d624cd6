import type { Context, Page, PageInput, TextQuery } from "@worklore/kernel";
import { byScore, pageWindow, termsOf } from "@worklore/kernel";
import { readDecisionTexts } from "@worklore/traceability";
import { readWorkflow, ticketsById } from "@worklore/workflow-core/ledger";
import { searchStored } from "../search/search.js";
import { ENTRY_KINDS, type Entry, type EntryKind } from "./entry.js";
import { decisionEntry, memoryEntries, ticketEntry } from "./to-entries.js";

export interface Recalled extends Entry {
  score: number;
  /** The part of `text` that matches best; all of a short one. */
  excerpt: string;
}

export interface RecallInput extends PageInput {
  query: string;
  kind?: EntryKind[];
}

const DEFAULT_LIMIT = 10;
const MAX_RANKED = 10_000;
const EXCERPT_CHARACTERS = 500;
const WHOLE_TEXT_CHARACTERS = 11_000;
const MEMORY_ID = /^(?:note|retro|handoff)-[\da-f]{12}$/;

/** `total` counts the matches that were ranked, which in a large store are only the best. */
export async function recall(input: RecallInput, context: Context): Promise<Page<Recalled>> {
  const { offset, limit } = pageWindow({ ...input, limit: input.limit ?? DEFAULT_LIMIT });
  const text = input.query.trim();
  const [named] = MEMORY_ID.test(text) ? await memoryEntries(context, [text]) : [];
  if (named) {
    const whole = { ...named, score: 1, excerpt: named.text.slice(0, WHOLE_TEXT_CHARACTERS) };
    return { items: [whole], total: 1, next_cursor: null };
  }
  const wanted = input.kind?.length ? input.kind : ENTRY_KINDS;
  const decisions = wanted.includes("decision") ? await readDecisionTexts(context) : undefined;
  const kinds = wanted.filter((kind) => kind !== "decision");
  const count = Math.min(offset + limit, MAX_RANKED);
  const { stored, search, candidates } = await searchStored(context, { text, kinds, count, others: decisions });
  const ranked = [
    ...(decisions?.rank(search, candidates) ?? []).map((each) => ({ ...each, owner: each.decision.id })),
    ...stored.map((hit) => ({ ...hit, decision: undefined })),
  ];
  const isNamed = ({ owner }: { owner: string }): number => Number(owner.toLowerCase() === text.toLowerCase());
  const window = ranked.sort((a, b) => isNamed(b) - isNamed(a) || byScore(a, b)).slice(offset, offset + limit);

  const ids = window.filter(({ decision }) => !decision).map(({ owner }) => owner);
  const tickets = await readWorkflow(context, (state) => ticketsById(state, ids));
  const entries = [...tickets.map(ticketEntry), ...(await memoryEntries(context, ids))];
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const items = window.flatMap(({ owner, decision, score }) => {
    const entry = decision ? decisionEntry(decision) : byId.get(owner);
    if (!entry) return [];
    return { ...entry, score: Math.round(score * 1000) / 1000, excerpt: excerptOf(entry.text, search.query) };
  });
  return { items, total: ranked.length, next_cursor: offset + limit < ranked.length ? String(offset + limit) : null };
}

/** From the start of the sentence that holds the most of the query. */
function excerptOf(text: string, query: TextQuery): string {
  if (text.length <= EXCERPT_CHARACTERS) return text;
  let best = { weight: 0, at: 0 };
  for (const sentence of text.matchAll(/[^\n.!?]{1,300}/g)) {
    const terms = [...new Set(termsOf(sentence[0]))];
    const weight = terms.reduce((sum, term) => sum + (query.terms.get(term)?.weight ?? 0), 0);
    if (weight > best.weight) best = { weight, at: sentence.index };
  }
  const start = Math.min(best.at, text.length - EXCERPT_CHARACTERS);
  const end = start + EXCERPT_CHARACTERS;
  return `${start > 0 ? "…" : ""}${text.slice(start, end).trim()}${end < text.length ? "…" : ""}`;
}

import type { Context, Page, PageInput, TextQuery } from "@worklore/kernel";
import { pageWindow, termsOf } from "@worklore/kernel";
import { readWorkflow, ticketsById } from "@worklore/workflow-core/ledger";
import { passagesOf } from "../meaning/passages.js";
import { chosenEmbedder, type Embedder } from "../model/embedder.js";
import { ENTRY_KINDS, type Entry, type EntryKind } from "./entry.js";
import { type Ranking, rankEntries } from "./rank-entries.js";
import { decisionEntry, memoryEntries, ticketEntry } from "./to-entries.js";

export interface Recalled extends Entry {
  score: number;
  /** The part of `text` that matches best; all of a short one. */
  excerpt: string;
}

export interface RecallPage extends Page<Recalled> {
  /** The best items share little with the query, and may well be about something else. */
  weak: boolean;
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
export async function recall(input: RecallInput, context: Context): Promise<RecallPage> {
  return recallWith(input, context, await chosenEmbedder(context.session));
}

/** For other operations, whose replies should not gain recall's notices. */
export async function recallByWords(input: RecallInput, context: Context): Promise<Recalled[]> {
  return (await recallWith(input, { ...context, notices: undefined })).items;
}

async function recallWith(input: RecallInput, context: Context, embedder?: Embedder): Promise<RecallPage> {
  const { offset, limit } = pageWindow({ ...input, limit: input.limit ?? DEFAULT_LIMIT });
  const text = input.query.trim();
  const [named] = MEMORY_ID.test(text) ? await memoryEntries(context, [text]) : [];
  if (named) {
    const whole = { ...named, score: 1, excerpt: named.text.slice(0, WHOLE_TEXT_CHARACTERS) };
    return { items: [whole], total: 1, next_cursor: null, weak: false };
  }
  const kinds = input.kind?.length ? input.kind : ENTRY_KINDS;
  const count = Math.min(offset + limit, MAX_RANKED);
  // The id of what was forgotten has no meaning to look for.
  const query = { text, kinds, count, embedder: MEMORY_ID.test(text) ? undefined : embedder };
  const ranking = await rankEntries(context, query);
  const { ranked, search, isWeak } = ranking;
  const caveat = caveatOf(ranking);
  if (caveat) context.notices?.add(caveat);
  const window = ranked.slice(offset, offset + limit);

  const ids = window.filter(({ decision }) => !decision).map(({ owner }) => owner);
  const tickets = await readWorkflow(context, (state) => ticketsById(state, ids));
  const entries = [...tickets.map(ticketEntry), ...(await memoryEntries(context, ids))];
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const items = window.flatMap(({ owner, decision, score, meaning }) => {
    const entry = decision ? decisionEntry(decision) : byId.get(owner);
    if (!entry) return [];
    const excerpt = excerptOf(entry, search.query, meaning?.passage);
    return { ...entry, score: Math.round(score * 1000) / 1000, excerpt };
  });
  const next_cursor = offset + limit < ranked.length ? String(offset + limit) : null;
  return { items, total: ranked.length, next_cursor, weak: isWeak };
}

function caveatOf({ ranked, search, isWeak, hadCommonMatches }: Ranking): string | undefined {
  if (isWeak) return "These matches are weak: they may be about something else.";
  if (ranked.length > 0) return undefined;
  if (search.isAllCommon) return 'The query has only common words. To search for one, put it in quotes: "all".';
  return hadCommonMatches ? "Some entries share common words with the query, and none shares another." : undefined;
}

/** From the start of the sentence that holds the most of the query, or if none holds any, the nearest `passage`. */
function excerptOf(entry: Entry, query: TextQuery, passage = 0): string {
  const { text } = entry;
  if (text.length <= EXCERPT_CHARACTERS) return text;
  let best = { weight: 0, at: 0 };
  for (const sentence of text.matchAll(/[^\n.!?]{1,300}/g)) {
    const terms = [...new Set(termsOf(sentence[0]))];
    const weight = terms.reduce((sum, term) => sum + (query.terms.get(term)?.weight ?? 0), 0);
    if (weight > best.weight) best = { weight, at: sentence.index };
  }
  const nearest = best.weight === 0 && passage > 0 ? passagesOf(entry)[passage] : undefined;
  if (nearest) return `…${nearest}…`;
  const start = Math.min(best.at, text.length - EXCERPT_CHARACTERS);
  const end = start + EXCERPT_CHARACTERS;
  return `${start > 0 ? "…" : ""}${text.slice(start, end).trim()}${end < text.length ? "…" : ""}`;
}

import type { Context } from "@worklore/kernel";
import { isHurried } from "../store/transactions.js";
import { withIndex } from "./current-index.js";
import { type Match, type Query, type QueryTerm, rarity, scoreDocument } from "./scoring.js";
import { tellingTerms, termsOf } from "./terms.js";
import type { TextIndex } from "./text-index.js";

const MAX_QUERY_WORDS = 64;
const MAX_CONSIDERED_WORDS = 2_000;
const SHORTEST_PREFIX = 4;
const OTHER_FORM_WEIGHT = 0.6;
const MIN_CANDIDATES = 50;

export interface Hit extends Match {
  owner: string;
  part: number;
  kind: string;
}

/** Texts that are in no database, such as a worktree's decisions, ready to be searched with those that are. */
export class LooseTexts<Item> {
  readonly documents: { item: Item; terms: string[] }[];
  readonly holders = new Map<string, number[]>();

  constructor(items: readonly Item[], textOf: (item: Item) => string) {
    this.documents = items.map((item) => ({ item, terms: termsOf(textOf(item)) }));
    for (const [index, { terms }] of this.documents.entries()) {
      for (const term of terms) {
        const holders = this.holders.get(term);
        if (!holders) this.holders.set(term, [index]);
        else if (holders.at(-1) !== index) holders.push(index);
      }
    }
  }

  /** The `count` documents that hold the most of the query. */
  candidates(query: Query, count: number): LooseTexts<Item>["documents"] {
    const weights = new Map<number, number>();
    for (const { term, weight } of query.terms.values()) {
      for (const index of this.holders.get(term) ?? []) weights.set(index, (weights.get(index) ?? 0) + weight);
    }
    const best = [...weights].sort((a, b) => b[1] - a[1] || b[0] - a[0]).slice(0, count);
    return best.flatMap(([index]) => this.documents[index] ?? []);
  }
}

export interface Found<Item> {
  /** Both are best first, on one scale. */
  stored: Hit[];
  loose: (Match & { item: Item })[];
  query: Query;
}

/** Finds at least the `count` best of the stored documents of these kinds, and of the loose texts. Any text will do. */
export function search<Item = never>(
  context: Context,
  { text, kinds, count }: { text: string; kinds: readonly string[]; count: number },
  loose: LooseTexts<Item> = new LooseTexts<Item>([], String),
): Promise<Found<Item>> {
  const find = (index: TextIndex | undefined): Found<Item> => {
    const query = weighQuery(text, index, loose);
    const wanted = isHurried(context) ? count : Math.max(MIN_CANDIDATES, count * 2);
    const stored = (index?.candidates([...query.terms.values()], kinds, wanted) ?? [])
      .sort((a, b) => b.rowid - a.rowid)
      .map(({ owner, part, kind, terms }) => ({ owner, part, kind, ...scoreDocument(query, terms.split(" ")) }));
    const others = loose.candidates(query, wanted).map(({ item, terms }) => ({ item, ...scoreDocument(query, terms) }));
    return { stored: stored.sort(byScore), loose: others.sort(byScore), query };
  };
  return kinds.length === 0 ? Promise.resolve(find(undefined)) : withIndex(context, find);
}

export function byScore(a: { score: number }, b: { score: number }): number {
  return b.score - a.score;
}

function weighQuery(text: string, index: TextIndex | undefined, loose: LooseTexts<unknown>): Query {
  const state = index?.state() ?? { documents: 0, length: 0 };
  const total = state.documents + loose.documents.length;
  const length = loose.documents.reduce((sum, { terms }) => sum + terms.length, state.length);
  const weigh = (term: string, word: number): QueryTerm => {
    const documents = index?.frequency(term) ?? 0;
    const everywhere = documents + (loose.holders.get(term)?.length ?? 0);
    return { term, word, documents, weight: everywhere === 0 ? 0 : rarity(everywhere, total) };
  };
  const words = [...new Set(tellingTerms(text))].slice(0, MAX_CONSIDERED_WORDS).map(weigh);
  const kept = words.toSorted((a, b) => b.weight - a.weight).slice(0, MAX_QUERY_WORDS);
  const terms = new Map(kept.map((each) => [each.term, each]));
  // "auth" and "authentication" have different stems, and mean the same.
  for (const own of kept.filter(({ term }) => term.length >= SHORTEST_PREFIX && /^[a-z]+$/.test(term))) {
    const shorter = Array.from({ length: own.term.length - SHORTEST_PREFIX }, (_, cut) => own.term.slice(0, -cut - 1));
    for (const form of [...(index?.longerForms(own.term) ?? []), ...shorter].filter((form) => !terms.has(form))) {
      const other = weigh(form, own.word);
      const weight = OTHER_FORM_WEIGHT * Math.min(other.weight, own.weight || other.weight);
      if (weight > 0) terms.set(form, { ...other, weight });
    }
  }
  return { terms, words: words.length, averageLength: length / total || 1 };
}

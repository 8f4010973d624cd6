import type { TextQuery } from "./query.js";

/** A part of a document, such as its title. A term in it counts `weight` times. */
export interface Field {
  terms: readonly string[];
  weight: number;
}

/** How well a document answers a query. */
export interface Match {
  score: number;
  /** How many of the query's words the document holds. */
  words: number;
  /** How many of those are not common. Without one, it is no answer to the query. */
  uncommonWords: number;
  /** The share of the query, by the weight of its words, that the best passage holds: from 0 to 1. */
  coverage: number;
}

/** What a document's match is measured against. */
export interface Scale {
  averageLength: number;
  /** Of all the query's words, also those that no document has. */
  queryWeight: number;
  /** The terms of the query that say little. */
  commonTerms: ReadonlySet<string>;
}

interface Hit {
  word: number;
  weight: number;
  at: number;
}

const SATURATION = 1.2;
const LENGTH_PENALTY = 0.75;
const PASSAGE_TERMS = 40;
const PHRASE_GAP = 3;
const PHRASE_WEIGHT = 0.3;

/** BM25's weight of a term that `holders` of `total` documents have. */
export function rarity(holders: number, total: number): number {
  return Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
}

/** BM25's diminishing return on repeats, in a text that is `relativeLength` times the average. One in such a text is 1. */
export function saturate(repeats: number, relativeLength: number, lengthPenalty: number = LENGTH_PENALTY): number {
  return (repeats * (SATURATION + 1)) / (repeats + SATURATION * (1 - lengthPenalty + lengthPenalty * relativeLength));
}

/** BM25 over the weighted fields, plus the best passage, plus words that follow each other as they do in the query. */
export function scoreDocument(query: TextQuery, fields: readonly Field[], scale: Scale): Match {
  const uncommon = new Set<number>();
  const hits: Hit[] = [];
  const byWord = new Map<number, { repeats: number; weight: number }>();
  let length = 0;
  for (const field of fields) {
    for (const term of field.terms) {
      const found = query.terms.get(term);
      length++;
      if (!found) continue;
      const { word, weight } = found;
      const seen = byWord.get(word) ?? { repeats: 0, weight };
      byWord.set(word, { repeats: seen.repeats + field.weight, weight: Math.max(seen.weight, weight) });
      hits.push({ word, weight, at: length });
      if (!scale.commonTerms.has(term)) uncommon.add(word);
    }
  }
  const passage = bestPassage(hits);
  let score = passage + PHRASE_WEIGHT * phraseWeight(hits);
  for (const { repeats, weight } of byWord.values()) score += weight * saturate(repeats, length / scale.averageLength);
  return { score, words: byWord.size, uncommonWords: uncommon.size, coverage: passage / scale.queryWeight };
}

/** Sorts the best first. */
export function byScore(a: { score: number }, b: { score: number }): number {
  return b.score - a.score;
}

function bestPassage(hits: readonly Hit[]): number {
  let best = 0;
  const lastCounted = new Map<number, number>();
  for (const [start, first] of hits.entries()) {
    let sum = 0;
    for (let next = start, hit = hits[next]; hit && hit.at - first.at < PASSAGE_TERMS; hit = hits[++next]) {
      if (lastCounted.get(hit.word) !== start) sum += hit.weight;
      lastCounted.set(hit.word, start);
    }
    best = Math.max(best, sum);
  }
  return best;
}

function phraseWeight(hits: readonly Hit[]): number {
  const pairs = new Map<number, number>();
  for (const [index, { word, weight, at }] of hits.entries()) {
    const before = hits[index - 1];
    if (before?.word === word - 1 && at - before.at <= PHRASE_GAP) pairs.set(word, (weight + before.weight) / 2);
  }
  return [...pairs.values()].reduce((sum, weight) => sum + weight, 0);
}

import { groupBy } from "../collections.js";
import { rarity } from "./scoring.js";

/** What a query needs to know of a set of documents, wherever they are stored. */
export interface Vocabulary {
  /** How many documents there are, and how many terms they have in all. */
  size(): { documents: number; length: number };
  /** How many documents hold the term. */
  frequency(term: string): number;
  /** Every term that goes on from this one with a letter, and how many documents hold it. */
  longerForms(term: string): [term: string, documents: number][];
}

/** A term to look for. A word of the query may have several: its own, and longer or shorter forms. */
export interface QueryTerm {
  term: string;
  /** The place in the query of the word that it stands for. */
  word: number;
  weight: number;
  /** 1 for the word's own term, and less for another form. */
  likeness: number;
}

/** A query's terms, weighed by how rare they are. */
export interface TextQuery {
  terms: Map<string, QueryTerm>;
  /** The distinct terms that were asked for, in order. */
  words: string[];
}

export const SHORTEST_PREFIX = 4;
const MAX_CONSIDERED_WORDS = 2_000;
const MAX_SEARCHED_WORDS = 64;
const OTHER_FORM_LIKENESS = 0.6;

/**
 * Weighs terms against `total` documents in the vocabularies, so that their scores are on one scale.
 * A term also matches those that it starts or that start it: "auth" and "authentication" have different stems.
 */
export function weighQuery(asked: readonly string[], vocabularies: readonly Vocabulary[], total: number): TextQuery {
  const weightOf = (documents: number): number => (documents === 0 ? 0 : rarity(documents, total));
  const frequencyOf = (term: string): number => vocabularies.reduce((sum, each) => sum + each.frequency(term), 0);
  const words = [...new Set(asked)].slice(0, MAX_CONSIDERED_WORDS);
  const searched = words
    .map((term, word): QueryTerm => ({ term, word, weight: weightOf(frequencyOf(term)), likeness: 1 }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_SEARCHED_WORDS);
  const terms = new Map(searched.map((each) => [each.term, each]));
  for (const own of searched.filter(({ term }) => term.length >= SHORTEST_PREFIX && /^[a-z]+$/.test(term))) {
    const forms = new Map<string, number>();
    for (let length = SHORTEST_PREFIX; length < own.term.length; length++) {
      const shorter = own.term.slice(0, length);
      forms.set(shorter, frequencyOf(shorter));
    }
    for (const [longer, documents] of vocabularies.flatMap((each) => each.longerForms(own.term))) {
      forms.set(longer, (forms.get(longer) ?? 0) + documents);
    }
    for (const [term, documents] of forms) {
      if (documents === 0 || terms.has(term)) continue;
      const weight = OTHER_FORM_LIKENESS * Math.min(weightOf(documents), own.weight || Number.POSITIVE_INFINITY);
      terms.set(term, { term, word: own.word, weight, likeness: OTHER_FORM_LIKENESS });
    }
  }
  return { terms, words };
}

/** The weight of all the query's words. One that no document has in any form counts as the rarest. */
export function wholeWeight(query: TextQuery, total: number): number {
  const byWord = groupBy(query.terms.values(), ({ word }) => word);
  const weights = [...byWord.values()].map((forms) =>
    Math.max(...forms.map(({ weight, likeness }) => weight / likeness)),
  );
  return weights.reduce((sum, weight) => sum + (weight || rarity(1, Math.max(1, total))), 0);
}

/** A term to look for. A word of the query may have several: its own, and longer or shorter forms. */
export interface QueryTerm {
  term: string;
  /** The place in the query of the word that it stands for. */
  word: number;
  weight: number;
  /** How many indexed documents hold it. */
  documents: number;
}

export interface Query {
  terms: Map<string, QueryTerm>;
  words: number;
  averageLength: number;
}

export interface Match {
  score: number;
  /** How many of the query's words the document holds. */
  words: number;
}

const SATURATION = 1.2;
const LENGTH_PENALTY = 0.75;
const PASSAGE_TERMS = 40;
const PASSAGE_WEIGHT = 1;
const PHRASE_GAP = 3;
const PHRASE_WEIGHT = 0.3;

export function rarity(documents: number, total: number): number {
  return Math.log(1 + (total - documents + 0.5) / (documents + 0.5));
}

/** BM25 of the whole, plus the best passage, plus words that follow each other as they do in the query. */
export function scoreDocument(query: Query, terms: readonly string[]): Match {
  const hits: (QueryTerm & { at: number })[] = [];
  for (let at = 0; at < terms.length; at++) {
    const found = query.terms.get(terms[at] as string);
    if (found) hits.push({ ...found, at });
  }
  const byWord = new Map<number, { count: number; weight: number }>();
  const phrases = new Map<number, number>();
  for (const [index, { word, weight, at }] of hits.entries()) {
    const seen = byWord.get(word);
    byWord.set(word, { count: (seen?.count ?? 0) + 1, weight: Math.max(seen?.weight ?? 0, weight) });
    const before = hits[index - 1];
    if (before?.word === word - 1 && at - before.at <= PHRASE_GAP) phrases.set(word, (weight + before.weight) / 2);
  }
  const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * terms.length) / query.averageLength);
  let score = PASSAGE_WEIGHT * bestPassage(hits);
  for (const { count, weight } of byWord.values()) score += (weight * count * (SATURATION + 1)) / (count + damping);
  for (const weight of phrases.values()) score += PHRASE_WEIGHT * weight;
  return { score, words: byWord.size };
}

function bestPassage(hits: readonly (QueryTerm & { at: number })[]): number {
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

/** Whether two texts share enough to be about one thing, and not just a word. Sizes are in distinct telling terms. */
export function isSameSubject(shared: number, oneSize: number, otherSize: number): boolean {
  const smaller = Math.min(oneSize, otherSize);
  return shared >= (smaller <= 2 ? 1 : Math.min(4, Math.max(2, Math.round(smaller / 3))));
}

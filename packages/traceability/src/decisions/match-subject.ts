import type { Field, TextQuery } from "@worklore/kernel";
import { memoize, rarity, saturate, subjectTermsOf, TextCollection, weighQuery } from "@worklore/kernel";
import type { Decision } from "./decision.js";
import { DecisionTexts } from "./rank-decisions.js";

/** A request says what it wants first. The details that follow match a decision only by its title. */
const OPENING_SENTENCES = 3;
const MAX_SENTENCES = 100;
/** Rarity is counted as if there were this many more decisions, since among two or three every word is common. */
const ASSUMED_DECISIONS = 20;
/** A word counts in full in a field of up to this many terms. A longer one must repeat it. */
const SHORT_FIELD_TERMS = 40;
/** Here a word in the title counts twice: a proposal's other words often name what no decision knows yet. */
const LEAST_SHARE_OF_SENTENCE = 0.45;
const LEAST_SHARE_OF_TITLE = 0.6;
/** Outside a title, one word makes a match only if it is the whole sentence, and no more decisions than this hold it. */
const MAX_HOLDERS_OF_LONE_WORD = 2;

const titlesOf = memoize(
  (decisions: readonly Decision[]) =>
    new TextCollection(decisions, ({ terms }) => [{ terms: terms.subject, weight: 1 }]),
);

/**
 * The decisions that are on the subject of the texts, each with how surely, from 0 to 1. One is if it holds much of an
 * opening sentence, or if any sentence holds most of its title.
 */
export function matchSubject(decisions: readonly Decision[], texts: readonly string[]): Map<Decision, number> {
  const found = new Map<Decision, number>();
  for (const text of texts) {
    const sentences = text.split(/\n|[.!?]\s/).filter((sentence) => sentence.trim() !== "");
    for (const [position, sentence] of sentences.slice(0, MAX_SENTENCES).entries()) {
      const terms = subjectTermsOf(sentence);
      const holding = position < OPENING_SENTENCES ? holdingSentence(decisions, terms) : [];
      for (const [decision, share] of [...holding, ...titlesIn(decisions, terms)]) {
        found.set(decision, Math.max(share, found.get(decision) ?? 0));
      }
    }
  }
  return found;
}

function* holdingSentence(decisions: readonly Decision[], terms: string[]): Generator<[Decision, number]> {
  const texts = DecisionTexts.of(decisions);
  const total = decisions.length + ASSUMED_DECISIONS;
  const query = weighQuery(terms, [texts], total);
  // A word that no decision has is a sign that the sentence is about something else.
  const worths = query.words.map((term) => query.terms.get(term)?.weight || rarity(1, total));
  const whole = worths.reduce((sum, worth) => sum + worth, 0);
  const isDistinctive = terms.length === 1 && whole >= rarity(MAX_HOLDERS_OF_LONE_WORD, total);
  const shareOf = (strengths: Map<number, number>): number =>
    [...strengths].reduce((sum, [word, strength]) => sum + strength * (worths[word] ?? 0), 0) / whole;
  for (const [index, mostHeld] of texts.candidates(query)) {
    if ((2 * mostHeld) / whole < LEAST_SHARE_OF_SENTENCE) continue;
    const fields = texts.fields(index);
    const anywhere = strengthsIn(fields, query);
    const inTitle = strengthsIn(fields.slice(0, 1), query);
    const isEnough = anywhere.size > 1 || inTitle.size > 0 || isDistinctive;
    const share = shareOf(anywhere);
    if (isEnough && share + shareOf(inTitle) >= LEAST_SHARE_OF_SENTENCE) yield [decisions[index] as Decision, share];
  }
}

function* titlesIn(decisions: readonly Decision[], terms: string[]): Generator<[Decision, number]> {
  const titles = titlesOf(decisions);
  const query = weighQuery(terms, [titles], decisions.length);
  for (const index of titles.candidates(query).keys()) {
    const own = titles.fields(index).flatMap((field) => field.terms);
    const share = own.reduce((sum, term) => sum + (query.terms.get(term)?.likeness ?? 0), 0) / own.length;
    if (share >= LEAST_SHARE_OF_TITLE) yield [decisions[index] as Decision, share];
  }
}

/** For each word of the query that the fields hold, how much they are about it, from 0 to 1. */
function strengthsIn(fields: readonly Field[], query: TextQuery): Map<number, number> {
  const strengths = new Map<number, number>();
  for (const { terms, weight } of fields) {
    const repeats = new Map<number, number>();
    for (const term of terms) {
      const found = query.terms.get(term);
      if (!found) continue;
      const seen = (repeats.get(found.word) ?? 0) + 1;
      repeats.set(found.word, seen);
      const strength = found.likeness * Math.min(1, weight * saturate(seen, terms.length / SHORT_FIELD_TERMS));
      strengths.set(found.word, Math.max(strength, strengths.get(found.word) ?? 0));
    }
  }
  return strengths;
}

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
/** For a decision whose title has none of the words, or one where all that it holds are common. */
const LEAST_SHARE_OUTSIDE_TITLE = 0.6;
/** A decision that answers a sentence this much less than the best does is only near its subject. */
const LEAST_SHARE_OF_BEST = 0.7;
/** One word makes a match only if few decisions hold it: this many, or this share of them. */
const MAX_HOLDERS_OF_LONE_WORD = 2;
const MAX_SHARE_HOLDING_LONE_WORD = 0.05;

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

function holdingSentence(decisions: readonly Decision[], terms: string[]): [Decision, number][] {
  const texts = DecisionTexts.of(decisions);
  const total = decisions.length + ASSUMED_DECISIONS;
  const query = weighQuery(terms, [texts], total);
  // A word that no decision has is a sign that the sentence is about something else.
  const worths = query.words.map((term) => query.terms.get(term)?.weight || rarity(1, total));
  const whole = worths.reduce((sum, worth) => sum + worth, 0);
  const shareOf = (strengths: Map<number, number>): number =>
    [...strengths].reduce((sum, [word, strength]) => sum + strength * (worths[word] ?? 0), 0) / whole;
  const holding = [...texts.candidates(query)].flatMap(([index, mostHeld]) => {
    if ((2 * mostHeld) / whole < LEAST_SHARE_OF_SENTENCE) return [];
    // Sections that are no field, such as a changelog or a detailed design, have a few words on everything.
    const fields = texts.fields(index).slice(0, -1);
    const anywhere = strengthsIn(fields, query);
    const inTitle = strengthsIn(fields.slice(0, 1), query);
    const share = shareOf(anywhere);
    const score = share + shareOf(inTitle);
    const hasRareWord = [...anywhere.keys()].some((word) => isRare(decisions, query.words[word] ?? ""));
    const isByTitle = inTitle.size > 1 || (inTitle.size > 0 && hasRareWord);
    const isEnough = isByTitle ? score >= LEAST_SHARE_OF_SENTENCE : share >= LEAST_SHARE_OUTSIDE_TITLE;
    const isTelling = hasRareWord && (inTitle.size > 0 || terms.length === 1);
    return (anywhere.size > 1 || isTelling) && isEnough ? { index, share, score } : [];
  });
  const best = holding.reduce((most, { score }) => Math.max(most, score), 0);
  const near = holding.filter(({ score }) => score >= best * LEAST_SHARE_OF_BEST);
  return near.map(({ index, share }) => [decisions[index] as Decision, share]);
}

function isRare(decisions: readonly Decision[], term: string): boolean {
  const most = Math.max(MAX_HOLDERS_OF_LONE_WORD, decisions.length * MAX_SHARE_HOLDING_LONE_WORD);
  return DecisionTexts.of(decisions).frequency(term) <= most;
}

function* titlesIn(decisions: readonly Decision[], terms: string[]): Generator<[Decision, number]> {
  const titles = titlesOf(decisions);
  const query = weighQuery(terms, [titles], decisions.length);
  for (const index of titles.candidates(query).keys()) {
    const own = titles.fields(index).flatMap((field) => field.terms);
    const share = own.reduce((sum, term) => sum + (query.terms.get(term)?.likeness ?? 0), 0) / own.length;
    const isTelling = own.length > 1 || terms.length === 1 || isRare(decisions, own.join());
    if (share >= LEAST_SHARE_OF_TITLE && isTelling) yield [decisions[index] as Decision, share];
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

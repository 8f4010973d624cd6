import { getOrInsert, REQUEST_WORDS, rarity } from "@worklore/kernel";
import { countEach, sum } from "../arithmetic.js";
import { distinctTerms, type Term } from "./terms.js";

const REQUEST_TERMS = new Set(distinctTerms(REQUEST_WORDS));
/** Rarity is counted as if there were this many more texts, since among two or three every term is common. */
const ASSUMED_TEXTS = 50;

const MAX_KEPT_TEXTS = 30_000;
/** Each plan is held against the same titles as the last one. */
const termsByText = new Map<string, Term[]>();

function subjectTerms(text: string): Term[] {
  return distinctTerms(text).filter((term) => !REQUEST_TERMS.has(term));
}

/** The cosine, from 0 to 1, between a text's terms and each of the others'. Rare terms count for more. */
export function likenessTo(text: string, texts: string[], rarityOf?: (term: Term) => number): number[] {
  const terms = subjectTerms(text);
  if (termsByText.size > MAX_KEPT_TEXTS) termsByText.clear();
  const others = texts.map((other) => getOrInsert(termsByText, other, subjectTerms));
  const worthOf = rarityOf ?? rarityAmong(others);
  const own = new Set(terms);
  const mass = (some: readonly Term[]): number => sum(some.map(worthOf));
  const ownMass = mass(terms);
  return others.map((other) => {
    const shared = mass(other.filter((term) => own.has(term)));
    return shared && shared / Math.sqrt(ownMass * mass(other));
  });
}

function rarityAmong(texts: readonly (readonly Term[])[]): (term: Term) => number {
  const holders = countEach(texts.flat());
  return (term) => rarity(Math.max(1, holders.get(term) ?? 0), texts.length + ASSUMED_TEXTS);
}

/** The items that are at least this alike, the closest first. */
export function closest<Item>(items: readonly Item[], likeness: number[], least: number) {
  return items
    .map((item, index) => ({ item, likeness: likeness[index] as number }))
    .filter((each) => each.likeness >= least)
    .sort((a, b) => b.likeness - a.likeness);
}

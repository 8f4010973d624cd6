import { type Context, subjectTermsOf, termsOf } from "@worklore/kernel";
import { wordsIn } from "../decisions/code-names.js";
import { libraryKey } from "../decisions/known-libraries.js";
import { readStance, sentencesOf } from "../decisions/refusals.js";
import { LineReader } from "./code-lines.js";
import type { Contradiction } from "./contradiction.js";
import { ExistingCode } from "./existing-code.js";
import type { Signs } from "./option-signs.js";
import { rivalSigns } from "./rival-signs.js";

/** What a sentence asks for, or what it turns down. */
interface Wish {
  text: string;
  terms: Set<string>;
  /** Its words, alone and in pairs, by their library keys. */
  words: Map<string, string>;
}

const MAX_SENTENCES = 100;
const LEAST_SHARE_OF_WORDS = 0.65;
const LEAST_SHARE_OF_OWN_WORDS = 0.5;
const LEAST_WORDS = 2;
/** After these, an everyday word such as "pebble" is a library. */
const ADOPTS = /\b(?:use|using|with|adopt|to|on|in|by|via|add)\s+`?$/i;

/** The rejected options that a proposal asks for, and the chosen ones that it would drop or replace. */
export async function matchProposal(context: Context, all: Signs[], proposal: string): Promise<Contradiction[]> {
  const stances = sentencesOf(proposal)
    .slice(0, MAX_SENTENCES)
    .map((sentence) => readStance(sentence, "headline"));
  if (stances.length === 0) return [];
  const wanted = stances.map((stance) => toWish(stance.wanted));
  const refused = stances.flatMap(({ refusals }) => refusals.map(({ phrase }) => toWish(phrase)));
  const allTerms = new Set(termsOf(proposal));
  const isOnSubject = ({ subject }: Signs): boolean => subject.some((term) => allTerms.has(term));
  const rejected = all.filter(({ role }) => role === "rejected");

  const named = sightings([...rejected, ...rivalSigns(all)], wanted, nameIn);
  const doubtful = named.filter(([signs]) => !isOnSubject(signs) && !signs.option.is_banned);
  const usual = await alreadyInUse(context, doubtful);
  const chosen = all.filter(({ role }) => role === "chosen");
  const found = [
    ...named.filter((sighting) => !usual.has(sighting)),
    ...sightings(rejected, wanted, (signs, wish) => wordingIn(signs, wish, chosen)),
    ...sightings(chosen, refused, nameIn).filter(([signs]) => !wanted.some((wish) => nameIn(signs, wish))),
  ];
  return found.map(([{ decision, option, role }, term]) => {
    return { decision, kind: role === "rejected" ? "rejected" : "replaces_chosen", option: option.name, term };
  });
}

/** What the project already uses for other things may be proposed for other things. */
async function alreadyInUse(context: Context, named: [Signs, string][]): Promise<Set<[Signs, string]>> {
  if (named.length === 0) return new Set();
  const terms = named.map(([, term]) => term);
  const existing = await ExistingCode.holding(context, terms, await LineReader.of(context));
  return new Set(named.filter(([signs, term]) => existing.usesOf(signs, [{ way: "name", needle: term }]).length > 0));
}

function toWish(text: string): Wish {
  const words = wordsIn(text);
  const pairs = words.slice(1).map((word, index) => `${words[index]} ${word}`);
  const parts = words.flatMap((word) => word.split(/[/-]/));
  const spellings = [...pairs, ...parts, ...words].map((word) => [libraryKey(word), word] as const);
  return { text, terms: new Set(termsOf(text)), words: new Map(spellings) };
}

type Finder = (signs: Signs, wish: Wish) => string | undefined;

function sightings(all: Signs[], wishes: Wish[], find: Finder): [Signs, string][] {
  return all.flatMap((signs): [Signs, string][] => {
    const term = wishes.map((wish) => find(signs, wish)).find(Boolean);
    return term ? [[signs, term]] : [];
  });
}

function nameIn({ products, libraries, subject }: Signs, { text, terms, words }: Wish): string | undefined {
  const spelled = (keys: Set<string>): string[] => [...keys].flatMap((key) => words.get(key) ?? []);
  const isMeantAsName = (word: string): boolean => {
    const isAdopted = ADOPTS.test(text.slice(0, Math.max(0, text.indexOf(word))));
    return (isAdopted && /^\p{Lu}|-/u.test(word)) || (isAdopted && subject.some((term) => terms.has(term)));
  };
  return spelled(products)[0] ?? spelled(libraries).find(isMeantAsName);
}

/** The words of a sentence that describe the option, if it has most of them and is nearer to it than to the choice. */
function wordingIn({ decision, terms, ownTerms, subject }: Signs, wish: Wish, chosen: Signs[]): string | undefined {
  const held = (among: string[]): string[] => among.filter((term) => wish.terms.has(term));
  const share = (among: string[]): number => held(among).length / Math.max(1, among.length);
  const telling = held([...new Set([...terms, ...(share(terms) === 1 ? subject : [])])]);
  if (telling.length < LEAST_WORDS || share(terms) < LEAST_SHARE_OF_WORDS) return undefined;
  if (share(ownTerms) < LEAST_SHARE_OF_OWN_WORDS) return undefined;
  const choices = chosen.filter((other) => other.decision === decision);
  if (choices.some((choice) => share(choice.terms) > share(terms))) return undefined;
  const words = wordsIn(wish.text).filter((word) => subjectTermsOf(word).some((term) => telling.includes(term)));
  return words.join(" ");
}

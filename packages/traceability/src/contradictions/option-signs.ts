import { memoize, splitWords, subjectTermsOf, termsOf } from "@worklore/kernel";
import { isWrittenAsName, wordsIn } from "../decisions/code-names.js";
import { type Decision, isBinding, type Option } from "../decisions/decision.js";
import { isKnownLibrary, knownLibrary, libraryKey } from "../decisions/known-libraries.js";
import { isNegative, readStance } from "../decisions/refusals.js";

/** What would show that an option is in use. For a rejected one, nothing that the record's choice shares. */
export interface Signs {
  decision: Decision;
  option: Option;
  /**
   * A `rival` does the job of what was chosen, and `same_job` the one that the title names. What is `weighed` is named
   * by the record, with no clear verdict, and what is on the `same_subject` only shares words with its title.
   */
  role: "chosen" | "rejected" | "rival" | "same_job" | "weighed" | "same_subject";
  /** Keys of libraries. Some are everyday words, which count only where a library is meant. */
  libraries: Set<string>;
  /** Keys of products, which are sure to mean them in any name or sentence. */
  products: Set<string>;
  /** Code, as it is written: `React.FC`, `WatchService`. */
  code: string[];
  /** The stems of the words that describe it, and those of them that the choice lacks. */
  terms: string[];
  ownTerms: string[];
  /** The stems of the record's title. */
  subject: string[];
}

/** These name a maker, a language or a kind of thing, and so tell no option from another. */
export const GENERAL_NAMES = new Set(
  `apache google microsoft amazon aws github java javascript typescript python go golang rust node js api
  engine library package framework module client plain native`.split(/\s+/),
);
const GENERAL_TERMS = new Set(
  termsOf(`keep create provide offer include introduce separate direct directly custom simple single one per instead
  option approach alternative solution based like via without every altogether current existing type
  utilisation utiliser le la les un une de du des et en pour comme`),
);
const SHORTEST_PRODUCT = 4;
const MAX_WORDS_OF_NAME = 3;
/** In a longer phrase, a capitalised word is seldom the name of the option. */
const MAX_WORDS_AROUND_NOUN = 4;
/** What an option would be built with is its name, however long the phrase. */
const MEANS = /\b(?:with|using|via) (?:Apache |Google |AWS |Amazon )?(\p{Lu}\p{Ll}+)$/u;
/** A name that this share of many records hold is the project's own, and says nothing of one option. */
const COMMON_SHARE = 0.2;
const MANY_RECORDS = 20;

/** The signs of what the decisions in force chose and turned down, and of what the rejected records proposed. */
export const signsOf = memoize((decisions: readonly Decision[]): Signs[] => {
  const inForce = decisions.filter(isBinding);
  const common = commonTerms(decisions);
  const titlesInForce = inForce.map(({ title }) => readStance(title, "headline").wanted).join("\n");
  const refused = decisions.filter(({ status }) => status === "rejected" || status === "reverted");
  const chosenIn = ({ options }: Decision): Option[] => options.filter(({ verdict }) => verdict === "chosen");
  const kept = refused.length > 0 ? wordingOf(titlesInForce, inForce.flatMap(chosenIn)) : wordingOf("", []);
  return [
    ...inForce.flatMap((decision) => {
      const chosen = chosenIn(decision);
      const choice = wordingOf(decision.title, chosen);
      const rejected = decision.options.filter(({ verdict, name }) => verdict === "rejected" && !isNegative(name));
      const weighed = decision.options.filter(({ verdict }) => verdict === "considered");
      return [
        ...rejected.map((option) => readSigns(decision, option, common, choice)),
        ...weighed.map((option) => asLibrary(readSigns(decision, option, common, choice), "weighed")),
        ...chosen.map((option) => readSigns(decision, option, common)).flatMap(withDoubts),
      ];
    }),
    ...refused.flatMap((decision) => chosenIn(decision).map((option) => refusedSigns(decision, option, common, kept))),
  ];
});

/** A sentence that names two products for one job chose one of them, but it is not known which. */
function withDoubts(chosen: Signs): Signs[] {
  const hasRivalBeside = (name: string): boolean =>
    knownLibrary(libraryKey(name))?.rivals.some(({ keys }) => keys.some((key) => chosen.libraries.has(key))) ?? false;
  return [chosen, ...chosen.option.names.filter(hasRivalBeside).map((name) => signsOfName(chosen, name))];
}

/** The signs of a library that a record names, with no verdict. `other` is any of the record's signs. */
export function signsOfName(other: Signs, name: string): Signs {
  const option: Option = { name, verdict: "considered", names: [name] };
  return asLibrary({ ...other, option, libraries: new Set(keysOfName(name)) }, "weighed");
}

/** The signs that only an import or a dependency shows. */
export function asLibrary(signs: Signs, role: Signs["role"]): Signs {
  return { ...signs, role, products: new Set(), code: [], terms: [], ownTerms: [] };
}

interface Wording {
  terms: Set<string>;
  keys: Set<string>;
}

function wantedBy(text: string): string {
  return readStance(text, "headline").wanted;
}

function wordingOf(titles: string, options: Option[]): Wording {
  const texts = [...titles.split("\n"), ...options.map(({ name }) => name)].map(wantedBy);
  const text = [...texts, ...options.flatMap(({ names }) => names)].join("\n");
  const words = wordsIn(text).flatMap((word) => [word, ...word.split(/[./-]|::/)]);
  return { terms: new Set(termsOf(text)), keys: new Set(words.flatMap(keysOfName)) };
}

/** A record that was rejected is one option, and only its title says surely what that is. */
function refusedSigns(decision: Decision, option: Option, common: Set<string>, kept: Wording): Signs {
  const names = option.names.filter((name) => `${decision.title} ${option.name}`.includes(name));
  const signs = readSigns(decision, { ...option, names }, common, kept);
  return { ...signs, subject: [], ownTerms: signs.ownTerms.length > 0 ? signs.ownTerms : signs.terms };
}

/** `choice` is what was chosen in place of the option, and absent for that choice itself. */
function readSigns(decision: Decision, option: Option, common: Set<string>, choice?: Wording): Signs {
  const isProjects = (name: string): boolean =>
    termsOf(splitWords(name).join(" ")).every((term) => common.has(term)) && !isKnownLibrary(name);
  const wanted = option.names
    .filter(isProjects)
    .reduce((text, name) => text.replaceAll(name, ""), wantedBy(option.name));
  const isOwn = (key: string): boolean => key.length > 1 && !GENERAL_NAMES.has(key) && !choice?.keys.has(key);
  const isTelling = (term: string): boolean => !GENERAL_TERMS.has(term) && !/^\d*.?$/.test(term);
  const words = wordsIn(wanted).filter((word) => subjectTermsOf(word).length > 0 && !/^[\d.]+$/.test(word));
  const spelled = words.filter((word) => !GENERAL_NAMES.has(libraryKey(word)));
  const own = option.names.filter(
    (name) => isOwn(libraryKey(name)) && !isProjects(name) && (!isAcronym(name) || isKnownLibrary(name)),
  );
  const sure = own.filter((name) => isWrittenAsName(name) || isKnownLibrary(name));
  // An option of a word or two may be a library's name, as "Apache Velocity" is.
  const whole = spelled.length <= MAX_WORDS_OF_NAME ? [spelled.join("")] : [];
  const means =
    MEANS.exec(wanted)
      ?.slice(1)
      .filter((name) => own.includes(name)) ?? [];
  const libraries = [...whole, ...means, ...(sure.length > 0 || words.length > MAX_WORDS_AROUND_NOUN ? sure : own)]
    .flatMap(keysOfName)
    .filter(isOwn);
  const products = sure.map(libraryKey).flatMap((key) => knownLibrary(key)?.keys ?? [key]);
  // The words inside a name, as in `comment-failure-action`, describe nothing.
  const isOneName = spelled.length === 1 && option.names.includes(spelled.join());
  const terms = isOneName ? [] : subjectTermsOf(splitWords(wanted).join(" ")).filter(isTelling);
  return {
    decision,
    option,
    role: choice ? "rejected" : "chosen",
    libraries: new Set(libraries),
    products: new Set(products.filter((key) => isOwn(key) && key.length >= SHORTEST_PRODUCT)),
    code: sure.filter((name) => /\w(?:\.|::)\w/.test(name)),
    terms,
    ownTerms: terms.filter((term) => !choice?.terms.has(term)),
    subject: subjectTermsOf(wantedBy(decision.title)).filter(isTelling),
  };
}

/** An acronym such as REST or ORM is a kind of thing, which any code may mention. */
export function isAcronym(name: string): boolean {
  return /^[A-Z]+s?$|^[A-Z]\d[A-Z]$/.test(name);
}

/** A library's packages are often named without the language that the record adds, as in `Lunr.js` and `ICU4J`. */
export function keysOfName(name: string): string[] {
  const key = libraryKey(name.replace(/-(?:based|backed|powered)$/, ""));
  const bare = (/^(.{3,})(?:js|4j)$/.exec(key) ?? /^(\w{3,})\.(?:io|dev)$/.exec(name.toLowerCase()))?.slice(1) ?? [];
  const plural = key.length >= SHORTEST_PRODUCT && isWrittenAsName(name) ? [`${key}s`] : [];
  return [key, ...bare, ...plural].flatMap((each) => knownLibrary(each)?.keys ?? [each]);
}

function commonTerms(decisions: readonly Decision[]): Set<string> {
  if (decisions.length < MANY_RECORDS) return new Set();
  const holders = new Map<string, number>();
  for (const { terms } of decisions) {
    for (const term of new Set(`${terms.title} ${terms.reasons} ${terms.rest}`.split(" ")))
      holders.set(term, (holders.get(term) ?? 0) + 1);
  }
  return new Set([...holders.keys()].filter((term) => (holders.get(term) ?? 0) > decisions.length * COMMON_SHARE));
}

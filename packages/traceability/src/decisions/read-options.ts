import { clip, subjectTermsOf } from "@worklore/kernel";
import { plainText } from "../documents/outline-document.js";
import { properNames, properNouns, withoutUrls } from "./code-names.js";
import type { Option } from "./decision.js";
import { type ListedOption, listOptions } from "./list-options.js";
import type { Fields } from "./read-fields.js";
import { isNegative, type Refusal, readStance, sentencesOf } from "./refusals.js";

const NAME_LENGTH = 160;
const MAX_CHARACTERS = 20_000;
const MAX_SENTENCES = 60;
/** Of the words of the option and the statement together, so that a reworded option is still found. */
const LEAST_LIKENESS = 0.25;
const CHOICE =
  /^\W{0,6}(?:(?:chosen|selected) (?:option|solution|approach)|option (?:choisie|retenue)|opci[oó]n elegida|op[cç][aã]o escolhida|gewählte option)[\s*:]+/i;
const REASON = /,? (?:because|since|as it|car|parce|porque|weil)\b.*/i;
const BY_LABEL = /\b(?:option|alternative|approach|solution|compromise) #?(\d{1,2}|[a-z])\b(?! [a-z]{2})/i;

/** What a record chose and turned down: its lists of options, and what its title and decision say not to use. */
export function readOptions(title: string, fields: Fields): Option[] {
  const nouns = properNouns(Object.values(fields).join("\n").slice(0, MAX_CHARACTERS));
  const toOption = (phrase: string, verdict: Option["verdict"]): Option => {
    const name = clip(plainText(withoutUrls(phrase)), NAME_LENGTH).replace(/^"([^"]*)"\.?$/, "$1");
    return { name, verdict, names: properNames(phrase, nouns) };
  };
  const toRefused = ({ phrase, isBan }: Refusal): Option => ({ ...toOption(phrase, "rejected"), ...(isBan && { is_banned: true }) });
  const headline = readStance(title, "headline");
  const sentences = sentencesOf(fields.decision ?? "").slice(0, MAX_SENTENCES);
  const choice = sentences.find((sentence) => CHOICE.test(sentence));
  const statement = readStance((choice ?? sentences[0] ?? "").replace(CHOICE, "").replace(REASON, ""), "text").wanted;
  const weighed = listOptions(fields.options || fields.option_details || "");
  const others = listOptions(fields.alternatives ?? "");
  // Alternatives are most often the others, but some records list their choice among them.
  const chosen = new Set([
    ...findChosen(weighed, [statement, headline.wanted], LEAST_LIKENESS),
    ...findChosen(others, [statement, headline.wanted], choice && weighed.length === 0 ? LEAST_LIKENESS : 1),
  ]);
  const verdictOf = (option: ListedOption): Option["verdict"] => {
    if (chosen.has(option)) return "chosen";
    const isOpen = option.mark === undefined && chosen.size === 0 && weighed.includes(option);
    return isOpen ? "considered" : "rejected";
  };
  const listed = [...weighed, ...others, ...listOptions(fields.rejected ?? "")];
  const options = listed.map((option) => toOption(option.phrase, verdictOf(option)));

  const first = options.find(({ verdict }) => verdict === "chosen");
  const own = first ?? toOption(choice ? statement : title, "chosen");
  const stated = [headline.wanted, statement].flatMap((text) => properNames(text, nouns));
  own.names = [...new Set([...(first?.names ?? []), ...stated])];
  // In a paragraph, only a name says clearly enough what is meant.
  const inText = sentences.flatMap((sentence) => readStance(sentence, "text").refusals).map(toRefused);
  const refused = [...headline.refusals.map(toRefused), ...inText.filter(({ names }) => names.length > 0)];
  const isOnlyRefusal = !choice && headline.refusals.length > 0 && headline.wanted.split(" ").length === 1;
  const all = [...(first || isOnlyRefusal ? [] : [own]), ...options, ...refused];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()) === index);
}

/** The options that are marked as chosen, or that the first statement to name any names. */
function findChosen(options: ListedOption[], statements: string[], leastLikeness: number): ListedOption[] {
  const marked = options.filter(({ mark }) => mark === "chosen");
  if (marked.length > 0) return marked;
  const open = options.filter(({ mark }) => mark === undefined);
  const label = BY_LABEL.exec(statements[0] ?? "")?.[1]?.toLowerCase();
  const labelled = open.findLast((option) => option.label === label);
  if (labelled) return [labelled];
  return statements.map((text) => namedBy(text, open, leastLikeness)).find((found) => found.length > 0) ?? [];
}

function namedBy(statement: string, options: ListedOption[], leastLikeness: number): ListedOption[] {
  const asked = new Set(subjectTermsOf(withoutUrls(statement)));
  const alike = options.filter(({ phrase }) => !isNegative(phrase) || isNegative(statement));
  // Unless a choice is sure to be listed, one word in common says too little.
  const leastShared = leastLikeness < 1 ? 1 : 2;
  const scored = alike.map((option) => {
    const terms = subjectTermsOf(withoutUrls(option.phrase));
    const shared = terms.filter((term) => asked.has(term)).length;
    const likeness = shared / Math.max(1, terms.length + asked.size - shared);
    return { option, terms, isWhole: shared >= leastShared && shared === terms.length, likeness };
  });
  const [best] = scored.toSorted((a, b) => b.likeness - a.likeness);
  const first = best && best.likeness >= leastLikeness ? best : scored.find(({ isWhole }) => isWhole);
  if (!first) return [];
  // A statement may name several, as in "a mix of A and B". One that is only a part of the best is not among them.
  const further = scored.filter(({ isWhole, terms }) => isWhole && terms.some((term) => !first.terms.includes(term)));
  return [first, ...further].map(({ option }) => option);
}

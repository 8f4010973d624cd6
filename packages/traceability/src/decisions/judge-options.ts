import { subjectTermsOf } from "@worklore/kernel";
import { withoutUrls } from "./code-names.js";
import type { Option } from "./decision.js";
import { type ListedOption, listOptions, listOptionsByTopic } from "./list-options.js";
import { isNegative, readStance } from "./refusals.js";

/** Where a record says what it chose, each without its reasons and what it turns down. */
export interface Choices {
  /** In a set form, such as "Chosen option: X". A record that settles several questions has several. */
  stated: string[];
  /** The first of those, or else the first sentence of the decision. */
  opening: string;
  /** Sentences such as "We will use X". */
  inProse: string[];
  title: string;
}

export type JudgedOption = ListedOption & Pick<Option, "verdict">;

/** Of the words of the option and the statement together, so that a reworded option is still found. */
const LEAST_LIKENESS = 0.25;
const CHOICE =
  /^\W{0,6}(?:(?:chosen|selected) (?:option|solution|approach)|decision(?=\W{0,2}:)|option (?:choisie|retenue)|opci[oó]n elegida|op[cç][aã]o escolhida|gewählte option)[\s*:]+/i;
const BOLD_CHOICE = /^\*\*[^*]{1,80}\*\*,? because\b/;
const CHOOSES =
  /^\W{0,6}use |\b(?:will (?:be used|utili[sz]e)|we(?:'ll| will| shall| are going to| have| decided? to| agreed? to){0,2} (?:use|adopt|cho+se|select|pick|go with|recommend|switch|move|migrate)|chosen?|selected|preferred)/i;
const HEDGES = /\b(?:not|if|could|might|may|would|later|future)\b|n't/i;
const REASON = /,? (?:because|since|as it|due to|car|parce|porque|weil)\b.*/i;
const BY_LABEL = /\b(?:option|alternative|approach|solution|compromise) #?(\d{1,2}\b|[a-z]\b(?! [a-z]{2}))/i;

export function readChoices(sentences: string[], title: string): Choices {
  const wanted = (sentence: string): string =>
    readStance(sentence.replace(CHOICE, "").replace(REASON, ""), "text").wanted;
  const stated = sentences.filter((sentence) => CHOICE.test(sentence) || BOLD_CHOICE.test(sentence)).map(wanted);
  const inProse = sentences.filter((sentence) => CHOOSES.test(sentence) && !CHOICE.test(sentence)).map(wanted);
  const opening = stated[0] ?? wanted(sentences[0] ?? "");
  return { stated, opening, inProse: inProse.filter((text) => !HEDGES.test(text)), title };
}

/** The verdict on each option of a list that has the chosen one among them. */
export function judgeWeighed(field: string, choices: Choices): JudgedOption[] {
  const listed = listOptions(field);
  const byTopic = listOptionsByTopic(field);
  const isStatedAmong = (options: ListedOption[], leastLikeness: number): boolean =>
    choices.stated.some((text) => namedBy(text, options, leastLikeness).length > 0);
  // Headings are topics, and not options, if what was chosen stands in the list under one.
  const hasTopics = !isStatedAmong(listed, LEAST_LIKENESS) && isStatedAmong(byTopic.flat(), 1);
  return (hasTopics ? byTopic : [listed]).flatMap((options) => {
    const chosen = findChosen(options, choices, LEAST_LIKENESS);
    return judge(options, chosen, choices, chosen.length > 0 ? "rejected" : "considered");
  });
}

/** Alternatives are most often the others, but a record with no other list may have its choice among them. */
export function judgeAlternatives(field: string, choices: Choices, isOnlyList: boolean): JudgedOption[] {
  const options = listOptions(field);
  const leastLikeness =
    isOnlyList && (choices.stated.length > 0 || BY_LABEL.test(choices.opening)) ? LEAST_LIKENESS : 1;
  return judge(options, findChosen(options, choices, leastLikeness), choices, "rejected");
}

function judge(
  options: ListedOption[],
  chosen: ListedOption[],
  { inProse }: Choices,
  ofOthers: Option["verdict"],
): JudgedOption[] {
  const chosenTerms = new Set(chosen.flatMap(({ phrase }) => termsIn(phrase)));
  // A later sentence may adopt a second option. That is too unsure to call it chosen, or rejected.
  const isSpokenFor = ({ phrase }: ListedOption): boolean => {
    const terms = termsIn(phrase);
    return terms.some((term) => !chosenTerms.has(term)) && inProse.some((text) => holdsAll(text, terms));
  };
  return options.map((option) => {
    const verdict = chosen.includes(option)
      ? "chosen"
      : (option.mark ?? (isSpokenFor(option) ? "considered" : ofOthers));
    return { ...option, verdict };
  });
}

/** The options that are marked as chosen, or that the surest statements to name any name. */
function findChosen(options: ListedOption[], choices: Choices, leastLikeness: number): ListedOption[] {
  const marked = options.filter(({ mark }) => mark === "chosen");
  if (marked.length > 0) return marked;
  const open = options.filter(({ mark }) => mark === undefined);
  const { stated, opening, inProse, title } = choices;
  const label = leastLikeness < 1 && BY_LABEL.exec(opening)?.[1]?.toLowerCase();
  const labelled = open.findLast((option) => option.label === label);
  if (labelled) return [labelled];
  const named = (text: string): ListedOption[] => namedBy(text, open, leastLikeness);
  // A choice may be called by words from its option's reasons, as "polling" is in "Compare the times (polling)".
  const described = open.filter(({ text }) => stated.length > 0 && holdsAll(text, termsIn(opening)));
  const findings = [
    [opening, ...stated.slice(1)].flatMap(named),
    ...(leastLikeness < 1 ? [described.length === 1 ? described : [], ...inProse.map(named)] : []),
    named(title),
  ];
  return findings.find((found) => found.length > 0) ?? [];
}

function termsIn(text: string): string[] {
  return subjectTermsOf(withoutUrls(text));
}

function holdsAll(text: string, terms: string[]): boolean {
  const held = new Set(termsIn(text));
  return terms.length > 0 && terms.every((term) => held.has(term));
}

function namedBy(statement: string, options: ListedOption[], leastLikeness: number): ListedOption[] {
  const asked = new Set(termsIn(statement));
  const alike = options.filter(({ phrase }) => !isNegative(phrase) || isNegative(statement));
  // Unless a choice is sure to be listed, one word in common says too little.
  const leastShared = leastLikeness < 1 ? 1 : 2;
  const scored = alike.map((option) => {
    const terms = termsIn(option.phrase);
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

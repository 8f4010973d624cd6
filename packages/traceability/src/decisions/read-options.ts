import { clip } from "@worklore/kernel";
import { plainText } from "../documents/outline-document.js";
import { knownPairs, properNames, properNouns, withoutUrls, wordsIn } from "./code-names.js";
import type { Option } from "./decision.js";
import { judgeAlternatives, judgeWeighed, readChoices } from "./judge-options.js";
import { isKnownLibrary } from "./known-libraries.js";
import { listOptions } from "./list-options.js";
import type { Fields } from "./read-fields.js";
import { type Refusal, readStance, sentencesOf } from "./refusals.js";

const NAME_LENGTH = 160;
const MAX_CHARACTERS = 20_000;
const MAX_SENTENCES = 60;

/** What a record chose and turned down: its lists of options, and what its title and decision say not to use. */
export function readOptions(title: string, fields: Fields): Option[] {
  const nouns = properNouns(Object.values(fields).join("\n").slice(0, MAX_CHARACTERS));
  const toOption = (phrase: string, verdict: Option["verdict"]): Option => {
    const name = clip(plainText(withoutUrls(phrase)), NAME_LENGTH).replace(/^"([^"]*)"\.?$/, "$1");
    return { name, verdict, names: properNames(phrase, nouns) };
  };
  const toRefused = ({ phrase, isBan }: Refusal): Option => ({
    ...toOption(phrase, "rejected"),
    ...(isBan && { is_banned: true }),
  });
  const headline = readStance(title, "headline");
  const sentences = sentencesOf(fields.decision ?? "").slice(0, MAX_SENTENCES);
  const choices = readChoices(sentences, headline.wanted);
  const [choice] = choices.stated;
  const weighed = judgeWeighed(fields.options || fields.option_details || "", choices);
  const others = judgeAlternatives(fields.alternatives ?? "", choices, weighed.length === 0);
  const turnedDown = listOptions(fields.rejected ?? "").map(({ phrase }) => toOption(phrase, "rejected"));
  const options = [...[...weighed, ...others].map(({ phrase, verdict }) => toOption(phrase, verdict)), ...turnedDown];

  const first = options.find(({ verdict }) => verdict === "chosen");
  const own = first ?? toOption(choice ?? title, "chosen");
  const stated = [headline.wanted, choices.opening].flatMap((text) => properNames(text, nouns));
  const adopted = choices.inProse.flatMap((text) => [...wordsIn(text).filter(isKnownLibrary), ...knownPairs(text)]);
  own.names = [...new Set([...(first?.names ?? []), ...stated, ...(first ? [] : adopted)])];
  // In a paragraph, only a name says clearly enough what is meant.
  const inText = sentences.flatMap((sentence) => readStance(sentence, "text").refusals).map(toRefused);
  const refused = [...headline.refusals.map(toRefused), ...inText.filter(({ names }) => names.length > 0)];
  const isOnlyRefusal = !choice && headline.refusals.length > 0 && headline.wanted.split(" ").length === 1;
  const all = [...(first || isOnlyRefusal ? [] : [own]), ...options, ...refused];
  return all.filter(
    ({ name }, index) => all.findIndex((other) => other.name.toLowerCase() === name.toLowerCase()) === index,
  );
}

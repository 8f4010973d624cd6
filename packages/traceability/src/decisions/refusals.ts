/** Words of a sentence that say what is not to be used. */
export interface Refusal {
  phrase: string;
  /** It forbids the thing, and does not merely prefer another. */
  isBan: boolean;
}

/** A sentence, parted into what it asks for and what it turns down. */
export interface Stance {
  wanted: string;
  refusals: Refusal[];
}

const ORDER = String.raw`(?:^\W{0,6}|\b(?:we|will|must|should|shall|and|decided to) )`;
const BANS = String.raw`${ORDER}(?:avoid(?: using)?|ban|forbid|prohibit|disallow)|(?:\bnot(?: to)?|n't|\bnever|\bno longer) (?:use|import|depend on|rely on|adopt)|\bstop using|^against (?:the use of|using)`;
const PREFERENCES = String.raw`\b(?:instead of|rather than|in place of|as opposed to|decided against|au lieu d[e']|plutôt qu[e']|en (?:lugar|vez) de|(?:an)?statt)(?: using)?|${ORDER}(?:drop|remove|replace|get rid of|(?:migrate|move|switch)(?: \S+){0,4}? (?:away )?from)`;
/** In a paragraph these are too common to mean a choice. */
const IN_HEADLINES = String.raw`^(?:no|remplacement de|(?:do not|don't) (?:implement|build|add|introduce|create))|, not|(?<=\b(?:prefer|choose|favou?r|use) .{1,60} )over|\bwithout`;
const TRIGGERS = {
  text: new RegExp(`(?:(${BANS})|${PREFERENCES})(?:\\s+|(?<='))`, "gi"),
  headline: new RegExp(`(?:(${BANS}|^no)|${PREFERENCES}|${IN_HEADLINES})(?:\\s+|(?<='))`, "gi"),
};
const PHRASE_END =
  /[;:!?()—–]| - |[.,](?:\s|$)| (?:in|on|for|to|as|with|by|par|from|because|since|when|where|which|that|so|but|if|unless|anymore|and (?:use|we))\b|$/i;
const PASSIVE_BAN =
  /((?:`[^`]{1,80}`|[\w.]{1,80})(?:(?:,| and| or) `[^`]{1,80}`){0,4})(?: \w{1,20})? (?:(?:must|should|shall|will|may) (?:be avoided|(?:not|never) be used)|(?:is|are) (?:forbidden|banned|prohibited|not allowed|to be avoided))/g;
const MAX_SENTENCE_LENGTH = 600;

/** The sentences and list items of a text, each on one line, without its blocks of code. */
export function sentencesOf(text: string): string[] {
  const prose = text.split(/^[ \t]*(?:```|~~~).*/m).filter((_, index) => index % 2 === 0);
  return prose
    .flatMap((part) => part.split(/\n\n|\n(?=[ \t]{0,20}(?:[-*+]|\d{1,3}[.)]) )|(?<=[.!?])\s/))
    .map((sentence) => sentence.slice(0, MAX_SENTENCE_LENGTH).replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

/** Whether a phrase asks for something not to be there, as "No cache" does. */
export function isNegative(phrase: string): boolean {
  return /^\W{0,4}(?:we )?(?:no|without|not|never|do not|don't)\b/i.test(phrase);
}

/** Reads "Use Knex instead of an ORM". A headline is a title or a proposal, whose every word is about the choice. */
export function readStance(sentence: string, kind: keyof typeof TRIGGERS): Stance {
  const text = sentence.slice(0, MAX_SENTENCE_LENGTH);
  const refusals: Refusal[] = [];
  let wanted = text;
  const refuse = (at: number, phrases: string, isBan: boolean): void => {
    wanted = wanted.slice(0, at) + " ".repeat(phrases.length) + wanted.slice(at + phrases.length);
    const parts = phrases.split(/,? (?:or|and|nor) |, /).filter((phrase) => phrase.trim() !== "");
    refusals.push(...parts.map((phrase) => ({ phrase: phrase.trim(), isBan })));
  };
  for (const { 0: trigger, 1: ban, index } of text.matchAll(TRIGGERS[kind])) {
    const rest = text.slice(index + trigger.length);
    const outsideCode = rest.replace(/`[^`]*`|\]\([^()]*\)/g, (code) => "x".repeat(code.length));
    refuse(index + trigger.length, rest.slice(0, outsideCode.search(PHRASE_END)), ban !== undefined);
  }
  const passives = /avoided|be used|forbidden|banned|prohibited|not allowed/.test(text)
    ? text.matchAll(PASSIVE_BAN)
    : [];
  for (const { 1: phrases = "", index } of passives) refuse(index, phrases, true);
  return { wanted: wanted.replace(/ +/g, " ").trim(), refusals };
}

import { subjectTermsOf } from "@worklore/kernel";

/** `same` is sure enough to fail a proposal. `near` is only worth showing. */
export type Likeness = "same" | "near" | undefined;

/** Where an approach's name ends, and the reason for giving it up begins. */
const END_OF_NAME = /[:;(]|\. | [—–-] | (?:because|since|which|but|as it) /;
const NAME = /(?<=\w\W{1,3})[A-Z]\w+|\b[A-Za-z]+(?:[A-Z\d]|_\w)\w*/g;
const MOST_TERMS_NEEDED = 4;

/** How much a text takes up an approach that was given up. One shared word is never enough, unless it is a name. */
export function likenessOf(text: string, approach: string): Likeness {
  const [name = ""] = approach.split(END_OF_NAME, 1);
  const own = subjectTermsOf(name);
  const asked = new Set(subjectTermsOf(text));
  const shared = own.filter((term) => asked.has(term));
  const names = new Set(subjectTermsOf([name, text].flatMap((each) => each.match(NAME) ?? []).join(" ")));
  const sharesName = shared.some((term) => names.has(term));
  const shorter = Math.min(own.length, asked.size);
  const needed = Math.min(MOST_TERMS_NEEDED, Math.max(2, Math.ceil(shorter * (sharesName ? 1 / 3 : 2 / 3))));
  if (shared.length >= needed || (sharesName && shorter === 1)) return "same";
  const isPartOfIt = shared.length >= 2 && shared.length >= Math.min(MOST_TERMS_NEEDED, shorter / 2);
  return sharesName || isPartOfIt || (shared.length === 1 && own.length === 1) ? "near" : undefined;
}

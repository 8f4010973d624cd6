import { abbreviates, getOrInsert, splitWords } from "@worklore/kernel";
import { sum } from "../arithmetic.js";
import { type Term, termsOfWord } from "../search/terms.js";
import type { Evidence } from "./evidence.js";
import type { Request } from "./read-request.js";

const ABBREVIATION_WORTH = 0.8;
const MAX_INITIALS = 4;
const SHORTEST_ROOT = 5;

/** How much of each file's name a question has. */
export function matchFileNames(request: Request, evidence: Evidence): void {
  const worthOfWord = wordMatcher(request);
  evidence.fill("nameCovered", ({ nameWords }) => {
    const whole = nameWords.length > 1 ? worthOfWord(nameWords.join("")) : 0;
    return Math.max(whole, (sum(nameWords.map(worthOfWord)) / (nameWords.length || 1)) ** 2);
  });
}

/** From 0 to 1: how surely a word of a file's name is one of the title's, spelled out, shortened or as initials. */
function wordMatcher({ text, terms, compounds }: Request): (word: string) => number {
  const weightOf = (word: string): number => Math.min(1, terms.title.get(termsOfWord(word).at(-1) as Term) ?? 0);
  const words = splitWords(text).filter((word) => weightOf(word) > 0);
  const initials = new Set(
    words.flatMap((_, start) =>
      words.slice(start + 1, start + MAX_INITIALS).map((_, more) =>
        words
          .slice(start, start + more + 2)
          .map((word) => word[0])
          .join(""),
      ),
    ),
  );
  const known = new Map<string, number>();
  return (name) =>
    getOrInsert(known, name, () => {
      if (compounds.includes(termsOfWord(name).at(-1) as Term)) return 1;
      const shortened = words.filter((word) => abbreviates(name, word) || haveOneRoot(name, word)).map(weightOf);
      return Math.max(weightOf(name), ABBREVIATION_WORTH * Math.max(Number(initials.has(name)), ...shortened));
    });
}

/** Stems keep apart such words as `formatter` and "formatting". */
function haveOneRoot(one: string, other: string): boolean {
  const length = Math.max(SHORTEST_ROOT, Math.min(one.length, other.length) - 2);
  return one.length >= length && other.startsWith(one.slice(0, length));
}

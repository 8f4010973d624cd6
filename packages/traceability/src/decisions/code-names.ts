import { subjectTermsOf } from "@worklore/kernel";
import { isKnownLibrary } from "./known-libraries.js";

export const CODE_SPAN = /`([^`\n]{1,200})`/g;

const CODE_NAME = /^[\p{L}\p{N}_./~$@*:#-]+$/u;
const WORD = /@?[\p{L}\p{N}_]+(?:(?:[./-]|::)[\p{L}\p{N}_]+)*/gu;
const WRITTEN_AS_CODE = /\p{Ll}\p{Lu}|\w_\w|::|\w\w\.\w\w/u;
const WRITTEN_AS_PRODUCT = /\p{Lu}\p{Lu}|\p{L}\d|^@/u;
const LINK =
  /\[([^[\]]{0,200})\](?:\(([^()\s]{0,300})[^()]{0,200}\)|\[[^[\]]{0,100}\])|`([^`<]{1,200}) <([^<>]{1,300})>`_+|<?https?:\/\/[^\s>]+>?/g;
const PACKAGE_PAGE =
  /^https?:\/\/(?:www\.)?(?:github\.com\/[\w.-]+|npmjs\.com\/package|pypi\.org\/project|crates\.io\/crates)\/((?:@[\w.-]+\/)?[\w.-]+)\/?$/;
const CAPITALISED = /^\p{Lu}\p{Ll}+$/u;
const CAPITALISED_PAIR = /\b(?=([A-Z]\w{1,20} [A-Z]\w{1,20}))/g;
/** A word, and whether it follows another of its sentence. */
const WORD_IN_SENTENCE = /(?<=(\p{Ll},? )?)(?<![\p{L}./_-])\p{L}+/gu;

/** The names in code spans, without their arguments. */
export function codeSpans(text: string): string[] {
  return [...text.replaceAll("``", "`").matchAll(CODE_SPAN)]
    .map((span) => (span[1] as string).replace(/[(<].*/, ""))
    .filter((name) => CODE_NAME.test(name) && /\p{L}{2}/u.test(name));
}

/** The words that no one would write in prose, such as `retryCount` and `db.py`. */
export function codeWords(text: string): string[] {
  return wordsIn(text).filter((word) => WRITTEN_AS_CODE.test(word));
}

export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Markdown or rst with each link as its text alone. */
export function withoutUrls(text: string): string {
  return text.replace(LINK, "$1$3");
}

/** The words that a text capitalises inside its sentences and never writes in lower case, as it would a product. */
export function properNouns(text: string): Set<string> {
  const lines = withoutUrls(text).replace(CODE_SPAN, "").split("\n");
  const words = [
    ...lines
      .filter((line) => !line.startsWith("#"))
      .join("\n")
      .matchAll(WORD_IN_SENTENCE),
  ];
  const written = new Set(words.map(([word]) => word));
  const inside = words.flatMap(([word, before]) => (before && CAPITALISED.test(word) ? [word] : []));
  return new Set(inside.filter((word) => !written.has(word.toLowerCase()) && subjectTermsOf(word).length > 0));
}

/** The libraries, products and code that a phrase names, told from its other words by how they are written. */
export function properNames(phrase: string, nouns: ReadonlySet<string>): string[] {
  const linked = [...phrase.matchAll(LINK)].flatMap(([, text, url, rstText, rstUrl]) => {
    const label = text ?? rstText ?? "";
    const ofPackage = PACKAGE_PAGE.exec(url ?? rstUrl ?? "")?.slice(1) ?? [];
    return CODE_NAME.test(label) && (url ?? rstUrl)?.startsWith("http") ? [label, ...ofPackage] : ofPackage;
  });
  const text = withoutUrls(phrase);
  const named = wordsIn(text.replace(CODE_SPAN, " ")).filter(
    (word) => nouns.has(word) || isWrittenAsName(word) || isKnownLibrary(word),
  );
  return [...new Set([...codeSpans(text), ...linked, ...named, ...knownPairs(text)])];
}

/** The known products of two words, such as "New Relic". */
export function knownPairs(text: string): string[] {
  return [...text.matchAll(CAPITALISED_PAIR)].map(([, pair = ""]) => pair).filter(isKnownLibrary);
}

/** Whether its very spelling shows a word to be a name, as with `SQLite`, `log4j` and `Fuse.js`. */
export function isWrittenAsName(word: string): boolean {
  return WRITTEN_AS_CODE.test(word) || WRITTEN_AS_PRODUCT.test(word);
}

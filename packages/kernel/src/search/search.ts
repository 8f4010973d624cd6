import { FUNCTION_NAMES } from "./english.js";
import { type TextQuery, type Vocabulary, weighQuery, wholeWeight } from "./query.js";
import { byScore, type Field, type Match, type Scale, scoreDocument } from "./scoring.js";
import { isCommonTerm, keyTermsOf, termsOf } from "./terms.js";
import type { TextCollection } from "./text-collection.js";

const QUOTED_WORD = /"\w+"|`\w+`/g;
/** A word that this share of the documents hold tells none apart. In a small set it may still be their one subject. */
const UBIQUITY = { share: 0.8, judgedFrom: 10, commonFrom: 100 };
/** A document with all of a query's words scores about 2.5 times their weight, so they add about 0.5 to a cosine. */
const WORDS_BESIDE_MEANING = 0.2;

/**
 * One text, asked of several sets of documents whose scores must compare.
 *
 * @example
 * const notes = new TextCollection(texts, (text) => [{ terms: termsOf(text).join(" "), weight: 1 }]);
 * const [best] = new Search("auth cookies", [notes]).rank(notes);
 */
export class Search {
  readonly query: TextQuery;
  readonly text: string;
  readonly #scale: Scale;
  /** The query's own terms that nearly every document holds. */
  readonly #ubiquitous: ReadonlySet<string>;

  constructor(text: string, vocabularies: readonly Vocabulary[]) {
    const sizes = vocabularies.map((each) => each.size());
    const documents = sizes.reduce((sum, size) => sum + size.documents, 0);
    const quoted = termsOf(FUNCTION_NAMES.has(text) ? text : (text.match(QUOTED_WORD)?.join(" ") ?? ""));
    this.text = text;
    this.query = weighQuery([...keyTermsOf(text), ...quoted], vocabularies, documents);
    const terms = [...this.query.terms.values()];
    const isCommon = (term: string): boolean => isCommonTerm(term) && !quoted.includes(term);
    const isUbiquitous = (term: string): boolean =>
      documents >= UBIQUITY.judgedFrom &&
      vocabularies.reduce((sum, each) => sum + each.frequency(term), 0) >= UBIQUITY.share * documents;
    const own = terms.filter(({ term, likeness }) => likeness === 1 && !isCommon(term)).map(({ term }) => term);
    // A query that has no rarer word is asking for these.
    this.#ubiquitous = new Set(own.every(isUbiquitous) ? [] : own.filter(isUbiquitous));
    const saysLittle = (term = ""): boolean =>
      isCommon(term) || (documents >= UBIQUITY.commonFrom && this.#ubiquitous.has(term));
    // Neither does "theme" match "them", nor "thing" match "Thingy".
    const common = terms.filter(({ term, word }) => saysLittle(term) || saysLittle(this.query.words[word]));
    this.#scale = {
      averageLength: sizes.reduce((sum, size) => sum + size.length, 0) / documents || 1,
      queryWeight: wholeWeight(this.query, documents) || 1,
      commonTerms: new Set(common.map(({ term }) => term)),
    };
  }

  /** Whether the query has words, and all of them are common. One in quotes or backticks never is. */
  get isAllCommon(): boolean {
    return this.query.words.length > 0 && this.#scale.commonTerms.size === this.query.terms.size;
  }

  /** The text without the words that nearly every document holds, which would make all of them seem alike to a model. */
  get distinctiveText(): string {
    return this.text.replace(/\w+(?:['’]s\b)? ?/g, (word) =>
      this.#ubiquitous.has(termsOf(word)[0] ?? "") ? "" : word,
    );
  }

  score(fields: readonly Field[]): Match {
    return scoreDocument(this.query, fields, this.#scale);
  }

  /** One score from a document's score by words and its `similarity` to the query by a model, which is a cosine. */
  blend(score: number, similarity: number): number {
    return Math.max(0, similarity) + (WORDS_BESIDE_MEANING * score) / this.#scale.queryWeight;
  }

  /** The items that match, best first. With `limit`, only those that hold the most of the query are scored. */
  rank<Item>(collection: TextCollection<Item>, limit?: number): (Match & { item: Item })[] {
    return [...collection.candidates(this.query)]
      .sort(([one, weight], [other, otherWeight]) => otherWeight - weight || other - one)
      .slice(0, limit)
      .map(([index]) => ({ item: collection.items[index] as Item, ...this.score(collection.fields(index)) }))
      .sort(byScore);
  }
}

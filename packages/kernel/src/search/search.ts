import { type TextQuery, type Vocabulary, weighQuery } from "./query.js";
import { byScore, type Field, type Match, scoreDocument } from "./scoring.js";
import { keyTermsOf } from "./terms.js";
import type { TextCollection } from "./text-collection.js";

/**
 * One text, asked of several sets of documents whose scores must compare.
 *
 * @example
 * const notes = new TextCollection(texts, (text) => [{ terms: termsOf(text).join(" "), weight: 1 }]);
 * const [best] = new Search("auth cookies", [notes]).rank(notes);
 */
export class Search {
  readonly query: TextQuery;
  readonly #averageLength: number;

  constructor(text: string, vocabularies: readonly Vocabulary[]) {
    const sizes = vocabularies.map((each) => each.size());
    const documents = sizes.reduce((sum, size) => sum + size.documents, 0);
    this.#averageLength = sizes.reduce((sum, size) => sum + size.length, 0) / documents || 1;
    this.query = weighQuery(keyTermsOf(text), vocabularies, documents);
  }

  score(fields: readonly Field[]): Match {
    return scoreDocument(this.query, fields, this.#averageLength);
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

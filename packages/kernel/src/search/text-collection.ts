import { SHORTEST_PREFIX, type TextQuery, type Vocabulary } from "./query.js";
import type { Field } from "./scoring.js";

/** A field whose terms are joined by spaces, which is how they are stored. */
export interface PackedField {
  terms: string;
  weight: number;
}

/**
 * Documents that are searched in memory. Making one builds no index: terms are found by scanning one string, and what
 * was found is kept. So a command that asks once pays for its own words only.
 */
export class TextCollection<Item> implements Vocabulary {
  readonly items: readonly Item[];
  readonly #packed: PackedField[][];
  readonly #text: string;
  /** Where each document ends in the text. */
  readonly #ends: number[] = [];
  /** By a term's first letters, the indexes of the documents that hold it. */
  readonly #holders = new Map<string, Map<string, number[]>>();
  readonly #fields: Field[][] = [];
  #length: number | undefined;

  constructor(items: readonly Item[], fieldsOf: (item: Item) => PackedField[]) {
    this.items = items;
    this.#packed = items.map(fieldsOf);
    const texts = this.#packed.map((fields) => ` ${fields.map(({ terms }) => terms).join(" ")} `);
    for (const text of texts) this.#ends.push((this.#ends.at(-1) ?? 0) + text.length);
    this.#text = texts.join("");
  }

  size(): { documents: number; length: number } {
    this.#length ??= this.#text.match(/\S+/g)?.length ?? 0;
    return { documents: this.items.length, length: this.#length };
  }

  frequency(term: string): number {
    return this.#termsStartingLike(term).get(term)?.length ?? 0;
  }

  longerForms(term: string): [term: string, documents: number][] {
    return [...this.#termsStartingLike(term)]
      .filter(([other]) => other.startsWith(term) && /[a-z]/.test(other.charAt(term.length)))
      .map(([other, holders]) => [other, holders.length]);
  }

  /** The indexes of the documents that hold any term of the query, each with the sum of those terms' weights. */
  candidates(query: TextQuery): Map<number, number> {
    const weights = new Map<number, number>();
    for (const { term, weight } of query.terms.values()) {
      const holders = this.#termsStartingLike(term).get(term) ?? [];
      for (const index of holders) weights.set(index, (weights.get(index) ?? 0) + weight);
    }
    return weights;
  }

  fields(index: number): Field[] {
    const unpack = ({ terms, weight }: PackedField): Field => ({ terms: terms ? terms.split(" ") : [], weight });
    this.#fields[index] ??= this.#packed[index]?.map(unpack) ?? [];
    return this.#fields[index];
  }

  #termsStartingLike(term: string): Map<string, number[]> {
    const start = ` ${term} `.slice(0, 1 + SHORTEST_PREFIX);
    const known = this.#holders.get(start);
    if (known) return known;
    const text = this.#text;
    const found = new Map<string, number[]>();
    let index = 0;
    for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
      while ((this.#ends[index] ?? text.length) <= at) index++;
      const whole = text.slice(at + 1, text.indexOf(" ", at + 1));
      const holders = found.get(whole) ?? [];
      if (holders.at(-1) !== index) holders.push(index);
      found.set(whole, holders);
    }
    if (found.size > 0) this.#holders.set(start, found);
    return found;
  }
}

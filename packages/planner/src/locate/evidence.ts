import { addAt, relativeToBest } from "../arithmetic.js";
import type { Document } from "../search/corpus.js";
import type { FileSignal } from "./weights.js";

/** What speaks for each file: one column of numbers a signal, with a sentence where there is something to cite. */
export class Evidence {
  readonly documents: readonly Document[];
  readonly columns = new Map<FileSignal, Float64Array>();
  readonly #byPath: Map<string, number>;
  readonly #byFileId: Map<number | undefined, number>;
  readonly #notes = new Map<string, { amount: number; note: string }>();

  constructor(documents: readonly Document[]) {
    this.documents = documents;
    this.#byPath = new Map(documents.map(({ path }, index) => [path, index]));
    this.#byFileId = new Map(documents.map(({ fileId }, index) => [fileId, index]));
  }

  indexOfPath(path: string): number | undefined {
    return this.#byPath.get(path);
  }

  indexOfFile(fileId: number): number | undefined {
    return this.#byFileId.get(fileId);
  }

  column(signal: FileSignal): Float64Array {
    const column = this.columns.get(signal) ?? new Float64Array(this.documents.length);
    this.columns.set(signal, column);
    return column;
  }

  value(signal: FileSignal, index: number): number {
    return this.columns.get(signal)?.[index] ?? 0;
  }

  total(signals: readonly FileSignal[], index: number): number {
    return signals.reduce((total, signal) => total + this.value(signal, index), 0);
  }

  /** Of a file's notes on one signal, that of the largest amount is kept. */
  add(signal: FileSignal, index: number | undefined, amount: number, note?: string): void {
    if (index === undefined) return;
    addAt(this.column(signal), index, amount);
    if (note === undefined) return;
    const key = `${signal} ${index}`;
    if (amount > (this.#notes.get(key)?.amount ?? 0)) this.#notes.set(key, { amount, note });
  }

  fill(signal: FileSignal, measure: (document: Document, index: number) => number | boolean): void {
    const column = this.column(signal);
    for (let index = 0; index < column.length; index++) {
      column[index] = Number(measure(this.documents[index] as Document, index));
    }
  }

  note(signal: FileSignal, index: number): string | undefined {
    return this.#notes.get(`${signal} ${index}`)?.note;
  }

  /** Scales signals so that the best file has 1, which makes them comparable between requests and repositories. */
  relativeToBest(...signals: FileSignal[]): void {
    for (const signal of signals) this.columns.set(signal, relativeToBest(this.column(signal)));
  }

  /** Lets a second piece of the same evidence count for less than the first. */
  dampen(...signals: FileSignal[]): void {
    for (const signal of signals) this.columns.set(signal, this.column(signal).map(Math.tanh));
  }
}

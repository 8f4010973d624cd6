import type { SourceText, Span } from "./source-text.js";
import { type PackedStatement, SLOTS, type Slot, type StatementFields, type StatementType } from "./statements.js";

const MAX_STUB_STATEMENTS = 3;
const NO_FIELDS: StatementFields = {};
const NOT_IMPLEMENTED = /not[ _]?(yet[ _]?)?implemented|unimplemented|UnsupportedOperation|\btodo\b/i;

/** Collects a file's statements, each under the body and the statement that are open when it is added. */
export class StatementList {
  readonly packed: PackedStatement[] = [];
  readonly #text: SourceText;
  #owner = 0;
  #parent = -1;
  #slot = 0;

  constructor(text: SourceText) {
    this.#text = text;
  }

  /** Returns the statement's index, for `inside`. */
  add(type: StatementType, span: Span, fields: StatementFields = NO_FIELDS): number {
    const line = this.#text.lineAt(span.start);
    const column = this.#text.columnAt(span.start, line);
    const endLine = this.#text.endLineAt(span.end);
    return this.packed.push([type, this.#owner, this.#parent, this.#slot, line, column, endLine, fields]) - 1;
  }

  inside<Result>(statement: number, slot: Slot, read: () => Result): Result {
    return this.#under(this.#owner, statement, SLOTS.indexOf(slot), read);
  }

  /** Reads the body of a symbol, and tells whether it is only a stub. */
  bodyOf(symbol: number, read: () => void): boolean {
    const first = this.packed.length;
    this.#under(symbol, -1, 0, read);
    return this.packed.length - first <= MAX_STUB_STATEMENTS && this.packed.slice(first).every(isPlaceholder);
  }

  #under<Result>(owner: number, parent: number, slot: number, read: () => Result): Result {
    const outerOwner = this.#owner;
    const outerParent = this.#parent;
    const outerSlot = this.#slot;
    this.#owner = owner;
    this.#parent = parent;
    this.#slot = slot;
    const result = read();
    this.#owner = outerOwner;
    this.#parent = outerParent;
    this.#slot = outerSlot;
    return result;
  }
}

function isPlaceholder([type, , , , , , , fields]: PackedStatement): boolean {
  if (type === "Raise") return NOT_IMPLEMENTED.test(fields.exception ?? "");
  return type === "Pass" || (type === "Expr" && (fields.is_docstring === true || fields.value === "..."));
}

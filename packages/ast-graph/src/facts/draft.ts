import type { OutlineSymbol } from "./outline.js";
import type { DeclarationKind, Meaning, Traits } from "./semantics.js";
import type { Term } from "./terms.js";

/** A declaration while its file is being read. A language fills in its traits and meaning. */
export interface Draft extends Traits, Meaning<Term> {
  readonly index: number;
  readonly key: number;
  readonly name: string;
  readonly kind: DeclarationKind;
  readonly parent: Draft | undefined;
  /** The expression that refers to it. */
  readonly term: Term;
  /** Its part of the qualified names inside it. */
  readonly localName: string;
  /** Index of its symbol, or of the nearest one around it. */
  readonly symbolIndex: number;
  readonly symbol: OutlineSymbol | undefined;
}

/** A declaration that is in the outline. */
export type SymbolDraft = Draft & { readonly symbol: OutlineSymbol };

import type { Node } from "oxc-parser";
import { MAX_NESTING, nestedTooDeeply } from "../../extraction/limits.js";
import type { DocComments } from "../../facts/doc-comments.js";
import type { Draft } from "../../facts/draft.js";
import type { FactsBuilder } from "../../facts/facts-builder.js";
import type { LexicalScope } from "../../facts/lexical-scope.js";
import type { SourceText } from "../../facts/source-text.js";
import { type Term, UNKNOWN } from "../../facts/terms.js";

export interface FunctionState {
  results: Term[];
  yields: Term[];
  /** The type that its results should have. */
  expected: Term;
}

/** The state of one pass over a TypeScript or JavaScript file. */
export class ScriptReader {
  readonly facts: FactsBuilder;
  readonly text: SourceText;
  readonly docs: DocComments;
  readonly isJavaScript: boolean;
  function: FunctionState | undefined;
  /** What `this` is. */
  receiver: Term = UNKNOWN;
  /** The statement being read, under which the bodies of its callbacks go; -1 if none. */
  statement = -1;
  /** Where `infer` declares its type parameter. */
  conditionalScope: LexicalScope | undefined;
  /** Variables and members by owner and name, so that a later assignment can add to what is known of them. */
  readonly members = new Map<string, Draft>();
  #exports: Draft | undefined;
  #depth = 0;

  constructor(facts: FactsBuilder, docs: DocComments, isJavaScript: boolean) {
    this.facts = facts;
    this.text = facts.text;
    this.docs = docs;
    this.isJavaScript = isJavaScript;
  }

  get exports(): Draft {
    this.#exports ??= this.facts.declare("exports", "", this.facts.module);
    return this.#exports;
  }

  get hasExports(): boolean {
    return this.#exports !== undefined;
  }

  export(name: string, value: Term): void {
    this.facts.declare("alias", name, this.exports).value = value;
  }

  /** Makes a definition in a function or a block visible there. */
  bindLocal(draft: Draft, ...keys: string[]): void {
    if (draft.local) for (const key of keys) this.facts.bind(key, draft.term, 0, { kind: "alias" });
  }

  descend(): void {
    if (++this.#depth > MAX_NESTING) throw nestedTooDeeply();
  }

  ascend(): void {
    this.#depth--;
  }
}

/** Local types and values may share a name. */
export function typeKey(name: string): string {
  return `type ${name}`;
}

/** The name of a property, a member or an export, unless it is computed from a variable. */
export function keyName(key: Node, computed = false): string | undefined {
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  if (key.type === "Literal") return String(key.value);
  return !computed && (key.type === "Identifier" || key.type === "JSXIdentifier") ? key.name : undefined;
}

import { DocComments } from "../facts/doc-comments.js";
import type { Draft, SymbolDraft } from "../facts/draft.js";
import type { FactsBuilder } from "../facts/facts-builder.js";
import type { ScopeKind } from "../facts/lexical-scope.js";
import type { SymbolDetails, SymbolKind } from "../facts/outline.js";
import type { Maybe, SourceText, Span } from "../facts/source-text.js";
import type { Slot, StatementFields, StatementType } from "../facts/statements.js";
import { NOTHING, type Term } from "../facts/terms.js";
import { FrameworkReading } from "../frameworks/framework-reading.js";

// What the methods of a reader take and give, so that a language's folder has one place to import it from.
export type { Draft, SymbolDraft } from "../facts/draft.js";
export type { Parameter, SymbolDetails, SymbolKind } from "../facts/outline.js";
export type { Maybe, Span } from "../facts/source-text.js";

/** What is known of the function being read. */
export interface FunctionState {
  results: Term[];
  yields: Term[];
  /** The type that its results should have. */
  expected: Term;
}

/** One pass over a file: what the readers of all languages do alike, whatever their parser's nodes are. */
export abstract class Reader<Node extends Span> {
  readonly facts: FactsBuilder;
  readonly text: SourceText;
  readonly frameworks: FrameworkReading;
  readonly docs: DocComments;
  function: FunctionState | undefined;
  /** The statement being read, under which the bodies of its lambdas go; -1 if none. */
  current = -1;

  constructor(facts: FactsBuilder, comments: readonly Span[]) {
    this.facts = facts;
    this.text = facts.text;
    for (const comment of comments) facts.words.comment(comment);
    this.frameworks = FrameworkReading.of(facts);
    this.docs = new DocComments(facts.text, comments);
  }

  /** Records the calls and references in an expression, and returns its value. `expected` types its callbacks. */
  abstract expression(node: Maybe<Node>, expected?: Term): Term;
  abstract statements(nodes: readonly Maybe<Node>[]): void;
  /** What a statement shows of the value that it holds. */
  abstract valueFields(value: Maybe<Node>): StatementFields;

  expressions(nodes: readonly Maybe<Node>[], expected?: Term): Term[] {
    return nodes.map((node) => this.expression(node, expected));
  }

  /** Notes a string literal, and returns its value. */
  string(literal: Span, value: Term): Term {
    this.facts.words.string(literal);
    this.frameworks.routes.requests.inString(literal);
    return value;
  }

  /** Adds a symbol with the comment above it. Unless it is a variable, its signature runs up to `body`. */
  define(
    kind: SymbolKind,
    name: string,
    { start, end }: Span,
    body?: Maybe<Span>,
    details: SymbolDetails = {},
    parent?: Draft,
  ): SymbolDraft {
    if (kind !== "variable" && kind !== "field") details.signature ??= this.text.signature(start, body?.start ?? end);
    details.docstring = this.docs.above(start);
    return this.facts.define(kind, name, { start, end, bodyStart: body?.start }, details, parent);
  }

  /** Adds a variable or a field, with its type and initial value as they are written. */
  defineValue(
    kind: SymbolKind,
    name: string,
    span: Span,
    type: Maybe<Span>,
    value?: Maybe<Span>,
    parent?: Draft,
  ): SymbolDraft {
    const details = { type: this.text.excerpt(type), value: this.text.excerpt(value) };
    return this.define(kind, name, span, undefined, details, parent);
  }

  /** Reads a function's body, inside its scope. An unnamed one's goes under the current statement. */
  body(draft: Draft, body: Span, expected: Term, read: () => void): FunctionState {
    const { function: outer, current, facts } = this;
    const state: FunctionState = { results: [], yields: [], expected };
    this.function = state;
    facts.branch(body, () => {
      if (draft.symbol) facts.body(draft, read);
      else facts.statements.inside(this.addInside(current, "children", "Lambda", body), "children", read);
    });
    this.function = outer;
    this.current = current;
    return state;
  }

  /** Reads a class's body, which is no part of the function or the statement around it. */
  members(draft: Draft, read: () => void, scope: ScopeKind = "members"): void {
    const { function: outer, current, facts } = this;
    this.function = undefined;
    facts.inside(draft, scope, () => facts.body(draft, read));
    this.function = outer;
    this.current = current;
  }

  /** Reads code that may not run, as part of a statement. */
  nested(parent: number, slot: Slot, ...nodes: Maybe<Node>[]): void {
    const last = nodes.at(-1);
    if (last) this.facts.statements.inside(parent, slot, () => this.facts.branch(last, () => this.statements(nodes)));
  }

  add(type: StatementType, span: Span, fields?: StatementFields): number {
    this.current = this.facts.statements.add(type, span, fields);
    return this.current;
  }

  addInside(parent: number, slot: Slot, type: StatementType, span: Span, fields?: StatementFields): number {
    if (parent === -1) return this.add(type, span, fields);
    return this.facts.statements.inside(parent, slot, () => this.add(type, span, fields));
  }

  addCase(match: number, clause: Span, test: string | undefined): number {
    return this.addInside(match, "cases", "match_case", clause, { test });
  }

  addHandler(statement: number, clause: Span, exception: string | undefined, name: string | undefined): number {
    return this.addInside(statement, "handlers", "ExceptHandler", clause, { exception, name });
  }

  addTypeAlias(span: Span, name: string, type: Maybe<Span>): void {
    this.add("TypeAlias", span, { name, value: this.text.excerpt(type) });
  }

  /** A variable's declaration, or a plain assignment. */
  addAssignment(span: Span, target: Span, value: Maybe<Node>, isTyped = false): void {
    const fields = { target: this.text.excerpt(target), ...this.valueFields(value) };
    if (isTyped || !value) this.add("AnnAssign", span, { ...fields, has_value: Boolean(value) });
    else this.add("Assign", span, fields);
  }

  /** An assignment such as `+=`, or with no value a step such as `++`. */
  addUpdate(span: Span, target: Maybe<Span>, op: string, value?: Node): void {
    this.add("AugAssign", span, { target: this.text.excerpt(target), op, ...this.valueFields(value) });
  }

  /** What a `For` shows of its head. Only a counting loop has a test. */
  loopFields(target: Maybe<Span>, value: Maybe<Span>, test?: Maybe<Span>): StatementFields {
    const { text } = this;
    return { target: text.excerpt(target)?.replace(/;$/, ""), test: text.excerpt(test), value: text.excerpt(value) };
  }

  return(span: Span, value: Maybe<Node>): Term {
    this.add("Return", span, { has_value: Boolean(value), ...this.valueFields(value) });
    const result = value ? this.expression(value, this.function?.expected) : NOTHING;
    this.function?.results.push(result);
    return result;
  }

  raise(span: Span, exception: Maybe<Node>): void {
    this.add("Raise", span, { exception: this.text.excerpt(exception) });
    this.expression(exception);
  }
}

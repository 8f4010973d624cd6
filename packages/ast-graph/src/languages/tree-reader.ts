import type { SyntaxNode, SyntaxTree } from "../extraction/syntax-node.js";
import { DocComments } from "../facts/doc-comments.js";
import type { Draft } from "../facts/draft.js";
import { type BuilderRules, FactsBuilder } from "../facts/facts-builder.js";
import type { SymbolDetails, SymbolKind } from "../facts/outline.js";
import type { DeclaredParameter } from "../facts/semantics.js";
import type { SourceText, Span } from "../facts/source-text.js";
import type { Slot, StatementFields, StatementType } from "../facts/statements.js";
import { call, expectedBy, NOTHING, Term, UNKNOWN, union } from "../facts/terms.js";

/** What a language does with the nodes that it is handed back. */
export interface Syntax {
  /** Records the calls and references in an expression, and returns its value. */
  expression(reader: TreeReader, node: SyntaxNode, expected: Term): Term;
  statement(reader: TreeReader, node: SyntaxNode): void;
  /** The types of the nodes that are calls or constructions, with their arguments in the field `arguments`. */
  calls: RegExp;
}

export interface ReadParameter extends DeclaredParameter<Term> {
  /** Its type and default as written. */
  type?: string | undefined;
  default?: string | undefined;
}

/** One pass over a file of a language with braces. It holds what those languages have in common. */
export class TreeReader {
  readonly facts: FactsBuilder;
  readonly text: SourceText;
  readonly docs: DocComments;
  /** The function being read. */
  function: { results: Term[]; expected: Term } | undefined;
  /** The statement being read, under which the bodies of its lambdas go; -1 if none. */
  current = -1;
  readonly #syntax: Syntax;

  constructor(source: string, tree: SyntaxTree, rules: BuilderRules, syntax: Syntax) {
    this.facts = new FactsBuilder(source, rules);
    this.text = this.facts.text;
    this.docs = new DocComments(this.text, tree.comments);
    this.#syntax = syntax;
    for (const error of tree.errors) this.facts.error(error.start);
  }

  expression(node: SyntaxNode | undefined, expected: Term = UNKNOWN): Term {
    return node ? this.#syntax.expression(this, node, expected) : UNKNOWN;
  }

  /** Reads the parts of an expression whose own value is of no interest. */
  parts(node: SyntaxNode): Term {
    for (const child of node.children) this.expression(child);
    return UNKNOWN;
  }

  statements(nodes: readonly (SyntaxNode | undefined)[]): void {
    for (const node of nodes) {
      this.current = -1;
      if (node) this.#syntax.statement(this, node);
    }
  }

  /** A name that is read, not called. */
  reference(node: SyntaxNode, key?: string): Term {
    return this.facts.reference(this.facts.name(this.text.of(node), node.start, key), node.start);
  }

  /** Records a call, if its callee has a name, and reads each argument against the type expected of it. */
  call(callee: Term, args: readonly SyntaxNode[], name: Span | undefined): Term {
    const operands = [callee];
    const result = new Term("call", "", operands);
    for (const [index, arg] of args.entries()) operands.push(this.expression(arg, expectedBy(result, index)));
    if (name) this.facts.recordCall(result, this.text.of(name), name.start);
    return result;
  }

  /** Adds a symbol whose header runs up to `body`. */
  define(
    kind: SymbolKind,
    name: string,
    span: Span,
    body: Span | undefined,
    details: SymbolDetails = {},
    parent?: Draft,
  ): Draft {
    const { start, end } = span;
    const signature = this.text.signature(start, body?.start ?? end);
    const described = { signature, docstring: this.docs.above(start), ...details };
    return this.facts.define(kind, name, { start, end, bodyStart: body?.start }, described, parent);
  }

  setParameters(draft: Draft, parameters: ReadParameter[]): void {
    draft.parameters = parameters.map(({ name, value, optional, rest }) => ({ name, value, optional, rest }));
    if (draft.symbol)
      draft.symbol.parameters = parameters.map(({ name, type, default: fallback }) => ({
        name,
        type,
        default: fallback,
      }));
  }

  /** Reads a function's body, inside its scope, and returns what it returns. An unnamed one's goes under the current statement. */
  body(draft: Draft, body: Span, expected: Term, read: () => void): Term {
    const { function: outer, current, facts } = this;
    const results: Term[] = [];
    this.function = { results, expected };
    facts.branch(body, () => {
      if (draft.symbol) facts.body(draft, read);
      else facts.statements.inside(this.addInside(current, "children", "Lambda", body), "children", read);
    });
    Object.assign(this, { function: outer, current });
    return union(results);
  }

  /** A lambda. `bindParameters` runs in its scope and gives its declared result, if any. */
  lambda(
    body: SyntaxNode | undefined,
    expected: Term,
    bindParameters: (draft: Draft) => Term | undefined,
    read?: () => void,
  ): Term {
    const draft = this.facts.declare("function");
    draft.parameters = [];
    this.facts.inside(draft, "function", () => {
      const declared = bindParameters(draft);
      const wanted = declared ?? call(expected);
      const isBlock = body && /block$|^compound_statement$/.test(body.type);
      const inferred = isBlock
        ? this.body(draft, body, wanted, read ?? (() => this.statements([body])))
        : this.expression(body, wanted);
      draft.value = declared ?? inferred;
    });
    return draft.term;
  }

  add(type: StatementType, span: Span, fields?: StatementFields): number {
    this.current = this.facts.statements.add(type, span, fields);
    return this.current;
  }

  addInside(parent: number, slot: Slot, type: StatementType, span: Span, fields?: StatementFields): number {
    return parent === -1
      ? this.add(type, span, fields)
      : this.facts.statements.inside(parent, slot, () => this.add(type, span, fields));
  }

  /** Reads code that may not run, as part of a statement. */
  nested(parent: number, slot: Slot, ...nodes: (SyntaxNode | undefined)[]): void {
    const last = nodes.at(-1);
    if (last) this.facts.statements.inside(parent, slot, () => this.facts.branch(last, () => this.statements(nodes)));
  }

  valueFields(value: SyntaxNode | undefined): StatementFields {
    const args = value && this.#syntax.calls.test(value.type) ? value.get("arguments") : undefined;
    if (!value || !args) return { value: this.text.excerpt(value) };
    const func = this.text.excerpt({ start: value.start, end: args.start }).replace(/^new /, "");
    return { value: this.text.excerpt(value), func, args_count: args.children.length };
  }

  /** A variable's declaration. */
  addVariable(span: Span, target: Span, value: SyntaxNode | undefined, isTyped: boolean): void {
    const fields = { target: this.text.excerpt(target), ...this.valueFields(value) };
    if (isTyped || !value) this.add("AnnAssign", span, { ...fields, has_value: value !== undefined });
    else this.add("Assign", span, fields);
  }

  /** An expression that stands as a statement: an assignment, a step such as `i++`, or any other. */
  addExpression(span: Span, node: SyntaxNode): void {
    const [left, right] = [node.get("left"), node.get("right")];
    if (/assignment/.test(node.type) && left && right) {
      const op = this.operator(left, right);
      const fields = {
        target: this.text.excerpt(left),
        ...this.valueFields(
          right.type === "expression_list" && right.children.length === 1 ? right.children[0] : right,
        ),
      };
      this.add(op === "=" ? "Assign" : "AugAssign", span, op === "=" ? fields : { ...fields, op });
    } else if (/^(update_expression|(inc|dec)_statement)$/.test(node.type)) {
      this.add("AugAssign", span, {
        target: this.text.excerpt(node.children[0]),
        op: this.text.of(node).includes("++") ? "++" : "--",
      });
    } else {
      this.add("Expr", span, this.valueFields(node));
    }
  }

  operator(left: Span, right: Span): string {
    return this.text.between(left.end, right.start).trim();
  }

  return(span: Span, value: SyntaxNode | undefined): Term {
    this.add("Return", span, { has_value: value !== undefined, ...this.valueFields(value) });
    const result = value ? this.expression(value, this.function?.expected) : NOTHING;
    this.function?.results.push(result);
    return result;
  }

  raise(span: Span, exception: SyntaxNode | undefined): void {
    this.add("Raise", span, { exception: this.text.excerpt(exception) });
    this.expression(exception);
  }

  /** An `if` or a loop: its head, in a scope of its own, then its branches. */
  compound(
    type: StatementType,
    node: Span,
    fields: StatementFields,
    readHead: () => void,
    body?: SyntaxNode,
    otherwise?: SyntaxNode,
  ): void {
    const statement = this.add(type, node, fields);
    this.facts.block(() => {
      this.facts.statements.inside(statement, "children", readHead);
      this.nested(statement, "children", body);
      this.nested(statement, "orelse", otherwise);
    });
  }

  /** A `break`, `continue` or `goto`; false for any other node. */
  jump(node: SyntaxNode): boolean {
    const type = JUMPS[node.type];
    if (type) this.add(type, node, { name: this.text.excerpt(node.children[0]) });
    return type !== undefined;
  }
}

const JUMPS: Record<string, StatementType> = {
  break_statement: "Break",
  break_expression: "Break",
  continue_statement: "Continue",
  continue_expression: "Continue",
  goto_statement: "Goto",
};

/** A condition without its parentheses. */
export function insideParentheses(node: SyntaxNode | undefined): Span | undefined {
  return node && /^(parenthesized_expression|condition_clause)$/.test(node.type)
    ? { start: node.start + 1, end: node.end - 1 }
    : node;
}

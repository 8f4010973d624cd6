import type { SyntaxNode, SyntaxTree } from "../extraction/syntax-node.js";
import type { Draft } from "../facts/draft.js";
import { type BuilderRules, FactsBuilder } from "../facts/facts-builder.js";
import type { DeclaredParameter } from "../facts/semantics.js";
import type { Maybe, Span } from "../facts/source-text.js";
import type { StatementFields, StatementType } from "../facts/statements.js";
import { Term, UNKNOWN, union } from "../facts/terms.js";
import { Reader } from "./reader.js";

export type * from "./reader.js";
export type { SyntaxNode };

/** What a language does with the nodes that it is handed back. */
export interface Syntax {
  expression(reader: TreeReader, node: SyntaxNode, expected: Term): Term;
  statement(reader: TreeReader, node: SyntaxNode): void;
}

export interface ReadParameter extends DeclaredParameter<Term> {
  /** Its type and default as written. */
  type?: string;
  default?: string;
}

/** Calls and constructions, which have their arguments in the field `arguments`. */
const CALLS = /^((call|new|object_creation)_expression|method_invocation)$/;
const COMPARISONS = /^([=!<>]=|[<>]|&&|\|\||and|or)$/;

/** The reader of the languages that tree-sitter parses. Their grammars name many nodes and fields alike. */
export class TreeReader extends Reader<SyntaxNode> {
  readonly #syntax: Syntax;

  constructor(source: string, tree: SyntaxTree, rules: BuilderRules, syntax: Syntax) {
    super(new FactsBuilder(source, rules), tree.comments);
    this.#syntax = syntax;
    for (const error of tree.errors) this.facts.error(error.start);
  }

  expression(node: Maybe<SyntaxNode>, expected: Term = UNKNOWN): Term {
    return node ? this.#syntax.expression(this, node, expected) : UNKNOWN;
  }

  /** Reads the parts of an expression whose own value is of no interest. */
  parts(node: SyntaxNode): Term {
    for (const child of node.children) this.expression(child);
    return UNKNOWN;
  }

  statements(nodes: readonly Maybe<SyntaxNode>[]): void {
    for (const node of nodes) {
      this.current = -1;
      if (node) this.#syntax.statement(this, node);
    }
  }

  valueFields(value: Maybe<SyntaxNode>): StatementFields {
    const args = value && CALLS.test(value.type) ? value.get("arguments") : undefined;
    if (!value || !args) return { value: this.text.excerpt(value) };
    const func = this.text.excerpt({ start: value.start, end: args.start }).replace(/^new /, "");
    return { value: this.text.excerpt(value), func, args_count: args.children.length };
  }

  /** The name that a node declares. */
  nameOf(node: SyntaxNode): string {
    return this.text.of(node.get("name") ?? node);
  }

  conditionOf(node: SyntaxNode): string | undefined {
    return this.text.excerpt(insideParentheses(node.get("condition")));
  }

  operator(left: Maybe<Span>, right: Maybe<Span>): string {
    return left && right ? this.text.between(left.end, right.start).trim() : "";
  }

  /** What a name stands for. It is not recorded as a reference. */
  name(node: SyntaxNode, key?: string): Term {
    return this.facts.name(this.text.of(node), node.start, key);
  }

  /** A name that is read, not called. */
  reference(node: SyntaxNode, key?: string): Term {
    return this.facts.reference(this.name(node, key), node.start);
  }

  /** Introduces a local variable whose type no assignment changes. */
  bindTyped(name: Maybe<SyntaxNode>, type: Term, position: number): void {
    if (name) this.facts.bind(this.text.of(name), type, position, { typed: true });
  }

  /** Records a call, if its callee has a name, and reads each argument against the type expected of it. */
  call(callee: Term, args: readonly SyntaxNode[], name?: Span): Term {
    const operands = [callee];
    const result = new Term("call", "", operands);
    const call = { name: name ? this.text.of(name) : "", start: (name ?? args[0])?.start ?? 0, args, term: result };
    this.frameworks.call(call, () => {
      for (const [index, arg] of args.entries()) operands.push(this.expression(arg, result.expected(index)));
    });
    return name ? this.facts.recordCall(result, call.name, name.start) : result;
  }

  setParameters(draft: Draft, parameters: ReadParameter[]): void {
    draft.parameters = parameters.map(({ name, value, optional, rest }) => ({ name, value, optional, rest }));
    if (!draft.symbol) return;
    draft.symbol.parameters = parameters.map((each) => ({ name: each.name, type: each.type, default: each.default }));
  }

  /** A lambda. `bindParameters` runs in its scope and gives its declared result, if any. */
  lambda(node: SyntaxNode, expected: Term, bindParameters: (draft: Draft) => Maybe<Term>, read?: () => void): Term {
    const body = node.get("body");
    const draft = this.facts.declare("function");
    draft.parameters = [];
    this.facts.inside(draft, "function", () => {
      const declared = bindParameters(draft);
      const wanted = declared ?? expected.call();
      const isBlock = body && /block$|^compound_statement$/.test(body.type);
      const inferred = isBlock
        ? union(this.body(draft, body, wanted, read ?? (() => this.statements([body]))).results)
        : this.expression(body, wanted);
      draft.value = declared ?? inferred;
    });
    return draft.term;
  }

  /** An expression that stands as a statement: an assignment, a step such as `i++`, or any other. */
  addExpression(span: Span, node: SyntaxNode): void {
    const left = node.get("left");
    const right = soleItem(node.get("right"));
    if (node.type.includes("assignment") && left && right) {
      const op = this.operator(left, right);
      if (op === "=") this.addAssignment(span, left, right);
      else this.addUpdate(span, left, op, right);
    } else if (/^(update_expression|(inc|dec)_statement)$/.test(node.type)) {
      this.addUpdate(span, node.children[0], this.text.of(node).includes("++") ? "++" : "--");
    } else {
      this.add("Expr", span, this.valueFields(node));
    }
  }

  /** An `if` or a loop: its head, in a scope of its own, then its branches. */
  compound(type: StatementType, node: SyntaxNode, fields: StatementFields, readHead: () => void): void {
    const statement = this.add(type, node, fields);
    this.facts.block(() => {
      this.facts.statements.inside(statement, "children", readHead);
      this.nested(statement, "children", node.get("consequence") ?? node.get("body"));
      this.nested(statement, "orelse", node.get("alternative"));
    });
  }

  /** A `break`, `continue` or `goto`; false for any other node. */
  jump(node: SyntaxNode): boolean {
    const type = JUMPS[node.type];
    if (type) this.add(type, node, { name: this.text.excerpt(node.children[0]) });
    return type !== undefined;
  }

  /** Reads the statements that C and its descendants write alike; false for any other node. */
  commonStatement(node: SyntaxNode): boolean {
    const conditional = CONDITIONALS[node.type];
    if (conditional) {
      this.compound(conditional, node, { test: this.conditionOf(node) }, () => this.expression(node.get("condition")));
    } else if (node.type === "block" || node.type === "compound_statement") {
      this.facts.block(() => this.statements(node.children));
    } else if (node.type === "return_statement") {
      this.return(node, soleItem(node.children[0]));
    } else if (node.type === "throw_statement") {
      this.raise(node, node.children[0]);
    } else if (node.type === "labeled_statement" || node.type === "ERROR") {
      this.statements(node.children);
    } else {
      return this.jump(node);
    }
    return true;
  }
}

const CONDITIONALS: Record<string, StatementType> = {
  if_statement: "If",
  while_statement: "While",
  do_statement: "DoWhile",
};

const JUMPS: Record<string, StatementType> = {
  break_statement: "Break",
  break_expression: "Break",
  continue_statement: "Continue",
  continue_expression: "Continue",
  goto_statement: "Goto",
};

export const isComparison = (operator: string): boolean => COMPARISONS.test(operator);

/** A list of one expression stands for that expression. */
export function soleItem(node: SyntaxNode | undefined): SyntaxNode | undefined {
  return node?.type === "expression_list" && node.children.length === 1 ? node.children[0] : node;
}

/** A condition without its parentheses. */
export function insideParentheses(node: SyntaxNode | undefined): Span | undefined {
  const hasParentheses = node?.type === "parenthesized_expression" || node?.type === "condition_clause";
  return hasParentheses ? { start: node.start + 1, end: node.end - 1 } : node;
}

import type { Node } from "oxc-parser";
import { MAX_NESTING, nestedTooDeeply } from "../../extraction/limits.js";
import type { FactsBuilder } from "../../facts/facts-builder.js";
import type { LexicalScope } from "../../facts/lexical-scope.js";
import { EXPORTS } from "../../facts/semantics.js";
import type { StatementFields } from "../../facts/statements.js";
import { type Term, UNKNOWN } from "../../facts/terms.js";
import { FRAMEWORK_SIGNS, readFrameworkExpression } from "../components/framework-calls.js";
import { type Draft, type Maybe, Reader, type Span } from "../reader.js";
import { readExpression } from "./expressions.js";
import { readStatement } from "./statements.js";
import { readType } from "./types.js";

/** One pass over a TypeScript or JavaScript file. */
export class ScriptReader extends Reader<Node> {
  readonly isJavaScript: boolean;
  /** What `this` is. */
  receiver: Term = UNKNOWN;

  /** Where `infer` declares its type parameter. */
  conditionalScope: LexicalScope | undefined;
  /** Variables and members by owner and name, so that a later assignment can add to what is known of them. */
  readonly variables = new Map<string, Draft>();
  #exports: Draft | undefined;
  #depth = 0;
  readonly #mayUseFramework: boolean;

  constructor(facts: FactsBuilder, comments: Span[], isJavaScript: boolean) {
    super(facts, comments);
    this.isJavaScript = isJavaScript;
    facts.keepsArguments ||= isJavaScript;
    this.#mayUseFramework = FRAMEWORK_SIGNS.test(facts.text.content);
  }

  expression(node: Maybe<Node>, expected: Term = UNKNOWN): Term {
    if (!node) return UNKNOWN;
    this.#descend();
    const value =
      (this.#mayUseFramework && readFrameworkExpression(this, node)) || readExpression(this, node, expected);
    this.#depth--;
    return value;
  }

  /** A value of the type that a node names. */
  type(node: Maybe<Node>): Term {
    if (!node) return UNKNOWN;
    this.#descend();
    const type = readType(this, node);
    this.#depth--;
    return type;
  }

  statements(nodes: readonly Maybe<Node>[]): void {
    this.#descend();
    for (const node of nodes) {
      this.current = -1;
      if (node) readStatement(this, node);
    }
    this.#depth--;
  }

  valueFields(value: Maybe<Node>): StatementFields {
    const { text } = this;
    const result = value?.type === "AwaitExpression" ? value.argument : value;
    const call = result?.type === "ChainExpression" ? result.expression : result;
    if (call?.type === "CallExpression" || call?.type === "NewExpression") {
      return { value: text.excerpt(value), func: text.excerpt(call.callee), args_count: call.arguments.length };
    }
    return { value: text.excerpt(value), is_yield: value?.type === "YieldExpression" || undefined };
  }

  /** A member's name; a computed one is its text in brackets. */
  memberName({ key, computed }: { key: Node; computed: boolean }): string {
    return keyName(key, computed) ?? `[${this.text.excerpt(key)}]`;
  }

  get exports(): Draft {
    this.#exports ??= this.facts.declare("object", EXPORTS, this.facts.module);
    return this.#exports;
  }

  /** Whether an `export` has been read. */
  get hasExports(): boolean {
    return this.#exports !== undefined;
  }

  export(name: string, value: Term): void {
    this.facts.declare("alias", name, this.exports).value = value;
  }

  #descend(): void {
    if (++this.#depth > MAX_NESTING) throw nestedTooDeeply();
  }
}

/** The name of a property, a member or an export, unless it is computed from a variable. */
export function keyName(key: Node, computed = false): string | undefined {
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  if (key.type === "Literal") return String(key.value);
  return !computed && (key.type === "Identifier" || key.type === "JSXIdentifier") ? key.name : undefined;
}

import type { Node } from "oxc-parser";
import type { Maybe, Span } from "../../facts/source-text.js";
import { type Term, UNKNOWN } from "../../facts/terms.js";
import { awaited } from "../typescript/types.js";
import { bindPattern } from "../typescript/variables.js";
import { ComponentReader, type Script } from "./component-reader.js";
import type { Attribute, Code, MarkupSyntax, Tag, Token } from "./markup.js";
import { identifier } from "./snippet-parser.js";

export const SVELTE_MARKUP: MarkupSyntax = { opener: "{", isRaw: ({ name }) => name === "script" || name === "style" };

const BLOCK_HEAD = /^\s*([#:/@])(else\s+if\b|[a-z]+)/;
const RUNES = /^\$(state|derived|effect|props|bindable|inspect|host)$/;
const CALLING_DIRECTIVES = /^(use|transition|in|out|animate)$/;
const MAX_SPLITS = 4;

export class SvelteReader extends ComponentReader {
  /** What the innermost `{#await}` waits for. */
  readonly #promises: Term[] = [];

  read(scripts: Script[], tokens: Token[]): Term {
    for (const { body } of scripts) for (const node of body) this.statements([this.#declaringReactively(node)]);
    this.markup(tokens);
    return this.exports.term;
  }

  /** `$cart` is the value of the store `cart`. */
  override expression(node: Maybe<Node>, expected?: Term): Term {
    const store = this.#storeIn(node);
    if (store) return super.expression(store).member("__stored");
    const called = node?.type === "CallExpression" && this.#storeIn(node.callee);
    return super.expression(called ? ({ ...node, callee: called } as Node) : node, expected);
  }

  #storeIn(node: Maybe<Node>): Node | undefined {
    if (node?.type !== "Identifier" || !/^\$[^$]/.test(node.name) || this.facts.declares(node.name)) return undefined;
    const name = node.name.slice(1);
    if (RUNES.test(node.name) && !this.facts.declares(name)) return undefined;
    this.facts.words.skip(node);
    return identifier(name, node.start + 1);
  }

  /** `$: total = sum(items)` declares `total`, unless the script has. */
  #declaringReactively(node: Node): Node {
    const statement = node.type === "LabeledStatement" && node.label.name === "$" ? node.body : undefined;
    const assignment = statement?.type === "ExpressionStatement" ? statement.expression : undefined;
    if (assignment?.type !== "AssignmentExpression" || assignment.operator !== "=") return node;
    const { left: id, right: init } = assignment;
    if (id.type !== "Identifier" || id.name.startsWith("$") || this.facts.declares(id.name)) return node;
    const span = { start: node.start, end: node.end };
    const declarations = [{ type: "VariableDeclarator", id, init, ...span }];
    return { type: "VariableDeclaration", kind: "let", declarations, ...span } as Node;
  }

  protected tag(tag: Tag): void {
    const isComponent = /^[A-Z]|\./.test(tag.name);
    if (isComponent) this.callComponent(tag);
    if (tag.name === "svelte:self") this.callComponent(tag, this.facts.module.term);
    this.plainTag(tag, isComponent);
    const isSlotValue = ({ name }: Attribute): boolean => name.startsWith("let:");
    for (const attribute of tag.attributes) if (!isSlotValue(attribute)) this.#attribute(attribute, tag);
    for (const { name, start, codes } of tag.attributes.filter(isSlotValue)) {
      this.bind(codes[0] ?? { start: start + "let:".length, end: start + name.length });
    }
  }

  #attribute({ name, start, codes }: Attribute, tag: Tag): void {
    const [, directive = "", argument = ""] = /^(\w+):([^|]*)/.exec(name) ?? [];
    const from = start + directive.length + 1;
    const named = (): Node | undefined => this.parse({ start: from, end: from + argument.length });
    if (CALLING_DIRECTIVES.test(directive)) this.handler(named());
    else if (codes.length === 0 && /^(bind|class|style):[\w$]+$/.test(name) && this.facts.declares(argument))
      this.expression(named());
    const isCalled = /^on(:|[a-z]+$)/.test(name) || (name === "this" && tag.name === "svelte:component");
    for (const code of codes) {
      if (isCalled) this.handler(this.parse(code));
      else this.code(code);
    }
  }

  protected override code(code: Code): void {
    const [head, sign, keyword = ""] = BLOCK_HEAD.exec(this.text.of(code)) ?? [];
    if (head === undefined) return void this.value(code);
    const rest = { start: code.start + head.length, end: code.end };
    this.facts.words.skip({ start: code.start, end: rest.start });
    if (sign === "/") {
      if (keyword === "await") this.#promises.pop();
      this.close("#");
    } else if (keyword === "each") this.#each(rest);
    else if (keyword === "await") this.#await(rest);
    else if (keyword === "snippet") this.#snippet(rest);
    else if (keyword === "const") this.#constant(rest);
    else if (keyword === "attach") this.handler(this.parse(rest));
    else {
      if (sign === ":") this.close("#");
      if (sign !== "@") this.open("#");
      if (keyword === "then") this.bind(rest, this.#promises.at(-1));
      else if (keyword === "catch") this.bind(rest);
      else this.value(rest);
    }
  }

  /** `items as item, index (key)` */
  #each(head: Span): void {
    // The list may hold an `as` of TypeScript's, and the pattern and the key hardly do.
    const as = [...this.text.of(head).matchAll(/\sas[\s{[]/g)].at(-1)?.index;
    const listEnd = as ?? /,\s*\w+\s*$/.exec(this.text.of(head))?.index ?? head.end - head.start;
    const list = this.value({ start: head.start, end: head.start + listEnd });
    this.open("#");
    const start = head.start + listEnd + (as === undefined ? 1 : " as".length);
    if (start >= head.end) return;
    const text = this.text.between(start, head.end);
    const parentheses = [...text.matchAll(/\(/g)].slice(0, MAX_SPLITS).map(({ index }) => index);
    const keyAt = parentheses.find((index) =>
      this.parser.attempt(() => this.parser.patterns(text.slice(0, index), start)),
    );
    this.bind({ start, end: start + (keyAt ?? text.length) }, as === undefined ? UNKNOWN : list.element());
    if (keyAt !== undefined) this.value({ start: start + keyAt, end: head.end });
  }

  /** `promise`, `promise then value` or `promise catch error` */
  #await(head: Span): void {
    const clause = /\s(then|catch)(?![\w$])/.exec(this.text.of(head));
    const end = clause ? head.start + clause.index : head.end;
    const result = awaited(this.value({ start: head.start, end }));
    this.#promises.push(result);
    this.open("#");
    if (clause) this.bind({ start: end + clause[0].length, end: head.end }, clause[1] === "then" ? result : UNKNOWN);
  }

  /** `row(item)` */
  #snippet(head: Span): void {
    const { facts } = this;
    const text = this.text.of(head);
    const snippet = Object.assign(facts.declare("function"), { parameters: [] });
    facts.bind(/[\w$]+/.exec(text)?.[0] ?? "", snippet.term, 0);
    this.open("#");
    if (text.includes(")"))
      this.bind({ start: head.start + text.indexOf("(") + 1, end: head.start + text.lastIndexOf(")") });
  }

  /** `name = value` */
  #constant(head: Span): void {
    const [node] = this.parser.statements(`let ${this.text.of(head)}`, head.start - "let ".length);
    for (const { id, init } of node?.type === "VariableDeclaration" ? node.declarations : []) {
      bindPattern(this, id, this.expression(init), { place: head });
    }
  }
}

import type { Node } from "oxc-parser";
import { MAX_NESTING, nestedTooDeeply } from "../../extraction/limits.js";
import { LexicalScope } from "../../facts/lexical-scope.js";
import { blank, type Maybe, type Span } from "../../facts/source-text.js";
import { Term, UNKNOWN } from "../../facts/terms.js";
import { recordCall } from "../typescript/expressions.js";
import { ScriptReader } from "../typescript/reader.js";
import { bindPattern } from "../typescript/variables.js";
import type { ComponentFacts } from "./component-facts.js";
import { type Code, namePosition, type Tag, type Token } from "./markup.js";
import { OpenElements } from "./markup-scanner.js";
import type { SnippetParser } from "./snippet-parser.js";

/** A component's script, with the tag that holds it unless it is Astro's front matter. */
export interface Script {
  tag: Tag | undefined;
  body: Node[];
}

export interface ComponentSource {
  facts: ComponentFacts;
  parser: SnippetParser;
  isJavaScript: boolean;
}

/** One pass over a component: what Vue, Svelte and Astro do alike. The file's module stands for the component. */
export abstract class ComponentReader extends ScriptReader {
  declare readonly facts: ComponentFacts;
  readonly parser: SnippetParser;
  /** The elements and blocks that are open, with the scope around each. */
  #open = new OpenElements<LexicalScope>();
  /** Markup inside an expression, by the position of the literal that stands in for it. */
  readonly #embedded = new Map<number, Token[]>();

  constructor({ facts, parser, isJavaScript }: ComponentSource) {
    super(facts, parser.comments, isJavaScript);
    this.parser = parser;
  }

  /** Reads the scripts and the template, and gives what the component shows to code that holds an instance of it. */
  abstract read(scripts: Script[], tokens: Token[]): Term;
  protected abstract tag(tag: Tag): void;

  protected code(code: Code): void {
    this.value(code);
  }

  override expression(node: Maybe<Node>, expected?: Term): Term {
    const tokens = node?.type === "Literal" ? this.#embedded.get(node.start) : undefined;
    if (!tokens) return super.expression(node, expected);
    this.markup(tokens);
    return UNKNOWN;
  }

  protected markup(tokens: Token[]): void {
    const { facts } = this;
    const outer = this.#open;
    this.#open = new OpenElements();
    facts.block(() => {
      for (const token of tokens) this.#token(token);
    });
    this.#open = outer;
  }

  #token(token: Token): void {
    const { facts } = this;
    this.current = -1;
    if (token.type === "tag") {
      this.open(token.name);
      this.tag(token);
      if (token.isClosed) this.close(token.name);
    } else if (token.type === "end-tag") {
      this.close(token.name);
      facts.words.skip(token);
    } else if (token.type === "code") this.code(token);
    else if (token.type === "error") facts.error(token.start, "a brace or a quote is not closed");
    else if (token.type === "comment") facts.words.comment(token);
    else facts.words.skip(token);
  }

  /** Starts an element or a block, with which the names that are bound in it end. */
  protected open(name: string): void {
    const { facts } = this;
    if (this.#open.depth > MAX_NESTING) throw nestedTooDeeply();
    this.#open.push(name, facts.scope);
    facts.scope = new LexicalScope("block", facts.scope.owner, facts.scope);
  }

  protected close(name: string): void {
    this.facts.scope = this.#open.close(name) ?? this.facts.scope;
  }

  protected parse(code: Span & Pick<Code, "embedded">): Node | undefined {
    let text = "";
    for (const { start, end, tokens } of code.embedded ?? []) {
      text += `${this.text.between(code.start + text.length, start)}0${blank(this.text.between(start + 1, end))}`;
      this.#embedded.set(start, tokens);
    }
    return this.parser.expression(text + this.text.between(code.start + text.length, code.end), code.start);
  }

  protected value(code: Span & Pick<Code, "embedded">): Term {
    return this.expression(this.parse(code));
  }

  /** A handler that is only named is called by its event. */
  protected handler(node: Node | undefined): void {
    if (node?.type === "Identifier" || node?.type === "MemberExpression") recordCall(this, node, []);
    else this.expression(node);
  }

  /** Declares the names in a list of patterns, the first of which takes `value`. */
  protected bind(patterns: Span, value: Term = UNKNOWN): void {
    const place = { start: patterns.start, end: patterns.start };
    for (const [index, pattern] of this.parser.patterns(this.text.of(patterns), patterns.start).entries()) {
      const annotation = "typeAnnotation" in pattern ? pattern.typeAnnotation : undefined;
      const inferred = index === 0 ? value : UNKNOWN;
      bindPattern(this, pattern, annotation ? this.type(annotation) : inferred, { place });
    }
  }

  /** A tag calls its component: `callee`, or else what its name means in the script. */
  protected callComponent(tag: Tag, callee?: Term): void {
    const position = namePosition(tag);
    const node = callee ? undefined : this.parser.attempt(() => this.parser.expression(tag.name, position));
    if (node) recordCall(this, node, []);
    else if (callee) this.facts.recordCall(new Term("call", "", [callee]), tag.name, position);
    this.facts.words.skip({ start: position, end: position + tag.name.length });
  }

  /** Accounts for the words of a tag that are only HTML. A component's attributes may be names in its script. */
  protected plainTag(tag: Tag, isComponent: boolean): void {
    const { words } = this.facts;
    if (!isComponent) words.skip({ start: tag.start, end: namePosition(tag) + tag.name.length });
    if (tag.name === "style" && tag.content) words.skip(tag.content);
    for (const { name, start, value, codes } of tag.attributes) {
      if (!isComponent && /^[@:]?[a-z-]+$/.test(name)) words.skip({ start, end: start + name.length });
      if (!value || codes.length > 0 || !/^[a-z](?!-)/.test(name)) continue;
      if (/^(class|style|d)$/.test(name)) words.skip(value);
      else words.string(value);
    }
  }
}

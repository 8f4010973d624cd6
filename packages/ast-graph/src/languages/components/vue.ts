import type { Node } from "oxc-parser";
import type { Maybe, Span } from "../../facts/source-text.js";
import { firstKnown, intersection, type Term, UNKNOWN } from "../../facts/terms.js";
import { ComponentReader, type Script } from "./component-reader.js";
import { GLOBAL_PROPERTIES } from "./global-registrations.js";
import { type Attribute, attributeOf, type MarkupSyntax, type Tag, type Token } from "./markup.js";
import { isNativeTag } from "./native-tags.js";
import { camelCase, directiveKey, pascalCase, tagKey } from "./tag-names.js";
import { declareProps, optionsIn, readOptions } from "./vue-options.js";

export const VUE_MARKUP: MarkupSyntax = {
  opener: "{{",
  isRaw(tag, depth, source) {
    if (depth > 0)
      return tag.name === "script" || tag.name === "style" || attributeOf(tag, "v-pre", source) !== undefined;
    return tag.name !== "template" || (attributeOf(tag, "lang", source) ?? "html") !== "html";
  },
};

const DIRECTIVE = /^(?:v-([\w-]+):?|([:.@#]))(?:\[(.*)\]|([^.]*))/;
const SHORTHANDS: Record<string, string> = { ":": "bind", ".": "bind", "@": "on", "#": "slot" };
const BUILT_IN_DIRECTIVES = /^(if|else|else-if|for|show|model|bind|on|slot|text|html|pre|once|memo|cloak)$/;
const SLOT_VALUES = /^(#|v-slot|slot-scope$)/;
const STYLE_BINDING = /\bv-bind\(\s*(?:'([^'\n]*)|"([^"\n]*)|([\w$.]+))/g;
const ENTITIES: Record<string, string> = {
  "&amp;&amp;": "&&",
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&lt;=": "<=",
  "&gt;=": ">=",
};

export class VueReader extends ComponentReader {
  /** Where the members of its instance come from: its options, its props. */
  readonly #parts: Term[] = [];
  #exposed: Term | undefined;

  read(scripts: Script[], tokens: Token[]): Term {
    const { facts } = this;
    const seesScript = scripts.some(({ tag }) => tag && this.#attribute(tag, "setup") !== undefined);
    for (const script of scripts) this.#script(script);
    const instance = intersection([...this.#parts, GLOBAL_PROPERTIES]);
    facts.template = { instance, seesScript };
    this.receiver = instance;
    facts.block(() => {
      facts.bind("$event", UNKNOWN, 0);
      this.markup(tokens);
    });
    facts.template = undefined;
    return this.#exposed ?? instance;
  }

  #script({ tag, body }: Script): void {
    const source = tag && this.#attribute(tag, "src");
    if (source) this.export("default", this.facts.import(source, ["default"], tag.start).member("default"));
    for (const node of body) {
      const options = node.type === "ExportDefaultDeclaration" ? optionsIn(node.declaration) : undefined;
      if (options) this.#parts.push(readOptions(this, options));
      else this.statements([node]);
      if (node.type !== "ImportDeclaration") continue;
      for (const each of node.specifiers) {
        const isType = node.importKind === "type" || ("importKind" in each && each.importKind === "type");
        if (isType) this.facts.forget(each.local.name);
      }
    }
  }

  /** What a script exports by default is a part of the component: its options, or its class. */
  override export(name: string, value: Term): void {
    if (name === "default" && value !== this.facts.module.term) this.#parts.push(firstKnown(value.call(), value));
    else super.export(name, value);
  }

  override expression(node: Maybe<Node>, expected?: Term): Term {
    const value = super.expression(node, expected);
    // A template sees through a ref.
    if (node?.type === "Identifier" && this.facts.template) return firstKnown(value.member("__unwrapped"), value);
    if (node?.type !== "CallExpression" || node.callee.type !== "Identifier") return value;
    const [argument] = node.arguments;
    if (node.callee.name === "defineExpose") this.#exposed = value;
    if (node.callee.name !== "defineProps") return value;
    const props = argument ? declareProps(this, argument, this.facts.declare("object")) : value;
    this.#parts.push(props);
    return props;
  }

  protected tag(tag: Tag): void {
    if (tag.content) this.#block(tag, tag.content);
    const loop = tag.attributes.find(({ name }) => name === "v-for");
    if (loop?.value) this.#loop(loop.value);
    const isComponent = !tag.content && !isNativeTag(tag.name);
    if (isComponent) this.callComponent(tag, tag.name.includes(".") ? undefined : this.#component(tag.name, tag.start));
    this.plainTag(tag, isComponent);
    const isSlot = ({ name }: Attribute): boolean => SLOT_VALUES.test(name);
    for (const attribute of tag.attributes)
      if (attribute !== loop && !isSlot(attribute)) this.#directive(attribute, tag);
    for (const { value } of tag.attributes.filter(isSlot)) if (value) this.bind(value);
  }

  #block(tag: Tag, content: Span): void {
    if (tag.name === "template" && this.#attribute(tag, "lang")) {
      this.facts.error(tag.start, `a template in ${this.#attribute(tag, "lang")} is not read`);
    }
    for (const match of tag.name === "style" ? this.text.of(content).matchAll(STYLE_BINDING) : []) {
      const end = content.start + match.index + match[0].length;
      this.value({ start: end - (match[1] ?? match[2] ?? match[3] ?? "").length, end });
    }
  }

  /** A tag means a name of the script, or else a component that is registered here or for the whole application. */
  #component(name: string, position: number): Term {
    return this.#registered([pascalCase(name), camelCase(name)], tagKey(name), position);
  }

  #registered(spellings: string[], key: string, position: number): Term {
    const { facts } = this;
    const declared = facts.template?.seesScript ? spellings.find((each) => facts.declares(each)) : undefined;
    const { template } = facts;
    facts.template = undefined;
    const term = facts.name(declared ?? key, position);
    facts.template = template;
    return term;
  }

  /** `(item, index) in items` */
  #loop(head: Span): void {
    const text = this.text.of(head);
    const keyword = /[\s)}\]](in|of)\s/.exec(text);
    if (!keyword) return this.facts.error(head.start, "v-for lacks its `in`");
    const list = this.value({ start: head.start + keyword.index + keyword[0].length, end: head.end });
    const names = text.slice(0, keyword.index + 1);
    const hasParentheses = names.trim().startsWith("(");
    const start = hasParentheses ? names.indexOf("(") + 1 : 0;
    const end = hasParentheses ? names.lastIndexOf(")") : names.length;
    this.bind({ start: head.start + start, end: head.start + end }, list.element());
  }

  #directive({ name, start, value }: Attribute, tag: Tag): void {
    const { facts } = this;
    const [isDirective, long, short = "", dynamic, argument = ""] = DIRECTIVE.exec(name) ?? [];
    if (!isDirective) {
      if (name === "ref" && value && facts.template?.seesScript && facts.declares(this.text.of(value)))
        this.value(value);
      return;
    }
    const directive = long ?? SHORTHANDS[short] ?? "";
    if (dynamic) this.value({ start: start + name.indexOf("[") + 1, end: start + name.lastIndexOf("]") });
    if (!BUILT_IN_DIRECTIVES.test(directive)) {
      const custom = this.#registered([camelCase(`v-${directive}`)], directiveKey(directive), start);
      facts.reference(custom, start, `v-${directive}`);
    }
    if (!value) {
      // `:user` is short for `:user="user"`.
      const position = start + name.indexOf(argument);
      if (directive === "bind" && argument) facts.reference(facts.name(camelCase(argument), position), position);
    } else if (directive === "on" && (argument || dynamic)) this.#listener(value);
    else if (argument === "is" && tag.name === "component") this.handler(this.parse(value));
    else this.value(value);
  }

  #listener(code: Span): void {
    const node = this.parser.attempt(() => this.parse(code));
    if (node) this.handler(node);
    else this.facts.block(() => this.statements(this.parser.statements(this.#unescaped(code), code.start)));
  }

  protected override parse(code: Span): Node | undefined {
    return this.parser.expression(this.#unescaped(code), code.start);
  }

  #unescaped(code: Span): string {
    return this.text
      .of(code)
      .replace(/&amp;&amp;|&amp;|&[lg]t;=?/g, (entity) => (ENTITIES[entity] ?? "").padEnd(entity.length));
  }

  #attribute(tag: Tag, name: string): string | undefined {
    return attributeOf(tag, name, this.text.content);
  }
}

import type { Span } from "../../facts/source-text.js";
import { library, type Term, UNKNOWN } from "../../facts/terms.js";
import { ComponentReader, type Script } from "./component-reader.js";
import { attributeOf, type MarkupSyntax, type Tag, type Token } from "./markup.js";

export const ASTRO_MARKUP: MarkupSyntax = {
  opener: "{",
  embedsMarkup: true,
  isRaw: (tag, _, source) => /^(script|style)$/.test(tag.name) || attributeOf(tag, "is:raw", source) !== undefined,
};

const FENCE = "---";

/** The script between the fences at a file's start. */
export function frontMatterOf(source: string): Span | undefined {
  const start = source.indexOf(FENCE) + FENCE.length;
  if (start < FENCE.length || source.slice(0, start - FENCE.length).trim() !== "") return undefined;
  const closing = /^[ \t]*---/m.exec(source.slice(start));
  return { start, end: closing ? start + closing.index : source.length };
}

export class AstroReader extends ComponentReader {
  read(scripts: Script[], tokens: Token[]): Term {
    const { facts } = this;
    const astro = Object.assign(facts.declare("object", "Astro"), { bases: [library("Astro")] });
    facts.declare("field", "props", astro).value = facts.name("Props", 0).instance();
    facts.declare("alias", "self", astro).value = facts.module.term;
    for (const { tag, body } of scripts) {
      // A script tag is a module of its own, which runs in the browser.
      if (tag) facts.block(() => this.statements(body));
      else this.statements(body);
    }
    this.markup(tokens);
    return UNKNOWN;
  }

  protected tag(tag: Tag): void {
    const isComponent = /^[A-Z]|\./.test(tag.name) && tag.name !== "Fragment";
    if (isComponent) this.callComponent(tag);
    this.plainTag(tag, isComponent);
    for (const { codes } of tag.attributes) for (const code of codes) this.value(code);
    const source = tag.name === "script" ? attributeOf(tag, "src", this.text.content) : undefined;
    if (source?.startsWith(".")) this.facts.import(source, [], tag.start);
  }
}

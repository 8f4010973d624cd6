import type { Span } from "../../facts/source-text.js";

/** A piece of script in markup, without its delimiters. */
export interface Code extends Span {
  type: "code";
  /** The markup that is written inside it, as Astro allows. */
  embedded?: (Span & { tokens: Token[] })[];
}

export interface Attribute {
  /** Empty for `{name}` and `{...spread}`. */
  name: string;
  start: number;
  /** What stands after `=`, without quotes. */
  value?: Span;
  /** The parts of it that are in braces. */
  codes: Code[];
}

/** An opening tag. */
export interface Tag extends Span {
  type: "tag";
  name: string;
  attributes: Attribute[];
  /** No closing tag is to come. */
  isClosed: boolean;
  /** The text of an element that holds no markup, such as a script. */
  content?: Span;
}

/** Markup is a flat list, so that a tag which is left open in mid-edit costs nothing after it. */
export type Token =
  Tag | Code | (Span & { type: "end-tag"; name: string }) | (Span & { type: "text" | "comment" | "error" });

export interface MarkupSyntax {
  /** What opens an expression in text. With single braces, attributes hold expressions too. */
  opener: "{" | "{{";
  /** Expressions may hold markup. */
  embedsMarkup?: true;
  /** Whether an element's content is no markup. `depth` is 0 outside every other element. */
  isRaw(tag: Tag, depth: number, source: string): boolean;
}

export function attributeOf(tag: Tag, name: string, source: string): string | undefined {
  const found = tag.attributes.find((attribute) => attribute.name === name);
  return found && (found.value ? source.slice(found.value.start, found.value.end) : "");
}

/** Where a tag's name is written. */
export const namePosition = (tag: Tag): number => tag.start + 1;

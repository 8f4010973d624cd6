import MarkdownIt from "markdown-it";

export type Heading = { kind: "heading"; text: string; level: number; isFirst: boolean };
/** A line of a paragraph. `depth` rises in lists and quotations. */
export type Line = { kind: "line"; text: string; depth: number };
/** A row in the body of a table of two columns. */
type Pair = { kind: "pair"; key: string; value: string };

const INLINE_RULES = ["inline", "linkify", "replacements", "smartquotes", "text_join"];
const markdown = new MarkdownIt({ html: true }).disable(INLINE_RULES);

/** The parts of a document that may state a field. Code and HTML are left out. */
export function* markdownBlocks(body: string): Generator<Heading | Line | Pair> {
  const tokens = markdown.parse(body.replace(/\p{Zs}/gu, " "), {});
  let cells: string[] = [];
  for (const [index, { type, content, level: depth }] of tokens.entries()) {
    if (type === "tr_close") {
      const [key = "", value = ""] = cells;
      if (cells.length === 2) yield { kind: "pair", key, value };
      cells = [];
    }
    const opener = tokens[index - 1];
    if (type !== "inline" || !opener) continue;
    if (opener.type === "heading_open") {
      yield { kind: "heading", text: content, level: Number(opener.tag.slice(1)), isFirst: index === 1 };
    } else if (opener.type === "td_open") cells.push(content);
    else if (opener.type !== "th_open") {
      for (const line of content.split("\n")) yield { kind: "line", text: line.trim(), depth };
    }
  }
}

import MarkdownIt from "markdown-it";

export interface Section {
  level: number;
  title: string;
  /** Indexes into `lines`: the heading, the line after it, and the next heading that is not deeper. */
  line: number;
  start: number;
  end: number;
  parent?: Section;
}

/** The structure that Markdown, reStructuredText and AsciiDoc have in common. */
export interface Document {
  path: string;
  /** The lines as they are in the file. */
  written: string[];
  /** The lines without comments and trailing spaces. */
  lines: string[];
  sections: Section[];
  /** Lines of code and comments, whose text is an example and not a statement. */
  quoted: Set<number>;
  /** The lines of the front matter, without its rules. */
  frontMatter: string[];
}

type Heading = Omit<Section, "end">;

const markdown = new MarkdownIt({ html: false });
markdown.core.ruler.enableOnly(["block"]);

/** A no-break space, and the separators at which `.` in a pattern would stop short of the line's end. */
const ODD_SPACES = /[\u00a0\u2028\u2029]/g;
const RULE = /^([=\-~^"'`#*+])\1{2,}$/;

export function outlineDocument(path: string, text: string): Document {
  const written = text.split("\n");
  const lines = written.map((line) => line.replace(ODD_SPACES, " ").trimEnd());
  const quoted = new Set<number>();
  const sections = readHeadings(path, lines, quoted).map((heading) => ({ ...heading, end: lines.length }));
  const open: Section[] = [];
  for (const section of sections) {
    while ((open.at(-1)?.level ?? 0) >= section.level) (open.pop() as Section).end = section.line;
    section.parent = open.at(-1);
    open.push(section);
  }
  return {
    path,
    written,
    lines,
    sections,
    quoted,
    frontMatter: lines.slice(0, frontMatterEnd(lines)).filter((line) => line !== "---"),
  };
}

/** Lines `start` to `end` as they are in the file, and the number of the first. */
export function excerpt({ written }: Document, start: number, end: number): { text: string; text_line: number } {
  return { text: written.slice(start, end).join("\n"), text_line: start + 1 };
}

function readHeadings(path: string, lines: string[], quoted: Set<number>): Heading[] {
  if (/\.rst$/i.test(path)) return rstHeadings(lines, quoted);
  return /\.a(?:scii)?doc$/i.test(path) ? asciidocHeadings(lines, quoted) : markdownHeadings(lines, quoted);
}

/** The index of the first line after the front matter; 0 if there is none. */
function frontMatterEnd(lines: string[]): number {
  const opening = lines.findIndex((line) => line !== "");
  const opens = lines[opening] === "---" && /^(?:[\w-]+:|# )/.test(lines[opening + 1] ?? "");
  return opens ? lines.indexOf("---", opening + 1) + 1 : 0;
}

function markdownHeadings(lines: string[], quoted: Set<number>): Heading[] {
  // Front matter would read as a heading. Its `key: value` lines stay in `lines`, as fields like any other.
  const bodyStart = frontMatterEnd(lines);
  const body = lines.map((line, index) => (index < bodyStart ? "" : line));
  const tokens = markdown.parse(body.join("\n"), {});
  for (const { type, map } of tokens) {
    if (map && (type === "fence" || type === "code_block")) for (let at = map[0]; at < map[1]; at++) quoted.add(at);
  }
  let inComment = false;
  for (const [index, line] of lines.entries()) {
    if (quoted.has(index) && !inComment) continue;
    inComment ||= /^\s*<!--/.test(line);
    if (!inComment) continue;
    quoted.add(index);
    lines[index] = "";
    if (line.includes("-->")) inComment = false;
  }
  return tokens.flatMap(({ type, map, tag, markup }, index) => {
    if (type !== "heading_open" || !map || quoted.has(map[0])) return [];
    const title = tokens[index + 1]?.content ?? "";
    // A rule typed straight under a field separates entries; it does not make the field a heading.
    if (markup === "-" && /\n|^\*\*|^Status:/.test(title)) return [];
    return [{ level: Number(tag.slice(1)), title, line: map[0], start: map[1] }];
  });
}

function rstHeadings(lines: string[], quoted: Set<number>): Heading[] {
  const headings: Heading[] = [];
  const styles: string[] = [];
  let inLiteral = false;
  for (const [index, line] of lines.entries()) {
    inLiteral &&= !/^\S/.test(line);
    if (inLiteral || /^\.\. /.test(line)) quoted.add(index);
    inLiteral ||= /^\.\. |^\S.*::$/.test(line);
    const rule = lines[index + 1] ?? "";
    const hasOverline = lines[index - 1] === rule;
    if (!RULE.test(rule) || RULE.test(line) || !(hasOverline ? /\S/ : /^\S/).test(line)) continue;
    const style = `${rule[0]}${hasOverline}`;
    if (!styles.includes(style)) styles.push(style);
    headings.push({ level: styles.indexOf(style) + 1, title: line.trim(), line: index, start: index + 2 });
    if (hasOverline) lines[index - 1] = "";
  }
  return headings;
}

function asciidocHeadings(lines: string[], quoted: Set<number>): Heading[] {
  const headings: Heading[] = [];
  let fence: string | undefined;
  for (const [index, line] of lines.entries()) {
    const delimiter = /^(?:-{4,}$|\.{4,}$|\/{4,}$|```)/.exec(line)?.[0];
    if (fence || delimiter || line.startsWith("//")) quoted.add(index);
    if (delimiter && (fence === undefined || fence === delimiter)) fence = fence ? undefined : delimiter;
    const [, marks, title] = /^(={1,6}|#{1,6}) +(.+)/.exec(line) ?? [];
    if (!marks || !title || quoted.has(index)) continue;
    headings.push({ level: marks.length, title, line: index, start: index + 1 });
  }
  return headings;
}

/** Text without its emphasis, code marks and link targets. */
export function plainText(text: string): string {
  return text
    .replace(/(?<!\\)\[([^[\]]*)\]\([^()]*\)/g, "$1")
    .replace(/<!--.{0,200}?-->|\\([!-/:-@[-`{-~])|\*\*|`/g, "$1")
    .trim();
}

/** The cells of a table row, or undefined for any other line. */
export function tableCells(line: string): string[] | undefined {
  const row = /^\s*\|(.*?)\|?$/.exec(line)?.[1];
  return row?.split(/(?<!\\)\|/).map((cell) => cell.trim());
}

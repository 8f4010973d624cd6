/** The YAML of one `rules` block. */
export interface Block {
  yaml: string;
  /** How many lines of the text come before the YAML's first. */
  offset: number;
  isClosed: boolean;
}

/** A fence may stand in a list or a quotation. */
const FENCE = /^([\s>]*(?:[-*+] +|\d{1,9}[.)] +)?)(`{3,}|~{3,})([^`]*)$/;
const RULES_LABEL = /^\s*(?:ya?ml[ \t]+)?rules(?:\s|$)/i;
const RST_DIRECTIVE = /^(\s*)\.\. (?:code|code-block|sourcecode):: rules\s*$/;
const LONGEST_FENCE = 4;
const ASCIIDOC_LABEL = /^\[(?:source)?, ?rules\]\s*$/;
const ASCIIDOC_FENCE = /^-{4,}\s*$/;

/** The `rules` blocks of a record. One inside another fence or in a comment is an example, and is passed over. */
export function findBlocks(text: string): Block[] {
  if (!/rules/i.test(text)) return [];
  // Word processors put a no-break space where YAML needs a plain one.
  const lines = text.replaceAll("\u00a0", " ").split("\n");
  const firstAfter = (start: number, test: (line: string) => boolean): number => {
    let index = start + 1;
    while (index < lines.length && !test(lines[index] as string)) index++;
    return index;
  };
  const blocks: Block[] = [];
  const add = (offset: number, end: number, isClosed: boolean, margin = /^/): void => {
    const own = lines.slice(offset, end).map((line) => line.replace(margin, ""));
    blocks.push({ yaml: own.join("\n"), offset, isClosed });
  };

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as string;
    const [, before = "", fence, label = ""] = FENCE.exec(line) ?? [];
    const directiveIndent = RST_DIRECTIVE.exec(line)?.[1];
    // In reStructuredText, a row of tildes or backticks underlines a title.
    if (fence !== undefined && !(label.trim() === "" && underlines(fence, lines[index - 1]))) {
      const end = firstAfter(index, (each) => closes(fence, each));
      const margin = new RegExp(`^[\\s>]{0,${before.length}}`);
      if (RULES_LABEL.test(label)) add(index + 1, end, end < lines.length, margin);
      index = end;
    } else if (directiveIndent !== undefined) {
      const end = firstAfter(index, (each) => each.trim() !== "" && each.search(/\S/) <= directiveIndent.length);
      add(index + 1, end, true);
      index = end - 1;
    } else if (ASCIIDOC_LABEL.test(line) && ASCIIDOC_FENCE.test(lines[index + 1] ?? "")) {
      const end = firstAfter(index + 1, (each) => ASCIIDOC_FENCE.test(each));
      add(index + 2, end, end < lines.length);
      index = end;
    } else if (/^\s*<!--/.test(line)) {
      index = firstAfter(index - 1, (each) => each.includes("-->"));
    }
  }
  return blocks;
}

function closes(fence: string, line: string): boolean {
  const [, , marks = "", label = ""] = FENCE.exec(line) ?? [];
  return marks.startsWith(fence) && label.trim() === "";
}

function underlines(marks: string, above = ""): boolean {
  const title = above.trim();
  return title !== "" && (marks.length === title.length || marks.length > Math.max(title.length, LONGEST_FENCE));
}

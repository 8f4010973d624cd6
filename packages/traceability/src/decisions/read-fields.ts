import { getOrInsert } from "@worklore/kernel";
import { type Document, plainText, type Section, tableCells } from "../documents/outline-document.js";

const LABELS = {
  status: /^(?:status|state)$/,
  date: /^(?:date|decided(?: on)?)$/,
  ticket: /^(?:tickets?|issue)$/,
  affects: /^(?:affects|affected(?: code| files| symbols| components)?|applies to)$/,
  context: /^(?:context(?: and problem statement)?|problem(?: statement)?|background|motivation|decision drivers)$/,
  decision: /^(?:decisions?(?: outcome)?|ruling|proposal|resolution|choice|chosen)$/,
  rationale: /^(?:(?:design |decision )?rationale|reasons?|reasoning|why|justification)$/,
  alternatives: /^(?:(?:considered |rejected |other )?(?:alternatives?|options)(?: considered| rejected)?|rejected)$/,
  trade_offs: /^(?:trade[- ]?offs?|consequences|implications)$/,
  links: /^(?:links|related(?: decisions)?|more information)$/,
  supersedes: /^(?:(?:partly |partially )?super[sc]edes(?: in part)?|replaces|reverts)$/,
  superseded_by: /^(?:(?:partly |partially )?super[sc]e+ded(?: in part)?|replaced|reverted)[ _-]by$/,
} as const;

type FieldName = keyof typeof LABELS;
export type Fields = Partial<Record<FieldName, string>>;

const FIELD_NAMES = Object.keys(LABELS) as FieldName[];
const METADATA: FieldName[] = ["status", "date", "ticket"];
const BOLD_LABEL =
  /^(\s*)(?:[-*+] +)?(?:\*\*|__|\*)([^*_:]{2,40})(?::(?:\*\*|__|\*)|(?:\*\*|__|\*) ?(?::|[—–]|$))\s*(.*)/;
const BARE_LABEL = /^(\s*)(?:[-*+] +)?:?([A-Za-z][A-Za-z _-]{1,39})::?(?:\s+(.*)|$)/;

export function fieldName(label: string): FieldName | undefined {
  const words = plainText(label)
    .toLowerCase()
    .replace(/^[^a-z]+|\(.*|:$/g, "")
    .trim();
  return FIELD_NAMES.find((name) => LABELS[name].test(words));
}

interface Label {
  name: FieldName | undefined;
  text: string;
  indent: number;
  value: string;
}

/** The label that starts a line: `**Status**: x`, `- Status: x`, `:status: x` or `| Status | x |`. */
export function readLabel(line: string): Label | undefined {
  const [first = "", second] = tableCells(line) ?? [];
  const bold = BOLD_LABEL.exec(line);
  const [, indent = "", text = first, value = second ?? ""] = bold ?? BARE_LABEL.exec(line) ?? [];
  const name = text === "" ? undefined : fieldName(text);
  return name || bold ? { name, text, indent: indent.length, value } : undefined;
}

/** The fields of lines `start` to `end`, given by labels or by the headings in `sections`, and the text outside them. */
export function readFields(
  { lines, quoted }: Document,
  { start, end }: { start: number; end: number },
  sections: Section[],
): { fields: Fields; prose: string } {
  const values = new Map<FieldName, string[]>();
  const prose: string[] = [];
  const headings = new Map(sections.map((section) => [section.line, section]));
  const enclosing: { name: FieldName; end: number }[] = [];
  let labelled: { lines: string[]; indent: number; isShort: boolean } | undefined;
  const open = (name: FieldName): string[] => getOrInsert(values, name, () => []);

  for (let index = start; index < end; index++) {
    const line = lines[index] as string;
    if (line === "" && lines[index - 1] === "") continue;
    while ((enclosing.at(-1)?.end ?? end) <= index) enclosing.pop();
    const within = enclosing.at(-1)?.name;
    const heading = headings.get(index);
    if (heading) {
      labelled = undefined;
      index = heading.start - 1;
      const inline = readLabel(heading.title);
      const name = fieldName(heading.title) ?? inline?.name;
      if (name) enclosing.push({ name, end: heading.end });
      if (name) append(open(name), inline?.value ?? "");
      else if (within) append(open(within), heading.title);
      continue;
    }
    const isQuoted = quoted.has(index);
    if (isQuoted && (/^\s*\.\. /.test(line) || (within && METADATA.includes(within)))) continue;
    const label = isQuoted ? undefined : readLabel(line);
    // Under "Options", a line that starts with "Status:" speaks of an option, not of the record.
    const isOwn = !(label?.name && METADATA.includes(label.name) && within && !METADATA.includes(within));
    const isNested = labelled !== undefined && label !== undefined && label.indent > labelled.indent;
    if (label?.name && isOwn && !isNested && within !== "alternatives") {
      const isRelation = label.name.startsWith("supersede");
      const isRepeat = METADATA.includes(label.name) && values.get(label.name)?.some(Boolean);
      const isShort = isRelation || METADATA.includes(label.name) || label.name === "affects";
      labelled = { lines: isRepeat ? [] : open(label.name), indent: label.indent, isShort };
      append(labelled.lines, isRelation ? `${label.text} ${label.value}` : label.value);
      continue;
    }
    if (labelled && !isQuoted && endsValue(labelled, line, isNested ? undefined : label)) labelled = undefined;
    if (isQuoted || !/^[-*_=]{3,}$/.test(line)) append(labelled?.lines ?? (within ? open(within) : prose), line);
  }
  const fields = Object.fromEntries([...values].map(([name, text]) => [name, tidy(text)]));
  return { fields, prose: tidy(prose) };
}

/** Blank lines in a row are kept as one. */
function append(lines: string[], line: string): void {
  if (line !== "" || lines.at(-1) !== "") lines.push(line);
}

function endsValue(value: { lines: string[]; isShort: boolean }, line: string, label: Label | undefined): boolean {
  if (/^[-*_]{3,}$/.test(line)) return true;
  const hasText = value.lines.some(Boolean);
  // A list of bold options may follow its label unindented.
  if (label) return !/^\s*[-*+] /.test(line) || value.lines[0] !== "";
  const startsAnother = /^(?:[-*+] +)?[\w -]+:(?: |$)/.test(line) && value.lines[0] !== "";
  return value.isShort && hasText && (line === "" || startsAnother);
}

function tidy(lines: string[]): string {
  const unindented = lines.map((line) => line.replace(/^ {1,2}/, ""));
  return unindented.join("\n").trim();
}

import { getOrInsert } from "@worklore/kernel";
import { type Document, type Section, tableCells } from "../documents/outline-document.js";
import { type FieldName, fieldName } from "./field-names.js";

export type Fields = Partial<Record<FieldName, string>>;

const METADATA: FieldName[] = ["status", "date", "ticket"];
const OPTION_LISTS: FieldName[] = ["options", "option_details", "alternatives", "rejected"];
const OPTION_HEADING = /^[\W\d]*(?:option|alternative) #?(?:\d+|[a-z])\b/i;
/** A block of rules is data for the checks, and no part of what the record says in words. */
const RULES_OPENING = /^\s*(?:```+|~~~+) ?rules\b/;
const RULES_LABEL = /^(?:[-*+] )?\*\*Rules(?:\*\*:|:\*\*)$/;
const FENCE = /^\s*(?:```|~~~)/;
const BULLET_WIDTH = 2;
const BOLD_LABEL =
  /^(\s*)(?:[-*+>] +)?(?:\*\*|__|\*)([^*_:：]{2,40})(?:[:：](?:\*\*|__|\*)|(?:\*\*|__|\*) ?(?:[:：]|[—–]|$))\s*(.*)/;
const BARE_LABEL = /^(\s*)(?:[-*+>] +)?:?(\p{L}[\p{L} _-]{1,39})(?:::?(?:\s+|$)|：\s*)(.*)/u;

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
  const enclosing: { name: FieldName; line: number; end: number }[] = [];
  let labelled: { lines: string[]; indent: number; isShort: boolean } | undefined;
  const open = (name: FieldName): string[] => getOrInsert(values, name, () => []);

  for (let index = start; index < end; index++) {
    const line = lines[index] as string;
    if (RULES_OPENING.test(line)) {
      do index++;
      while (index < end && !FENCE.test(lines[index] as string));
      continue;
    }
    if (RULES_LABEL.test(line)) continue;
    if (line === "" && lines[index - 1] === "") continue;
    while ((enclosing.at(-1)?.end ?? end) <= index) enclosing.pop();
    const within = enclosing.at(-1)?.name;
    const heading = headings.get(index);
    if (heading) {
      labelled = undefined;
      index = heading.start - 1;
      const inline = readLabel(heading.title);
      const isOption = OPTION_HEADING.test(heading.title) && (within === undefined || within === "context");
      // Under an option, "Consequences" are that option's.
      const isOfOption = listsOptions(within) && heading.parent?.line !== enclosing.at(-1)?.line;
      const named = isOfOption ? undefined : (fieldName(heading.title) ?? inline?.name);
      const name = named ?? (isOption ? "option_details" : undefined);
      if (name) enclosing.push({ name, line: isOption ? -1 : heading.line, end: heading.end });
      const field = name ?? within;
      const marks = listsOptions(field) ? `${"#".repeat(heading.level)} ` : "";
      if (field) append(open(field), named ? (inline?.value ?? "") : marks + heading.title);
      continue;
    }
    const isQuoted = quoted.has(index);
    if (isQuoted && (/^\s*\.\. /.test(line) || (within && METADATA.includes(within)))) continue;
    const label = isQuoted ? undefined : readLabel(line);
    // Under "Options", a line that starts with "Status:" speaks of an option, not of the record.
    const isOwn = !(label?.name && METADATA.includes(label.name) && within && !METADATA.includes(within));
    const isNested = labelled !== undefined && label !== undefined && label.indent > labelled.indent;
    // Under "Decision", the words "Chosen option:" tell the choice from the sentences around it.
    const isChoice = label?.name === "decision" && within === "decision" && labelled === undefined;
    if (label?.name && isOwn && !isNested && !isChoice && !listsOptions(within)) {
      const isRelation = label.name.startsWith("supersede");
      const isRepeat = METADATA.includes(label.name) && values.get(label.name)?.some(Boolean);
      const isShort = isRelation || METADATA.includes(label.name) || label.name === "affects";
      labelled = { lines: isRepeat ? [] : open(label.name), indent: label.indent, isShort };
      append(labelled.lines, isRelation ? `${label.text} ${label.value}` : label.value);
      continue;
    }
    if (labelled && !isQuoted && endsValue(labelled, line, isNested ? undefined : label)) labelled = undefined;
    if (!isQuoted && /^[-*_=]{3,}$/.test(line)) continue;
    if (labelled) append(labelled.lines, unindent(line, labelled.indent + BULLET_WIDTH));
    else append(within ? open(within) : prose, line);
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

function listsOptions(name: FieldName | undefined): boolean {
  return name !== undefined && OPTION_LISTS.includes(name);
}

function unindent(line: string, most: number): string {
  return line.slice(Math.min(most, Math.max(0, line.search(/\S/))));
}

/** Only the indentation that all lines share is taken away. */
function tidy(lines: string[]): string {
  const indents = lines.filter(Boolean).map((line) => line.search(/\S/));
  const shared = indents.reduce((least, indent) => Math.min(least, indent), Number.POSITIVE_INFINITY);
  const text = lines.map((line) => unindent(line, shared)).join("\n");
  return text.replace(/^\n+/, "").trimEnd();
}

import { plainText, tableCells } from "../documents/outline-document.js";
import { withoutUrls } from "./code-names.js";
import { isPartOfRecord } from "./field-names.js";
import { sentencesOf } from "./refusals.js";

/** One item of a list of options. */
export interface ListedOption {
  /** What names it, with its markup. */
  phrase: string;
  /** All of the item, with its reasons. */
  text: string;
  /** The number or letter that the record may call it by. */
  label: string;
  /** What the item says of itself, as in "Redis (rejected)". */
  mark: "chosen" | "rejected" | undefined;
}

const MAX_OPTIONS = 40;
const MAX_ITEM_LENGTH = 600;
const HEADING = /^(#{1,6}) (.*)/;
const ITEM = /^(?:[-*+]|\(?(?:\d{1,2}|[a-z])[.)]) +/;
const BOLD_START = /^\*\*(.{1,200}?)\*\*/;
/** Some editors write a space as an entity, or leave one of no width. */
const SPACES = /(?:\s|&#x20;|&nbsp;|\u200b)+/g;
/** In "**Linting:** [Flake8](…)" the option is the link. */
const TOPIC_BEFORE_LINK =
  /^\*\*[^*]{1,60}(?::\*\*|\*\*:) (?=\[(?![Dd]oc|[Ll]ink|[Hh]ere|[Ww]ebsite|[Hh]omepage)[\w.-]+\]\(http)/;
/** No reason starts inside code, a link, a quotation or an abbreviation. */
const UNBROKEN = /`[^`]*`|\[[^[\]]*\]\([^()]*\)|"[^"]*"|\b(?:e\.g|i\.e|vs|[A-Z]\.[A-Z])\./g;
const LABEL =
  /^\W{0,4}(?:(?:option|alternative|approach|solution|compromise) #?(\d{1,2}|[a-z])\b|(\d{1,2}|[a-z])[.)] )[\s:.)*—–-]*/i;
const REASON =
  /(?:[:;.]|,? (?:because|which|but|since|as it|so that|would|was|were|car|parce))(?: |$)| [—–-]{1,2} | [=-]> |—| \(/;
const MARKED_CHOSEN =
  /✅|[([—–:-] ?\**(?:chosen|selected|accepted|adopted|recommended|preferred)\**(?: option)?(?:[)\].]|$)/i;
const MARKED_REJECTED = /❌|[([—–:-] ?\**(?:rejected|discarded|not chosen)\b/i;
const NO_OPTION =
  /^(?:none|n\/a|tbd|do nothing|(?:the )?status quo|pros?|cons?|good|bad|neutral|(?:dis)?advantages|comparison|how to|where to|when \w+ing)\b/i;

/** The options in a field, whether it gives them as a list, headings, a table, or paragraphs that start in bold. */
export function listOptions(field: string): ListedOption[] {
  const options = itemsOf(field).slice(0, MAX_OPTIONS).map(readItem);
  return options.filter(({ phrase }) => /\p{L}/u.test(phrase) && !NO_OPTION.test(plainText(phrase)));
}

/** The list under each heading of a field, for a record that settles several questions. */
export function listOptionsByTopic(field: string): ListedOption[][] {
  const lines = field.split("\n");
  const headings = headingsIn(lines);
  return headings
    .slice(0, MAX_OPTIONS)
    .map(({ at }, index) =>
      lines
        .slice(at + 1, headings[index + 1]?.at)
        .join("\n")
        .trim(),
    )
    .flatMap((section) => (ITEM.test(section) ? [listOptions(section)] : []));
}

function headingsIn(lines: string[]): { level: number; title: string; at: number }[] {
  return lines.flatMap((line, at) => {
    const [, marks, title] = HEADING.exec(line) ?? [];
    return marks && title && !isPartOfRecord(title) ? [{ level: marks.length, title, at }] : [];
  });
}

function itemsOf(field: string): string[] {
  const lines = field.split("\n");
  const headings = headingsIn(lines);
  const opening = lines.slice(0, headings[0]?.at);
  const bold = opening.filter((line) => BOLD_START.test(line) && !isPartOfRecord(BOLD_START.exec(line)?.[1] ?? ""));
  const items = opening
    .join("\n")
    .split(/\n\n|\n(?=[ \t]{0,20}(?:[-*+]|\d{1,2}[.)]) )/)
    .filter((item) => ITEM.test(item));
  const rows = opening.flatMap((line) => tableCells(line)?.slice(0, 1) ?? []).slice(2);
  const top = headings.reduce((least, { level }) => Math.min(least, level), Number.POSITIVE_INFINITY);
  const titles = headings.filter(({ level }) => level === top).map(({ title }) => title);
  const startsInBold = opening.indexOf(bold[0] ?? "") < opening.findIndex((line) => ITEM.test(line));
  const sentences = sentencesOf(field);
  // A paragraph that discusses options does not say where each begins and ends.
  const brief = sentences.length <= 2 && field.length <= MAX_ITEM_LENGTH ? (sentences[0]?.split("; ") ?? []) : [];
  return [startsInBold ? bold : [], items, titles, bold, rows, brief].find((found) => found.length > 0) ?? [];
}

function readItem(item: string, position: number): ListedOption {
  const line = item.slice(0, MAX_ITEM_LENGTH).replace(ITEM, "").replace(SPACES, " ").trim();
  const [prefix = "", named, numbered] = LABEL.exec(line) ?? [];
  const text = line.slice(prefix.length).replace(TOPIC_BEFORE_LINK, "");
  const outsideCode = text.replace(UNBROKEN, (code) => "x".repeat(code.length));
  const end = outsideCode.search(REASON);
  // "An ORM (Sequelize)" names its option in the brackets, where others give a reason.
  const aside = /^ \([^() ]+(?:,? [^() ]+)?\)/.exec(text.slice(end))?.[0] ?? "";
  const isAsideAName = end > 0 && /[A-Z`]/.test(aside) && !MARKED_CHOSEN.test(aside) && !MARKED_REJECTED.test(aside);
  const phrase = BOLD_START.exec(text)?.[1] ?? text.slice(0, end < 0 ? undefined : end) + (isAsideAName ? aside : "");
  const label = (named ?? numbered ?? String(position + 1)).toLowerCase();
  return { phrase: phrase.replace(/\*\*|[✅❌]|[:.]$/gu, "").trim(), text, label, mark: markOf(withoutUrls(line)) };
}

function markOf(line: string): ListedOption["mark"] {
  if (MARKED_REJECTED.test(line)) return "rejected";
  return MARKED_CHOSEN.test(line) ? "chosen" : undefined;
}

import { createHash } from "node:crypto";
import { oneLine } from "@worklore/kernel";
import type { RulingRow } from "../store/tables.js";
import { day } from "../text/wording.js";

export const DEFAULT_REGISTER = "DECISIONS.md";
/** Also given to `git grep -E`, so it must use only what both understand. */
export const ENTRY_HEADING = /^#{1,6} .{0,20}DR-/m;
export const MARK_START = "<!-- worklore ";
const MARK_DIGITS = 8;

export interface Ruling {
  title: string;
  rationale: string;
  alternatives: string[];
  affects: string[];
  supersedes: string[];
  ticket: string | null;
  /** The YAML of its `rules` block. */
  rules?: string;
}

export function rulingId(number: number): string {
  return `DR-${String(number).padStart(3, "0")}`;
}

export function rulingOf(row: Pick<RulingRow, "ruling">): Ruling {
  return JSON.parse(row.ruling) as Ruling;
}

export function headingOf(row: RulingRow): string {
  return `## ${row.id}: ${outsideCode(rulingOf(row).title, /[\\*[\]<]|(?<!\w)_|_(?!\w)|#$/g)}`;
}

/** A comment that tells an entry that was reworded from another that has taken its id. */
export function markOf(row: RulingRow): string {
  const { title, rationale } = rulingOf(row);
  const hash = createHash("sha256").update(`${title}\n${rationale}`).digest("hex");
  return `${MARK_START}${hash.slice(0, MARK_DIGITS)} -->`;
}

/** A ruling as an entry of the register. Nothing in its texts can start another entry or field. */
export function renderRuling(row: RulingRow): string {
  const { rationale, alternatives, affects, supersedes, ticket, rules } = rulingOf(row);
  const rationaleLines = rationale.split(/\r\n?|\n/).map(asText);
  const fields = {
    Status: "accepted",
    Date: day(row.created_at),
    Ticket: ticket ?? "",
    Affects: affects.map((each) => `\`${each.replaceAll("`", "")}\``).join(", "),
    Supersedes: supersedes.map((id) => (/^D[DR]-/.test(id) ? id : `[${id}](${id}.md)`)).join(", "),
    Rationale: rationaleLines.join("\n  ").replace(/(?<! ) +$/gm, ""),
    Alternatives: alternatives.map((each) => `\n  - ${asText(oneLine(each))}`).join(""),
    Rules: rules === undefined ? "" : `\n${rulesBlock(rules).replace(/^(?=.)/gm, "  ")}`,
  };
  const lines = Object.entries(fields)
    .filter(([, value]) => value !== "")
    .map(([label, value]) => `- **${label}**:${value.startsWith("\n") ? "" : " "}${value}`);
  return `${headingOf(row)}\n\n${lines.join("\n")}\n\n${markOf(row)}\n`;
}

/** Its fence is longer than any row of backticks inside it. */
function rulesBlock(yaml: string): string {
  const longest = (yaml.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}rules\n${yaml}\n${fence}`;
}

function asText(line: string): string {
  const opensBlock = /^(\s*(?:(?:[-*+>]|\d+[.)])\s+){0,9})(#|```|~~~|[-=*_]+\s*$|>|\|)/;
  return outsideCode(line, /<(?=[!?/A-Za-z])|!(?=\[)/g).replace(opensBlock, "$1\\$2");
}

function outsideCode(text: string, special: RegExp): string {
  return text
    .split(/((?<![`\\])`[^`]+`(?!`))/)
    .map((part, index) => (index % 2 ? part : part.replace(special, "\\$&")))
    .join("");
}

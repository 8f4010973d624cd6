import { codeSpans, codeWords, withoutUrls } from "./code-names.js";
import type { Option } from "./decision.js";

const MAX_MENTIONS = 40;
const FENCED_BLOCK = /^[ \t]*(?:```|~~~).*/m;
const PLACEHOLDER =
  /(?:^|[^a-z])(?:foo|bar|baz|x{3,}|n{3,})(?![a-z])|Foo|^(?:[Mm]y|[Ss]ome|[Yy]our|[Ee]xample)[A-Z_-]|path\/to\//;
/** What follows these is an illustration or was set aside, and is not what the record is about. */
const EXAMPLE =
  /\b(?:e\.g\.|for (?:example|instance)|similar to|analogous to|unlike|not using)[,:]? (?:`[^`\n]{1,200}`|[^`.()\n]){0,200}/gi;

/** The code that a record's title and reasons name, other than placeholders, examples and what it turned down. */
export function readMentions(title: string, reasons: string, options: Option[]): string[] {
  const prose = reasons.split(FENCED_BLOCK).filter((_, index) => index % 2 === 0);
  const spans = codeSpans([title, ...prose].join("\n").replace(EXAMPLE, ""));
  const namesOf = (isRejected: boolean): string[] =>
    options.filter(({ verdict }) => (verdict === "rejected") === isRejected).flatMap(({ names }) => names);
  const [kept, rejected] = [new Set(namesOf(false)), new Set(namesOf(true))];
  return [...new Set([...codeWords(withoutUrls(title)), ...spans])]
    .filter((name) => !PLACEHOLDER.test(name) && (kept.has(name) || !rejected.has(name)))
    .slice(0, MAX_MENTIONS);
}

import { PatternTimer } from "@worklore/kernel";

const ISSUED = "wl-[0-9a-hjkmnp-tv-z]{9}";
const NUMBERED = String.raw`\d{1,7}(?:[a-z]\d{0,2})?`;
const PADDED = String.raw`(?!0000)0\d{3}(?:[a-z]\d{0,2})?`;
const KEYED = String.raw`[A-Z][A-Z0-9]{1,15}-\d{1,7}(?:\.\d+)*`;
const END = String.raw`(?![\p{L}\d]|[.,:/]\d)`;

// Standards, algorithms, licences, requirements and decisions are numbered the way that tracker keys are.
const NOT_A_TRACKER =
  "ADR|DR|DD|REQ|FR|NFR|AC|SC|UTF|UCS|SHA|MD|CRC|AES|RSA|ISO|IEC|IEEE|RFC|PEP|JSR|JEP|JDK|JRE|CVE|CWE|GHSA|HTTP|TLS|SSL|" +
  "GPL|LGPL|AGPL|BSD|MPL|EPL|CC|ECMA|ES|GPT|X86|ARM|CP|WIN|UTC|GMT|COVID|BASE|LATIN|ASCII|RC|PORT|FY|Q[1-4]|P\\d";

// A leading zero tells a ticket from a year or a port. What else has one: times, zones, file modes, record numbers.
const NOT_BEFORE_PADDED = String.raw`[\p{L}\d.:+#\\=]|\d[-/]|\s-|\b(?:ADR|adr|DR|RFC|PEP|SPEC|[Mm]igrations?)[- _/]?`;

const DEFAULT_PATTERNS = [
  new RegExp(String.raw`\b(${ISSUED})\b`, "gu"),
  new RegExp(String.raw`\b[Tt]ickets?(?::\s*|\s+|-)(${NUMBERED})${END}`, "gu"),
  new RegExp(`(?<!${NOT_BEFORE_PADDED})(${PADDED})${END}`, "gu"),
  new RegExp(String.raw`(?<![\w-])(?!(?:${NOT_A_TRACKER})-)(${KEYED})(?![\p{L}\d]|-\d)`, "gu"),
  /(?<![\w-])(task-\d{1,7}(?:\.\d+)*)\b/g,
  /\b((?:gh-|PR[- ]|issue[-_ ])[1-9]\d{0,5})(?![a-z\d]|\.\d)/gi,
  /(?<![\w&/]|colou?r:? |PKCS )(#[1-9]\d{0,5})\b/g,
];

const ABOUT_PERMISSIONS = /\b(?:chmod|umask|modes?|perms?|permissions?|executable|readable|writable)\b/i;
const FORGE_PREFIX = /^(?:gh|pr|issue)[-_ ]/i;
const FILE_MODE = /^0[0-7]{3}$/;
const ISSUE_BRANCH = /(?:^|\/)(?:(?:issue|bug|fix)[-_]?)?(?!(?:19|20)\d\d[-_])([1-9]\d{0,5})[-_][a-z]{2}/i;
const COMMENT_LABEL = /(?:^\s*(?:\*|--|"""|(?=Tickets?:))|\/\/|\/\*|#).*?\btickets?\b/i;
const MAX_LINE = 2_000;

/** Finds ticket ids in what people write. */
export class TicketIds {
  readonly #patterns: RegExp[];
  readonly #isDefault: boolean;
  readonly #timer = new PatternTimer("traceability.ticket_patterns");

  /** Each configured pattern gives its first group, or else its whole match. They replace the defaults. */
  constructor(configured?: readonly string[]) {
    this.#isDefault = configured === undefined;
    this.#patterns = configured?.map((source) => new RegExp(source, "g")) ?? DEFAULT_PATTERNS;
  }

  /** Runs searches for ids under one time limit, which costs less than one for each. */
  searching<Result>(searches: () => Result): Result {
    return this.#isDefault ? searches() : this.#timer.run(searches);
  }

  inLine(wholeLine: string): string[] {
    if (this.#isDefault && !/\d|wl-/.test(wholeLine)) return [];
    const line = wholeLine.slice(0, MAX_LINE);
    const found = this.searching(() => this.#patterns.flatMap((pattern) => [...line.matchAll(pattern)]))
      .sort((a, b) => a.index - b.index)
      .map((match) => ({ id: match[1] ?? match[0], match }))
      .filter(({ id, match }) => id !== "" && !(this.#isDefault && isFileMode(id, match, line)));
    return [...new Set(found.map(({ id }) => (this.#isDefault ? id.replace(FORGE_PREFIX, "#") : id)))];
  }

  inBranch(branch: string): string[] {
    const ids = this.inLine(branch);
    const issue = ids.length === 0 && this.#isDefault ? ISSUE_BRANCH.exec(branch)?.[1] : undefined;
    return issue ? [`#${issue}`] : ids;
  }

  /** The tickets in a line of source such as `// Ticket: 0042_retry`. */
  inComment(line: string): string[] {
    const label = COMMENT_LABEL.exec(line.slice(0, MAX_LINE));
    return label ? this.inLine(`ticket${line.slice(label.index + label[0].length)}`) : [];
  }

  /** The ticket that a document belongs to, by a name such as `designs/0042_retry/design.md`. */
  inPath(path: string): string | undefined {
    for (const segment of path.split("/").reverse()) {
      const [id] = this.inLine(segment);
      if (id && segment.startsWith(id)) return id;
    }
    return undefined;
  }
}

function isFileMode(id: string, match: RegExpExecArray, line: string): boolean {
  const isMarked = match[0] !== id || /[_\])]/.test(line[match.index + id.length] ?? "");
  return FILE_MODE.test(id) && (/^0(?:644|664|666|755|775|777)$/.test(id) || ABOUT_PERMISSIONS.test(line)) && !isMarked;
}

/** `#12`: the number of a pull request or an issue, which says less than the id of a tracker's ticket. */
export function isForgeId(id: string): boolean {
  return id.startsWith("#");
}

/** The ways in which a ticket that a caller names may be written in the repository, the likeliest first. */
export function ticketSpellings(given: string): string[] {
  const id = given.trim().replace(FORGE_PREFIX, "#");
  const number = /^0*(\d+)([a-z]\d{0,2})?(?:[_-][a-z].*)?$/i.exec(id);
  if (!number) return [...new Set([given.trim(), id])];
  const [, digits = "", suffix = ""] = number;
  const padded = [4, 3, 5].map((width) => digits.padStart(width, "0") + suffix);
  return [...new Set([id, ...padded, digits + suffix, ...(id.startsWith("0") ? [] : [`#${digits}`])])];
}

export function isSameTicket(given: string, ticket: string | null): boolean {
  return ticketSpellings(given).some((spelling) => spelling.toLowerCase() === ticket?.toLowerCase());
}

import { type FileKind, isEntryFile, isUserInterface } from "../search/file-kinds.js";
import type { Evidence } from "./evidence.js";
import type { Request } from "./read-request.js";

const OTHER_KINDS = ["test", "document", "config"] as const;
const ASKS_FOR: Record<(typeof OTHER_KINDS)[number], RegExp> = {
  test: /^tests?\b|\b(tests? (for|of|cases?|that|to)|(add|write|more|unit|flaky|missing|failing|fix|update)\w* (\w+ )?tests?|test coverage|coverage (of|for))\b/i,
  document: /^(docs?|document)\b|\b(docs|documentation|readme|changelog|guide|tutorial)\b/i,
  config: /^(ci|build)\b|\b(bump|upgrade|deps|dependenc(y|ies)|ci|package\.json|dockerfile)\b/i,
};
const ASKS_FOR_INTERFACE =
  /\b(?:show|display|screen|button|click|page|dialog|modal|icon|editor|render|drag|keyboard|browser|ui\b|menu|scroll|theme|forms?\b|component|front.?end)/i;

/** Source is always in question; other kinds of file only when the title asks for them. */
export function wantedKinds({ label, text }: Request): FileKind[] {
  return ["source", ...OTHER_KINDS.filter((kind) => ASKS_FOR[kind].test(`${label ?? ""} ${text}`.trim()))];
}

/** What kind of file each is, and whether the request asks for that kind. */
export function matchTraits(request: Request, evidence: Evidence): void {
  evidence.fill("logic", ({ statementsPerLine = 0 }) => Math.min(1, 3 * statementsPerLine));
  evidence.fill("entry", ({ path }) => isEntryFile(path));
  evidence.fill("aside", ({ kind, isAside }) => kind === "source" && isAside);
  evidence.fill("unparsed", ({ kind, fileId }) => kind === "source" && fileId === undefined);
  if (request.isQuestion) {
    // A page has the user's words for everything, but the rule is behind it.
    evidence.fill("interface", ({ path }) => isUserInterface(path));
    if (ASKS_FOR_INTERFACE.test(request.text))
      evidence.fill("interfaceWanted", (_, index) => evidence.value("interface", index));
  }
  for (const kind of OTHER_KINDS) {
    const isWanted = wantedKinds(request).includes(kind);
    evidence.fill(kind, (document) => document.kind === kind);
    evidence.fill(`${kind}Wanted`, (document) => isWanted && document.kind === kind);
  }
}

import { plainText } from "../documents/outline-document.js";
import type { DecisionDraft } from "./decision.js";
import type { Fields } from "./read-fields.js";
import { readRelations, readStatus } from "./read-status.js";

type Identity = Pick<
  DecisionDraft,
  "id" | "title" | "source_file" | "line" | "extraction_method" | "text" | "text_line"
>;

const CODE_SPAN = /`([^`\n]{1,200})`/g;
const CODE_NAME = /^[\p{L}\p{N}_./~$@*:#-]+$/u;
const DISTINCTIVE = /\p{Ll}\p{Lu}|\w_\w|::|\w[./]\w/u;
const SPEAKS_OF_ITSELF = /^\W*(?:this (?:adr|decision|record|document)\b|(?:partly |partially )?super[sc]e)/i;
const MAX_MENTIONS = 40;

/** A decision from the fields of its record and the prose outside them. */
export function buildDraft(identity: Identity, fields: Fields, prose: string, ticket?: string): DecisionDraft {
  const { status = "", supersedes, superseded_by, links, context = "", alternatives = "", trade_offs = "" } = fields;
  const sentences = [prose, context, fields.decision ?? ""].flatMap((text) => text.split("\n"));
  const statements = sentences.filter((line) => SPEAKS_OF_ITSELF.test(line) && /super[sc]e/i.test(line));
  const relations = readRelations([status, supersedes, superseded_by, links, ...statements].join("\n\n"));
  // A Nygard record has no field for its reasons: they are in its decision, or else in its context.
  const rationale = fields.rationale || fields.decision || prose || context;
  const decision = fields.rationale ? (fields.decision ?? prose) : "";
  const affects = readAffects(fields.affects ?? "");
  const spans = codeSpans([identity.title, decision, rationale].join("\n"));
  const words = identity.title.split(/[\s,()`]+/).filter((word) => CODE_NAME.test(word) && DISTINCTIVE.test(word));
  return {
    ...identity,
    scope: "",
    title: plainText(identity.title),
    ticket: ticket ?? /[\w#][\w.:-]*(?<![.:])/.exec(plainText(fields.ticket ?? ""))?.[0] ?? null,
    status: readStatus(status),
    date: /\d{4}-\d\d-\d\d/.exec(`${fields.date} ${status}`)?.[0] ?? null,
    context: rationale === context ? "" : context,
    decision,
    rationale,
    alternatives,
    trade_offs,
    affects,
    mentions: [...new Set([...words, ...spans])].filter((name) => !affects.includes(name)).slice(0, MAX_MENTIONS),
    ...relations,
  };
}

function codeSpans(text: string): string[] {
  return [...text.replaceAll("``", "`").matchAll(CODE_SPAN)]
    .map((span) => (span[1] as string).replace(/[(<].*/, ""))
    .filter((name) => CODE_NAME.test(name) && /\p{L}{2}/u.test(name));
}

function readAffects(text: string): string[] {
  const spans: string[] = [];
  // A remark in brackets qualifies the item before it; code spans are set aside so that their commas do not split.
  const items = text
    .replaceAll("``", "`")
    .replace(CODE_SPAN, (_, code: string) => `\0${spans.push(code.trim()) - 1}\0`)
    .replace(/\([^()]*\)/g, "")
    .split(/[,;]|\n\s*[-*+] | and /);
  const targets = items.flatMap((item) => {
    const code = item.split("\0").filter((_, index) => index % 2 === 1);
    if (code.length > 0) return code.map((index) => (spans[Number(index)] ?? "").replace(/\(.*\)$/, ""));
    return plainText(item.replace(/^\s*[-*+] |["']|^\s*\[|\]\s*$/g, "").replace(/\s+/g, " ")).replace(/\.$/, "");
  });
  return [...new Set(targets.filter((target) => !/^(?:none|n\/a|-|)$/i.test(target)))];
}

import { plainText } from "../documents/outline-document.js";
import { CODE_SPAN } from "./code-names.js";
import type { DecisionDraft } from "./decision.js";
import type { Fields } from "./read-fields.js";
import { readMentions } from "./read-mentions.js";
import { readOptions } from "./read-options.js";
import { readRelations } from "./read-relations.js";
import { readStatus } from "./read-status.js";

type Identity = Pick<
  DecisionDraft,
  "id" | "title" | "source_file" | "line" | "extraction_method" | "text" | "text_line"
>;

const SPEAKS_OF_ITSELF = /^\W*(?:this (?:adr|decision|record|document)\b|(?:partly |partially )?super[sc]e)/i;

/** A decision from the fields of its record and the prose outside them. */
export function buildDraft(identity: Identity, fields: Fields, prose: string, ticket?: string): DecisionDraft {
  const { status = "", supersedes, superseded_by, links, context = "", trade_offs = "" } = fields;
  const alternatives = [fields.options, fields.alternatives, fields.rejected, fields.option_details];
  const sentences = [prose, context, fields.decision ?? ""].flatMap((text) => text.split("\n"));
  const statements = sentences.filter((line) => SPEAKS_OF_ITSELF.test(line) && /super[sc]e/i.test(line));
  const relations = readRelations([status, supersedes, superseded_by, links, ...statements].join("\n\n"));
  // A Nygard record has no field for its reasons: they are in its decision, or else in its context.
  const rationale = fields.rationale || fields.decision || prose || context;
  const decision = fields.rationale ? (fields.decision ?? prose) : "";
  const affects = readAffects(fields.affects ?? "");
  const options = readOptions(identity.title, { ...fields, decision: fields.decision ?? prose });
  const mentions = readMentions(identity.title, `${decision}\n${rationale}`, options);
  return {
    ...identity,
    scope: "",
    title: plainText(identity.title),
    ticket: ticket ?? /[\w#][\w.:-]*(?<![.:])/.exec(plainText(fields.ticket ?? ""))?.[0] ?? null,
    // A record that states no status is in force.
    ...(fields.status === undefined ? { status: "accepted", status_label: null } : readStatus(status)),
    date: /\d{4}-\d\d-\d\d/.exec(`${fields.date} ${status}`)?.[0] ?? null,
    context: rationale === context ? "" : context,
    decision,
    rationale,
    alternatives: alternatives.filter(Boolean).join("\n\n"),
    options,
    trade_offs,
    affects,
    mentions: withoutRespellings(mentions, affects),
    ...relations,
  };
}

/** Beside `Engine::getState` in `Affects`, `get_state` is that method's name in a binding, and not other code. */
function withoutRespellings(mentions: string[], affects: string[]): string[] {
  const bare = (name: string): string => name.replace(/.*[.:]|_/g, "").toLowerCase();
  const listed = new Set(affects.map(bare));
  return mentions.filter((name) => !affects.includes(name) && !(/^\w+$/.test(name) && listed.has(bare(name))));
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

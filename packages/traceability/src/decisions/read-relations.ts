import { plainText } from "../documents/outline-document.js";
import type { Relations } from "./decision.js";
import { decisionIdsIn } from "./decision-ids.js";
import { PARTLY } from "./read-status.js";

/** "Partly" may stand this many characters before "superseded by". */
const LEAD_LENGTH = 20;
const RELATION =
  /\b(?:(super[sc]e+ded|replaced|reverted|remplacée?|(?:reemplazad|su[bs]+titu[ií]d|sostituit)[oa]|ersetzt|vervangen)(?: in part| partly| partially)?[ _-](?:by|in|with|p[ao]r|da|durch|door)|(super[sc]edes|replaces|reverts|remplace|reemplaza|substitui))(?![\wéí])/gi;
const LINK_TARGET =
  /\]\(<?([^)>#\s]{1,300})(?:[>#\s][^)]{0,200})?\)|<([^<>\s]+)>`|:(?:doc|ref):`([^`<]+)`|(?:link|xref):([^[\s]{1,300})\[|<<([^,>#]+)/g;
const ANOTHER_RELATION = /\b(?:see|amend|relate[sd]|extend|refine|clarif|because|which)|;|\.\s/i;

/** The decisions that a text says it replaces, or is replaced by. */
export function readRelations(text: string): Relations {
  const relations: Relations = { replaces: [], replaced_by: [] };
  const unwrapped = text.replace(/(?<=\b(?:by|super[sc]edes|and)|,) *\n(?!\n)/gi, " ");
  for (const line of unwrapped.split("\n")) {
    const matches = [...line.matchAll(RELATION)];
    for (const [index, match] of matches.entries()) {
      const clause = line.slice(match.index + match[0].length, matches[index + 1]?.index);
      const lead = line.slice(Math.max(0, match.index - LEAD_LENGTH), match.index) + match[0];
      const words = plainText(lead + withoutLinks(clause));
      const extent = PARTLY.test(words) || /\bonly\b/i.test(words) ? "partly_superseded" : "superseded";
      const effect = /^revert/i.test(match[0]) ? "reverted" : extent;
      const side = match[1] ? relations.replaced_by : relations.replaces;
      for (const reference of references(clause)) side.push({ reference, effect });
    }
  }
  return relations;
}

function withoutLinks(text: string): string {
  return text.replace(/\[[^[\]]*\]\([^()]*\)|`[^`]*`/g, (link) => "\0".repeat(link.length));
}

function references(wholeClause: string): string[] {
  const cut = withoutLinks(wholeClause).search(ANOTHER_RELATION);
  const clause = cut < 0 ? wholeClause : wholeClause.slice(0, cut);
  const targets = [...clause.matchAll(LINK_TARGET)].map((link) => link.slice(1).find(Boolean) as string);
  const ids = decisionIdsIn(targets.length > 0 ? withoutLinks(clause) : clause);
  if (targets.length + ids.length > 0) return [...targets, ...ids];
  return /^[\s:"'*[#]*(\d[\w-]*)/.exec(clause)?.slice(1) ?? [];
}

import { plainText } from "../documents/outline-document.js";
import type { DecisionStatus, Relations } from "./decision.js";
import { decisionIdsIn } from "./decision-ids.js";

const PARTLY = /\bpart(?:ly|ially|ial)?\b|\bexcept\b/i;
const UNDECIDED =
  /\b(?:propos|draft|pending|provisional|open\b|on hold|deferred|(?:in|under) (?:review|discussion)|wip|not yet)/i;
/** "Partly" may stand this many characters before "superseded by". */
const LEAD_LENGTH = 20;

// The word that comes first in the text wins, so "accepted; supersedes ADR-4" is accepted.
const STATUS_WORDS: [DecisionStatus, RegExp][] = [
  ["superseded", /\b(?:super[sc]e+ded|replaced)\b/i],
  ["reverted", /\b(?:reverted|rolled back|reversed|revoked)\b/i],
  ["deprecated", /\b(?:deprecated|obsoleted?|retired|outdated|inactive|no longer)\b/i],
  ["rejected", /\b(?:rejected|declined|withdrawn|abandoned|cancell?ed|not (?:accepted|approved))\b/i],
  ["proposed", UNDECIDED],
  ["accepted", /\b(?:accepted|approved|active|adopted|agreed|decided|implemented|final|done|in force)\b/i],
];

const RELATION =
  /\b(?:(super[sc]e+ded|replaced|reverted)(?: in part| partly| partially)?[ _-](?:by|in|with)|(super[sc]edes|replaces|reverts))\b/gi;
const LINK_TARGET =
  /\]\(<?([^)>#\s]{1,300})(?:[>#\s][^)]{0,200})?\)|<([^<>\s]+)>`|:(?:doc|ref):`([^`<]+)`|(?:link|xref):([^[\s]{1,300})\[|<<([^,>#]+)/g;
const ANOTHER_RELATION = /\b(?:see|amend|relate[sd]|extend|refine|clarif|because|which)|;|\.\s/i;

/** A record that states no status is in force. */
export function readStatus(text: string): DecisionStatus {
  const plain = plainText(text.replace(/~~[^~]*~~/g, "")).replaceAll("_", " ");
  const found = STATUS_WORDS.map(([status, words]) => ({ status, at: plain.search(words) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  // A status may be a log, of which the end counts: "Accepted 2020. Deprecated 2022."
  const later = plain.match(/(?<=[\n.;,(→>] ?|\d )(?:partly |partially )?(?:super[sc]e+ded|deprecated|reverted)\b.*/gi);
  if (later && (found[0]?.status === "accepted" || found[0]?.status === "proposed")) {
    return readStatus(later.at(-1) as string);
  }
  const status = found[0]?.status ?? "accepted";
  return status === "superseded" && PARTLY.test(plain.split("\n")[0] as string) ? "partly_superseded" : status;
}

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

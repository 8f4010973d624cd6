import type { Context } from "@worklore/kernel";
import { filesNamedIn } from "../documents/working-files.js";
import { isSameTicket } from "../tickets/ticket-ids.js";
import { linksByCitation } from "./citation-links.js";
import { type Decision, isBinding, isInScope, isOfSideProject } from "./decision.js";
import { decisionKeysIn, isCited } from "./decision-ids.js";
import { type GoverningDecision, type Link, linksToCode, orderByLinks } from "./decision-links.js";
import { type CodeSelection, identifyCode } from "./identify-code.js";
import { loadDecisions } from "./load-decisions.js";
import { endsWithParts, nameParts } from "./match-code.js";
import { matchSubject } from "./match-subject.js";

/** What someone is about to do, or has done. Every part is optional. */
export interface Work extends CodeSelection {
  /** A request or proposal, or several. The files, symbols and decision ids that it names count too. */
  text?: string | readonly string[];
  ticket?: string;
}

export interface GoverningOptions {
  /** Leaves out those that are not in force, and those that were mined from prose. */
  bindingOnly?: boolean;
  /**
   * For hooks: it parses no code, reads no commits and waits for no writer. So it misses the earlier names of files and
   * symbols, and takes a file to define every name that it holds.
   */
  quick?: boolean;
  /** What `readDecisions` gave, if the caller has it at hand. */
  among?: readonly Decision[];
}

const NAME = /\w+(?:(?:::|\.)\w+)*/g;
const WRITTEN_AS_CODE = /[a-z][A-Z]|\w[_.:]+\w|^[A-Z]/;

export async function governingDecisions(
  context: Context,
  work: Work,
  { bindingOnly = false, quick = false, among }: GoverningOptions = {},
): Promise<GoverningDecision[]> {
  const all = among ?? (await loadDecisions(context));
  const decisions = bindingOnly ? all.filter(isBinding) : all;
  if (decisions.length === 0) return [];
  const texts = [work.text ?? []].flat();
  const text = texts.join("\n");
  const files = [...new Set([...(work.files ?? []), ...filesNamedIn(context, text)])];
  const code = await identifyCode(context, { ...work, files }, decisions, quick);
  const { ticket = "" } = work;
  const ofTicket = decisions.filter((decision) => ticket && decision.ticket && isSameTicket(ticket, decision.ticket));
  const places = code.flatMap(({ isFolder, subject, paths }) => (isFolder ? [subject] : paths));
  const isNear = (decision: Decision): boolean =>
    !isOfSideProject(decision) || places.some((place) => isInScope(decision, place));
  const onSubject = [...matchSubject(all, texts)].filter(([decision]) => isNear(decision));
  // What a citation or a word means depends on all decisions. Those that were not asked for are left out last.
  return orderByLinks(decisions, [
    ...namedIn(text, decisions.filter(isNear)),
    ...ofTicket.map((decision): Link => ({ decision, link: "own_ticket", subject: ticket })),
    ...onSubject.map(([decision, strength]): Link => ({ decision, link: "subject", subject: "", strength })),
    ...(await linksToCode(context, decisions, code, quick)),
    ...(await linksByCitation(context, all, code, quick)),
  ]);
}

/** The decisions whose id the text gives, and those that affect a symbol that it names. */
function namedIn(text: string, decisions: readonly Decision[]): Link[] {
  const keys = new Set(decisionKeysIn(text));
  const cited = decisions.filter((decision) => isCited(decision, keys));
  const links = cited.map((decision): Link => ({ decision, link: "cited", subject: "" }));
  const names = [...new Set(text.match(NAME))].filter((name) => WRITTEN_AS_CODE.test(name));
  const spelled = names.map((subject) => ({ subject, parts: nameParts(subject) }));
  for (const decision of names.length > 0 ? decisions : []) {
    for (const { name } of decision.targets.affects) {
      const meant = name && spelled.find(({ parts }) => endsWithParts(name, parts) || endsWithParts(parts, name));
      if (meant) links.push({ decision, link: "affects", subject: meant.subject });
    }
  }
  return links;
}

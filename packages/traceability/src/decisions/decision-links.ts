import { type Context, getOrInsert, groupBy } from "@worklore/kernel";
import { confirmLinks } from "./confirm-links.js";
import { type Decision, isInForce, isInScope, isMined, isOfSideProject } from "./decision.js";
import { isCited } from "./decision-ids.js";
import { CLOSEST_FIRST, type DecisionLink, describeLink } from "./link-kinds.js";
import { type CodeIdentity, linkToCode, nameParts, type Target, targetsNaming } from "./match-code.js";

export interface Link {
  decision: Decision;
  link: DecisionLink;
  /** The file, folder, symbol or ticket; empty for a link to the text. */
  subject: string;
  /** Orders links of one kind, from 0 to 1. */
  strength?: number;
  /** Where it rests on a name: the name in the decision, and the paths of the code that it was taken for. */
  target?: Target;
  paths?: readonly string[];
}

/** A decision that bears on some work, and why. */
export interface GoverningDecision {
  decision: Decision;
  /** The closest way in which it bears on the work. */
  link: DecisionLink;
  /** The files and symbols that it bears on. */
  subjects: string[];
  /** Every way, the closest first. `text` says it in words, such as "governs billing.total". */
  reasons: { link: DecisionLink; subject: string; text: string }[];
}

/** A file, folder or symbol, with what is known of its past. */
export interface Code extends CodeIdentity {
  /** As the caller named it. */
  subject: string;
  isFolder?: boolean;
  /** The files that hold it today. */
  files?: readonly string[];
  /** It is a file that stands for all that is in it. */
  isWhole?: boolean;
  /** It is a symbol that counts only as part of such a file. */
  isImplied?: boolean;
  /** The keys of the decisions that its commits cite. */
  citedKeys?: ReadonlySet<string>;
  /** The lower-case ids of the tickets that changed it. */
  tickets?: ReadonlySet<string>;
}

/** The links that decisions make by naming the code, and through its history. `quick` is as in `confirmLinks`. */
export async function linksToCode(
  context: Context,
  decisions: readonly Decision[],
  code: readonly Code[],
  quick = false,
): Promise<Link[]> {
  const confirmed = await confirmLinks(context, candidateLinks(decisions, code), quick);
  // Of the names by which a decision refers to one piece of code, the closest is enough.
  return confirmed.filter((link, index) => {
    const before = confirmed[index - 1];
    return !(link.target && before?.target && before.decision === link.decision && before.subject === link.subject);
  });
}

function candidateLinks(decisions: readonly Decision[], code: readonly Code[]): Link[] {
  if (code.length === 0) return [];
  const folders = code.filter(({ isFolder }) => isFolder);
  const followed = code.filter(({ citedKeys }) => citedKeys);
  const others = code.filter(({ isFolder }) => !isFolder);
  // Trying each of a thousand decisions on each symbol of a large diff would take seconds.
  const byWord = new Map<string, Code[]>();
  for (const each of others) {
    const words = new Set([...each.names, ...each.paths].flatMap(nameParts));
    for (const word of words) getOrInsert(byWord, word, () => []).push(each);
  }
  const links: Link[] = [];
  for (const decision of decisions) {
    const add = (link: DecisionLink | false | undefined, { subject }: Code): void => {
      if (link) links.push({ decision, link, subject });
    };
    const { words, hasGlob } = decision.targets;
    const near = new Set(hasGlob ? others : words.flatMap((word) => byWord.get(word) ?? []));
    for (const each of near.size > 1 ? others.filter((other) => near.has(other)) : near) {
      const { subject, paths } = each;
      const namings = targetsNaming(decision, each).filter(({ link }) => !(each.isImplied && link === "affects_file"));
      for (const naming of namings) links.push({ decision, subject, paths, ...naming });
    }
    for (const each of folders) add(governsFolder(decision, each.subject) && "affects_folder", each);
    for (const each of followed) add(linkThroughHistory(decision, each), each);
  }
  return links;
}

/** Those in force come first, and mined ones last; then the closest, then the latest in `decisions`. */
export function orderByLinks(decisions: readonly Decision[], links: readonly Link[]): GoverningDecision[] {
  const distance = ({ link, strength = 0 }: Link): number => CLOSEST_FIRST.indexOf(link) - strength / 2;
  const standing = (decision: Decision): number => (isMined(decision) ? 2 : Number(!isInForce(decision)));
  const byDecision = groupBy(links, ({ decision }) => decision);
  const found = decisions.toReversed().flatMap((decision) => {
    const own = byDecision.get(decision) ?? [];
    const closestFirst = own.toSorted((a, b) => distance(a) - distance(b));
    const [closest] = closestFirst;
    if (!closest) return [];
    const distinct = new Map(closestFirst.map((each) => [`${each.link} ${each.subject}`, each]));
    const reasons = [...distinct.values()].map(({ link, subject }) => ({
      link,
      subject,
      text: describeLink(link, subject),
    }));
    const code = own.filter(({ link, subject }) => subject !== "" && link !== "own_ticket");
    return { decision, closest, subjects: [...new Set(code.map(({ subject }) => subject))], reasons };
  });
  found.sort((a, b) => standing(a.decision) - standing(b.decision) || distance(a.closest) - distance(b.closest));
  return found.map(({ decision, closest, subjects, reasons }) => ({ decision, link: closest.link, subjects, reasons }));
}

function governsFolder(decision: Decision, folder: string): boolean {
  const isInside = ({ path }: { path?: string }): boolean => path !== undefined && `${path}/`.startsWith(`${folder}/`);
  const { affects, mentions } = decision.targets;
  if (isOfSideProject(decision) && !isInScope(decision, folder)) return false;
  if (folder === ".") return affects.length > 0;
  if (affects.some(isInside) || mentions.some(isInside)) return true;
  return linkToCode(decision, { names: [], paths: [`${folder}/_`] }) !== undefined;
}

function linkThroughHistory(decision: Decision, { citedKeys, tickets, paths }: Code): DecisionLink | undefined {
  // Each project of a repository numbers its own records.
  if (!paths.some((path) => isInScope(decision, path))) return undefined;
  if (isCited(decision, citedKeys)) return "commit";
  // Of a ticket's decisions, one that lists other code is not about this symbol, and a mined one is too faint a lead.
  const isGeneral = decision.affects.length === 0 && !isMined(decision);
  return isGeneral && tickets?.has(decision.ticket?.toLowerCase() ?? "") ? "ticket" : undefined;
}

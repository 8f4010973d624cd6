import { posix } from "node:path";
import { type Context, getOrInsert, groupBy, termsOf } from "@worklore/kernel";
import { governingDecisions } from "../decisions/governing-decisions.js";
import type { DecisionLink } from "../decisions/link-kinds.js";
import type { Contradiction } from "./contradiction.js";
import type { Sight } from "./match-line.js";
import type { Signs } from "./option-signs.js";

/** What is known of a file that takes up a rejected option. */
interface Circumstances {
  /** The files that showed the option before the diff. */
  earlier: string[];
  /** The diff takes what was chosen out of this file. */
  isSwap: boolean;
}

/** An option that more files than this use is a habit of the project, and was turned down for one job only. */
const FEW_FILES = 5;
/** A ban, or a path that has the record's words, outweighs this many. */
const SOME_FILES = 10;
const LEAST_SUBJECT_WORDS = 2;
const SHORTEST_STEM = 4;

/** Gives the files that showed an option as strongly as a sight does, before the diff added its own. */
export function earlierFiles(now: Sight[], added: Sight[]): (sight: Sight) => string[] {
  const known = new Map<string, string[]>();
  return ({ way, names, isManifest, needle }) =>
    getOrInsert(known, `${way} ${names} ${isManifest} ${needle}`, () => {
      // A manifest may list a library only because another one needs it, and a name may only speak of it.
      const isLike = (other: Sight): boolean =>
        other.names >= names && (isManifest || !other.isManifest) && (way !== "library" || other.way === way);
      // Of an option's several names, one may be in use and another new.
      const isSameName = ({ term }: Sight): boolean => term.toLowerCase().includes(needle.toLowerCase());
      const [all, own] = [now, added].map((sights) =>
        groupBy(sights.filter(isLike).filter(isSameName), ({ file }) => file),
      );
      return [...(all ?? [])]
        .filter(([file, lines]) => lines.length > (own?.get(file)?.length ?? 0))
        .map(([file]) => file);
    });
}

/**
 * What was turned down for one job may be in use for others. So it goes against the record if it is new to the
 * project, or new to code that the record is about.
 */
export async function judgeUse(
  context: Context,
  signs: Signs,
  { way, file, term }: Sight,
  { earlier, isSwap }: Circumstances,
): Promise<Contradiction["kind"] | undefined> {
  const isInFolder = earlier.some((other) => posix.dirname(other) === posix.dirname(file));
  if (signs.role !== "rejected") {
    if (way !== "library") return undefined;
    if (signs.role === "weighed" || signs.role === "same_subject") return earlier.length === 0 ? signs.role : undefined;
    const entersSubject = signs.role === "rival" && !isInFolder && subjectWordsIn(signs, file) > 0;
    return earlier.length === 0 || entersSubject ? "replaces_chosen" : undefined;
  }
  if (earlier.length === 0 || isSwap) return "rejected";
  if (signs.option.is_banned) {
    // Where the neighbours do it too, as the pages of a framework may have to, it is a known exception.
    if (way === "wording" && isInFolder) return undefined;
    if (earlier.length <= SOME_FILES) return "rejected";
  }
  if (earlier.includes(file)) return undefined;
  const isNamedForIt = earlier.length <= SOME_FILES && isNamedForSubject(signs, file);
  const link = way === "wording" ? undefined : await linkTo(context, signs, file);
  const isGoverned = link !== undefined && (link !== "mentions" || earlier.length <= SOME_FILES);
  if ((way !== "wording" && isNamedForIt) || isGoverned) return "rejected";
  // A record that spells out a call, as `Objects.requireNonNull`, means it wherever it is made.
  const isSpelledOut = signs.code.some((name) => name.endsWith(term) || term.startsWith(name));
  return earlier.length <= FEW_FILES || isSpelledOut ? "spreads_rejected" : undefined;
}

function isNamedForSubject(signs: Signs, file: string): boolean {
  const held = subjectWordsIn(signs, file);
  return held > 0 && held >= Math.min(LEAST_SUBJECT_WORDS, signs.subject.length / 2);
}

/** How many words of the record's title a path holds. */
export function subjectWordsIn({ subject }: Signs, file: string): number {
  const inPath = termsOf(file);
  const isLike = (term: string, other: string): boolean =>
    other === term || (term.length >= SHORTEST_STEM && other.startsWith(term));
  return subject.filter((term) => inPath.some((other) => isLike(term, other))).length;
}

async function linkTo(context: Context, { decision }: Signs, file: string): Promise<DecisionLink | undefined> {
  return (await governingDecisions(context, { files: [file] }, { quick: true, among: [decision] }))[0]?.link;
}

import { posix } from "node:path";
import { type Context, getOrInsert, groupBy, termsOf } from "@worklore/kernel";
import { isInScope } from "../decisions/decision.js";
import { linkToCode } from "../decisions/match-code.js";
import { type CodeLine, LineReader } from "./code-lines.js";
import type { FileEdit } from "@worklore/ast-graph/engine";
import type { Contradiction } from "./contradiction.js";
import { ExistingCode } from "./existing-code.js";
import { cuesIn, cuesOf, matchLine, type Sighting } from "./match-line.js";
import type { Signs } from "./option-signs.js";
import { rivalSigns } from "./rival-signs.js";

type Sight = Sighting & Pick<CodeLine, "file" | "line" | "isManifest">;

/** A ban that more files than this ignore is about some of the places where the name is used, and not all. */
const MAX_FILES_AGAINST_BAN = 10;
const LEAST_SUBJECT_WORDS = 2;
const WAYS: Sighting["way"][] = ["library", "name", "wording"];

/** What a diff takes up of the rejected options, and what it takes away or replaces of the chosen ones. */
export async function matchEdits(context: Context, all: Signs[], edits: readonly FileEdit[]): Promise<Contradiction[]> {
  if (edits.length === 0) return [];
  const reader = new LineReader();
  const rivals = new Set(rivalSigns(all));
  const look = sightFinder([...all, ...rivals]);
  const added = look(edits.flatMap(({ file, added }) => reader.read(file, added)));
  const removed = look(edits.flatMap(({ file, removed }) => reader.read(file, removed)));
  // What the diff also removes was only moved or reworded.
  const gained = [...added].filter(([signs, sights]) => sights.length > (removed.get(signs)?.length ?? 0));
  const takenUp = gained.filter(([signs]) => signs.isRejected || rivals.has(signs));
  const lost = [...removed].filter(([signs]) => !signs.isRejected && !rivals.has(signs) && !added.has(signs));
  const needles = [...takenUp, ...lost].flatMap(([, sights]) => needlesOf(sights));
  const existing = await ExistingCode.holding(context, needles, reader);
  const swaps = groupBy(lost, ([{ decision }]) => decision);

  const found: [Signs, Sight][] = [];
  for (const [signs, sights] of takenUp) {
    const byFile = groupBy(sights, ({ file }) => file);
    const uses = [...existing.usesOf(signs, needlesOf(sights))];
    const earlier = uses.filter(([file, lines]) => lines > (byFile.get(file)?.length ?? 0)).map(([file]) => file);
    const swapped = swaps.get(signs.decision)?.flatMap(([, gone]) => gone.map(({ file }) => file)) ?? [];
    const isAgainst = (sight: Sight): boolean =>
      rivals.has(signs) ? sight.way === "library" && earlier.length === 0 : goesAgainst(signs, sight, earlier, swapped);
    for (const own of byFile.values()) {
      const sight = own.toSorted(bySureness).find(isAgainst);
      if (sight) found.push([signs, sight]);
    }
  }
  for (const [signs, sights] of lost) {
    const imports = sights.filter(({ way }) => way === "library");
    const remains = [...existing.usesOf(signs, needlesOf(sights)).keys()].some((file) => !reader.isManifest(file));
    const sight = imports.find(({ isManifest }) => isManifest) ?? (remains ? undefined : imports[0]);
    if (sight) found.push([signs, sight]);
  }
  return found
    .sort(([, a], [, b]) => bySureness(a, b))
    .map(([{ decision, option, isRejected }, { term, file, line }]) => {
      return { decision, kind: isRejected ? "rejected" : "replaces_chosen", option: option.name, term, file, line };
    });
}

/** Trying each option on each line of a large diff would take seconds, so a line names the options to try. */
function sightFinder(all: Signs[]): (lines: CodeLine[]) => Map<Signs, Sight[]> {
  const byCue = new Map<string, Signs[]>();
  for (const signs of all) for (const cue of cuesOf(signs)) getOrInsert(byCue, cue, () => []).push(signs);
  return (lines) => {
    const sights = new Map<Signs, Sight[]>();
    for (const each of lines) {
      const { file, line, isManifest } = each;
      for (const signs of new Set([...cuesIn(each)].flatMap((cue) => byCue.get(cue) ?? []))) {
        const sighting = isInScope(signs.decision, file) && matchLine(signs, each);
        if (sighting) getOrInsert(sights, signs, () => []).push({ ...sighting, file, line, isManifest });
      }
    }
    return sights;
  };
}

function needlesOf(sights: Sight[]): string[] {
  return [...new Set(sights.map(({ needle }) => needle))];
}

function bySureness(a: Sight, b: Sight): number {
  return WAYS.indexOf(a.way) - WAYS.indexOf(b.way);
}

/**
 * What was turned down for one purpose may be in use for others. So it counts if it is new to the project, or new to
 * code that the record is about. `earlier` are the files that showed it before; `swapped` have just lost the choice.
 */
function goesAgainst(signs: Signs, { way, file }: Sight, earlier: string[], swapped: string[]): boolean {
  if (earlier.length === 0) return true;
  const isBanned = signs.option.is_banned === true;
  if (way === "wording") return isBanned && !earlier.some((other) => posix.dirname(other) === posix.dirname(file));
  if (isBanned && earlier.length <= MAX_FILES_AGAINST_BAN) return true;
  return swapped.includes(file) || (!earlier.includes(file) && isAbout(signs, file));
}

function isAbout({ decision, subject }: Signs, file: string): boolean {
  if (linkToCode(decision, { names: [], paths: [file] })) return true;
  const inPath = termsOf(file);
  return subject.filter((term) => inPath.includes(term)).length >= LEAST_SUBJECT_WORDS;
}

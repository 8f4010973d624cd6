import type { FileEdit } from "@worklore/ast-graph/engine";
import { type Context, getOrInsert, groupBy } from "@worklore/kernel";
import { type CodeLine, LineReader, toolLine } from "./code-lines.js";
import type { Contradiction } from "./contradiction.js";
import { ExistingCode } from "./existing-code.js";
import { jobSigns } from "./job-signs.js";
import { earlierFiles, judgeUse, subjectWordsIn } from "./judge-use.js";
import { cuesIn, cuesOf, type Sight, sightOf } from "./match-line.js";
import { namedSigns } from "./named-signs.js";
import type { Signs } from "./option-signs.js";
import { rivalSigns } from "./rival-signs.js";
import { subjectSigns } from "./subject-signs.js";

type Finding = { signs: Signs; sight: Sight; kind: Contradiction["kind"] };

const MAX_DOUBTED_RECORDS = 3;
const SUREST_FIRST: Sight["way"][] = ["library", "name", "wording"];

/** What a diff takes up of the rejected options, and what it takes away or replaces of the chosen ones. */
export async function matchEdits(context: Context, all: Signs[], edits: readonly FileEdit[]): Promise<Contradiction[]> {
  if (edits.length === 0) return [];
  const reader = await LineReader.of(
    context,
    edits.map(({ file }) => file),
  );
  const addedLines = edits.flatMap(({ file, added, isNew }) => [
    ...reader.read(file, added),
    ...(isNew ? toolLine(file) : []),
  ]);
  const ofLibraries = [jobSigns, namedSigns, subjectSigns].flatMap((signsOf) => signsOf(all, addedLines));
  const look = sightFinder([...all, ...rivalSigns(all), ...ofLibraries]);
  const added = look(addedLines);
  const removed = look(edits.flatMap(({ file, removed }) => reader.read(file, removed)));
  // What the diff also removes was only moved or reworded.
  const gained = [...added].filter(([signs, sights]) => sights.length > (removed.get(signs)?.length ?? 0));
  const takenUp = gained.filter(([{ role }]) => role !== "chosen");
  const lost = [...removed].filter(([signs]) => signs.role === "chosen" && !added.has(signs));
  const needles = [...takenUp, ...lost].flatMap(([, sights]) => needlesOf(sights));
  const existing = await ExistingCode.holding(context, needles, reader);

  const found: Finding[] = [];
  for (const [signs, sights] of takenUp) {
    const earlierThan = earlierFiles(existing.usesOf(signs, sights), sights);
    const swapped = lost.flatMap(([other, gone]) => (other.decision === signs.decision ? gone : []));
    for (const [file, own] of groupBy(sights, ({ file }) => file)) {
      const [sight] = own.sort(bySureness) as [Sight];
      const earlier = earlierThan(sight);
      const isSwap = swapped.some((gone) => gone.file === file);
      const kind = await judgeUse(context, signs, sight, { earlier, isSwap });
      if (kind) found.push({ signs, sight, kind });
    }
  }
  for (const [signs, sights] of lost) {
    const left = existing.usesOf(signs, sights).filter(({ way }) => way === "library");
    const isLast = (sight: Sight): boolean => !left.some(({ isManifest }) => isManifest === sight.isManifest);
    const sight = sights.find((each) => each.way === "library" && isLast(each));
    if (sight) found.push({ signs, sight, kind: "replaces_chosen" });
  }
  return withFewDoubts(found)
    .sort((a, b) => bySureness(a.sight, b.sight))
    .map(({ signs: { decision, option }, sight: { term, file, line }, kind }) => {
      return { decision, kind, option: option.name, term, file, line };
    });
}

/** Many records may have chosen what one new library could replace. Those that its file is named for are enough. */
function withFewDoubts(found: Finding[]): Finding[] {
  const nearness = ({ signs, sight }: Finding): number => subjectWordsIn(signs, sight.file);
  const doubts = found.filter(({ kind }) => kind !== "rejected").sort((a, b) => nearness(b) - nearness(a));
  const kept = [...groupBy(doubts, ({ sight }) => sight.needle).values()].flatMap((same) => {
    const records = [...new Set(same.map(({ signs }) => signs.decision))].slice(0, MAX_DOUBTED_RECORDS);
    return same.filter(({ signs }) => records.includes(signs.decision));
  });
  return found.filter((each) => each.kind === "rejected" || kept.includes(each));
}

/** Trying each option on each line of a large diff would take seconds, so a line names the options to try. */
function sightFinder(all: Signs[]): (lines: CodeLine[]) => Map<Signs, Sight[]> {
  const byCue = new Map<string, Signs[]>();
  for (const signs of all) for (const cue of cuesOf(signs)) getOrInsert(byCue, cue, () => []).push(signs);
  return (lines) => {
    const sights = new Map<Signs, Sight[]>();
    for (const line of lines) {
      for (const signs of new Set([...cuesIn(line)].flatMap((cue) => byCue.get(cue) ?? []))) {
        const sight = sightOf(signs, line);
        if (sight) getOrInsert(sights, signs, () => []).push(sight);
      }
    }
    return sights;
  };
}

function needlesOf(sights: Sight[]): string[] {
  return [...new Set(sights.map(({ needle }) => needle))];
}

function bySureness(a: Sight, b: Sight): number {
  return SUREST_FIRST.indexOf(a.way) - SUREST_FIRST.indexOf(b.way) || b.names - a.names;
}

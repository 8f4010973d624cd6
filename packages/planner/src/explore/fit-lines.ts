import { getOrInsert } from "@worklore/kernel";
import { sum } from "../arithmetic.js";
import { type DefinitionLabel, definitionHeading, fileHeading, GAP, numbered } from "./source-format.js";
import type { Spot } from "./spot.js";

/** A spot, with its file's lines as they are shown and the order in which to take them. */
export interface Candidate {
  spot: Spot;
  lines: readonly string[];
  /** Asked for only once it is the spot's turn. */
  steps(): number[][];
}

export interface Excerpt {
  spot: Spot;
  /** In order. */
  lines: number[];
}

/** Below 1, it lets the less likely have more than their share, since the first lines of a spot tell the most. */
const BELIEF_POWER = 0.75;
/** The likeliest spot may take this share of the room. Where little else is likely, the reply is short. */
const LARGEST_SHARE = 0.6;
/** About what the first step of a spot takes, before that is known. */
const USUAL_FIRST_CHARACTERS = 250;
/** A gap of so few characters costs hardly more to fill than to mark. */
const NARROW_GAP_CHARACTERS = 45;

interface Filling extends Candidate {
  weight: number;
  pending: number[][] | undefined;
  taken: Set<number>;
  spent: number;
}

/** Shares out `room` characters among the candidates, by their beliefs. No line is taken twice. */
export function fitLines(candidates: Candidate[], room: number, shown: Map<string, Set<number>>): Excerpt[] {
  const best = Math.max(...candidates.map(({ spot }) => spot.belief));
  const all = candidates.map((each): Filling => {
    const weight = (each.spot.belief / best) ** BELIEF_POWER;
    return { ...each, weight, pending: undefined, taken: new Set(), spent: 0 };
  });
  const headed = new Set<string>();
  const claimOf = ({ weight, spent, spot }: Filling): number =>
    weight / Math.max(spent, spot.surroundings ? 1 : USUAL_FIRST_CHARACTERS);
  const open = new Set(all);
  let left = room;
  while (open.size > 0) {
    const next = [...open].reduce((first, each) => (claimOf(each) > claimOf(first) ? each : first));
    const { spot, lines, taken } = next;
    next.pending ??= next.steps().toReversed();
    const inFile = getOrInsert(shown, spot.file, () => new Set());
    const step = next.pending.pop();
    const fresh = withNarrowGaps(step ?? [], next).filter((line) => !inFile.has(line));
    if (step && fresh.length === 0) continue;
    const headings = [
      ...(headed.has(spot.file) ? [] : [fileHeading(spot.file)]),
      ...(taken.size > 0 ? [] : [definitionHeading(labelOf(spot))]),
    ];
    const gaps = countRuns([...taken, ...fresh]) - Math.max(1, countRuns([...taken]));
    const printed = [...headings, ...fresh.map((line) => numbered(line, lines[line - 1] ?? ""))];
    const cost = sum(printed.map((text) => Buffer.byteLength(text) + 1)) + gaps * (Buffer.byteLength(GAP) + 1);
    const limit = spot.isNamed || spot.surroundings ? room : room * LARGEST_SHARE;
    if (!step || cost > left || next.spent + cost > Math.max(next.weight * limit, next.weight === 1 ? cost : 0)) {
      // What does not fit whole may fit in part, and the likeliest is always shown.
      if (fresh.length > 1 && taken.size === 0 && next.weight === 1)
        next.pending.push(...fresh.map((line) => [line]).reverse());
      else open.delete(next);
      continue;
    }
    for (const line of fresh) {
      taken.add(line);
      inFile.add(line);
    }
    headed.add(spot.file);
    next.spent += cost;
    left -= cost;
  }
  return all.flatMap(({ spot, taken }) => (taken.size > 0 ? { spot, lines: [...taken].sort((a, b) => a - b) } : []));
}

export function labelOf({ definition, outline }: Spot): DefinitionLabel | undefined {
  return definition && { name: outline.nameOf(definition), line: definition.line, end_line: definition.end_line };
}

function withNarrowGaps(step: number[], { taken, lines, spot }: Filling): number[] {
  const wanted = new Set(step);
  const isTaken = (line: number): boolean => taken.has(line) || wanted.has(line);
  for (const line of spot.surroundings === "none" ? [] : step) {
    for (const direction of [-1, 1]) {
      const gap: number[] = [];
      let size = 0;
      let at = line + direction;
      for (; size <= NARROW_GAP_CHARACTERS && lines[at - 1] !== undefined && !isTaken(at); at += direction) {
        size += Buffer.byteLength(lines[at - 1] as string) + String(at).length + 2;
        gap.push(at);
      }
      if (isTaken(at) && size <= NARROW_GAP_CHARACTERS) for (const each of gap) wanted.add(each);
    }
  }
  return [...wanted];
}

function countRuns(lines: number[]): number {
  const all = new Set(lines);
  return lines.filter((line) => !all.has(line - 1)).length;
}

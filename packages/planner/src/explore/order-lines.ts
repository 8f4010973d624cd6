import { isClassLike, isCommentLine } from "@worklore/ast-graph/engine";
import { between, countEach, relativeToBest, sum } from "../arithmetic.js";
import { enclosingLines } from "../search/blocks.js";
import { startOfPreface } from "../search/passages.js";
import { distinctTerms, type Term } from "../search/terms.js";
import type { Definition, LineRange, Spot } from "./spot.js";
import { stepsAround } from "./surround-lines.js";

/** A spot's lines in the order in which they are worth showing. The lines of one step are shown together or not at all. */
export interface LineOrder {
  steps: number[][];
  /** The line that matches best, or else the first. */
  best: number;
}

/** What a line is worth beside the best match, which has 1. */
const WORTH = {
  anchor: 2,
  decorator: 0.7,
  /** The first line of a member, in a type or a file that was asked for by name. */
  memberHead: 0.3,
  firstOfDocumentation: 0.45,
  /** Code that matches nothing, at the start of its definition. */
  plain: 0.12,
  least: 0.1,
};
/** How much of a line's worth passes to the next, and to the one before. */
const SPREAD = { down: 0.72, up: 0.55 };
/** The share of its worth that a line keeps in documentation, and in an import. */
const KEPT = { documentation: 0.35, import: 0.1 };
const FIRST_DOCUMENTATION_LINES = 3;
/** Of a definition that was asked for by name. Further lines are shown only where they match. */
const MAX_DOCUMENTATION_LINES = 12;
const MAX_SIGNATURE_LINES = 4;
const PLAIN_HALF_LINES = 60;
/** A definition up to this size is shown whole. */
const SMALL_CHARACTERS = 520;
/** A type or a file that was named is shown whole up to this share of the budget, and else in outline. */
const WHOLE_TYPE_SHARE = 0.4;
const MAX_MATCHED_CHARACTERS = 400;
const IMPORT = /^\s*(?:import|from \S+ import|#include|using|use|require|package)\b/;
const ENDS_SIGNATURE = /[:{;]\s*(?:#.*|\/\/.*)?$|=>|^[^(]*$|\)\s*$/;

/** `worths` are those of the question's terms. Lines count from 1. */
export function orderLines(
  spot: Spot,
  lines: readonly string[],
  worths: ReadonlyMap<Term, number>,
  budget: number,
): LineOrder {
  const { definition } = spot;
  const anchors = spot.anchors.filter((line) => line <= lines.length);
  const text = (line: number): string => lines[line - 1] ?? "";
  const range: LineRange = definition
    ? [startOfPreface(lines, definition.line), Math.min(lines.length, definition.end_line)]
    : [1, lines.length];
  if (spot.surroundings) return { steps: stepsAround(spot, anchors, range, lines), best: anchors[0] ?? 1 };

  const members = membersOf(spot);
  const own = ownLines(range, members, lines);
  const matches = matchLines(own, lines, worths, documentationOf(spot, lines, own));
  const best = anchors[0] ?? own[matches.indexOf(1)] ?? definition?.line ?? 1;
  const size = sum(between(...range).map((line) => text(line).length));
  if (size <= SMALL_CHARACTERS && (definition || spot.isNamed || matches.includes(1))) {
    return { steps: [between(...range)], best };
  }
  const values = valueLines(spot, lines, own, matches, anchors);
  if (spot.isNamed) for (const { line } of members) values.set(line, WORTH.memberHead / (1 + line / lines.length));
  const head = definition ? signatureOf(definition, lines) : [];
  const wanted = [...values].filter(([line]) => text(line).trim() !== "").sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  const top = definition?.line ?? 1;
  const steps = wanted.map(([line]) => [...enclosingLines(line, top, lines), line]);
  // A first look is the definition's head and a few lines, since one line alone says little.
  const first = [...head, ...steps.splice(0, Math.max(anchors.length, 3)).flat()];
  const bodies = spot.isNamed && size <= budget * WHOLE_TYPE_SHARE ? members : [];
  const rest = bodies.map(({ line, end_line }) => between(startOfPreface(lines, line), end_line));
  return { steps: first.length > 0 ? [first, ...steps, ...rest] : [], best };
}

/** The definitions right inside a type or a file, which are spots of their own. */
function membersOf({ definition, outline }: Spot): Definition[] {
  if (definition && !isClassLike(definition.kind)) return [];
  const inside = outline.passages.filter(
    (each) =>
      each !== definition && (!definition || (definition.line <= each.line && each.end_line <= definition.end_line)),
  );
  return inside.filter((each) => each.line > (definition?.line ?? 0));
}

function ownLines(range: LineRange, members: Definition[], lines: readonly string[]): number[] {
  const isMembers = new Uint8Array(lines.length + 1);
  for (const { line, end_line } of members) isMembers.fill(1, startOfPreface(lines, line), end_line + 1);
  return between(...range).filter((line) => !isMembers[line]);
}

/** For each line of a docstring or a comment, its place in that. */
function documentationOf({ outline }: Spot, lines: readonly string[], own: number[]): Map<number, number> {
  const places = new Map<number, number>();
  const [first = 0, last = 0] = [own[0], own.at(-1)];
  const docstrings = outline.docstrings.filter(([start]) => first <= start && start <= last);
  for (const range of docstrings) for (const line of between(...range)) places.set(line, line - range[0]);
  // In a document, `#` and `*` start headings and items.
  for (const line of outline.all.length > 0 ? own : []) {
    if (isCommentLine(lines[line - 1] ?? "")) places.set(line, (places.get(line - 1) ?? -1) + 1);
  }
  return places;
}

/** From 0 to 1. A term counts for less the more of these lines have it. */
function matchLines(
  own: number[],
  lines: readonly string[],
  worths: ReadonlyMap<Term, number>,
  documentation: Map<number, number>,
): number[] {
  const held = own.map((line) =>
    distinctTerms((lines[line - 1] ?? "").slice(0, MAX_MATCHED_CHARACTERS)).filter((term) => worths.has(term)),
  );
  const counts = countEach(held.flat());
  const scores = own.map((line, index) => {
    const worth = sum(
      (held[index] as Term[]).map((term) => (worths.get(term) as number) / (counts.get(term) as number) ** 0.4),
    );
    if (IMPORT.test(lines[line - 1] ?? "")) return worth * KEPT.import;
    return (documentation.get(line) ?? 0) >= FIRST_DOCUMENTATION_LINES ? worth * KEPT.documentation : worth;
  });
  return Array.from(relativeToBest(Float64Array.from(scores)));
}

function valueLines(
  spot: Spot,
  lines: readonly string[],
  own: number[],
  matches: number[],
  anchors: number[],
): Map<number, number> {
  const { definition, isNamed } = spot;
  const documentation = documentationOf(spot, lines, own);
  const anchored = new Set(anchors);
  const spread = own.map((line, index) =>
    anchored.has(line) ? WORTH.anchor : isNamed ? 0 : (matches[index] as number),
  );
  const pass = (index: number, from: number, share: number): void => {
    if (Math.abs((own[index] as number) - (own[from] ?? -1)) !== 1) return;
    spread[index] = Math.max(spread[index] as number, (spread[from] as number) * share);
  };
  for (let index = 0; index < own.length; index++) pass(index, index - 1, SPREAD.down);
  for (let index = own.length - 1; index >= 0; index--) pass(index, index + 1, SPREAD.up);
  const isAllWanted = isNamed || definition !== undefined;
  const values = new Map(anchors.map((line) => [line, WORTH.anchor]));
  for (const [index, line] of own.entries()) {
    const place = documentation.get(line);
    const isImport = IMPORT.test(lines[line - 1] ?? "");
    const isLate = (place ?? 0) >= FIRST_DOCUMENTATION_LINES;
    const plain = isAllWanted
      ? (WORTH.plain * (isLate || isImport ? KEPT.import : 1)) / (1 + index / PLAIN_HALF_LINES)
      : 0;
    const isAtHead = definition !== undefined && line - (place ?? 0) <= definition.line + 2 * MAX_SIGNATURE_LINES;
    const ofHead =
      isAtHead &&
      !isLate &&
      (place === undefined ? line < definition.line && WORTH.decorator : WORTH.firstOfDocumentation);
    const near = (spread[index] as number) * (isLate && !anchored.has(line) ? KEPT.documentation : 1);
    const value = Math.max(near, plain, ofHead || 0);
    if (
      value >= WORTH.least ||
      (plain > 0 && (place ?? 0) < (isNamed ? MAX_DOCUMENTATION_LINES : FIRST_DOCUMENTATION_LINES))
    )
      values.set(line, value);
  }
  return values;
}

function signatureOf({ line, end_line }: Definition, lines: readonly string[]): number[] {
  // An annotation may be the first line of a definition.
  const named = between(line, end_line).find((each) => !/^\s*@/.test(lines[each - 1] ?? "")) ?? line;
  const candidates = between(named, Math.min(end_line, named + MAX_SIGNATURE_LINES - 1));
  const end = candidates.findIndex((each, index) =>
    index === 0 ? ENDS_SIGNATURE.test(lines[each - 1] ?? "") : /\).*[:{]\s*$|\)\s*$/.test(lines[each - 1] ?? ""),
  );
  return between(line, named + Math.max(0, end));
}

import { byScore } from "@worklore/kernel";
import { alignLines, UNMATCHED } from "./align-lines.js";
import { codeTokens, type Token } from "./code-tokens.js";
import { sharedEnds } from "./shared-ends.js";

/** Lines of a text: the index of the first, and of the one after the last. */
export interface Passage {
  text: string;
  start: number;
  end: number;
}

/** A passage in an earlier version, and what was done to it since, if anything. */
export interface EarlierPlace extends Passage {
  how?: "reformatted" | "moved";
}

/** Fewer tokens than this, a passage's own and those that came along with it, are alike as often by chance. */
const DISTINCTIVE_TOKENS = 12;
const MAX_CONTEXT_TOKENS = 40;
/** A passage may start or end in the middle of an old line if this many tokens beyond it are the same too. */
const REWRAPPED_CONTEXT_TOKENS = 2;
/** Lines that are read around a passage, for the tokens that came along with it. */
const CONTEXT_LINES = 30;

/** Where a passage is in the version of its file that a commit started from. Nowhere if the commit wrote it. */
export function placeInEarlierVersion(passage: Passage, oldText: string): EarlierPlace | undefined {
  const untouched = outsideEdits(passage, oldText);
  if (untouched) return untouched;
  const { start, end } = passage;
  const [old, now] = [oldText.split("\n"), passage.text.split("\n")];
  const origins = alignLines(old, now);
  const first = origins[start] as number;
  if (first !== UNMATCHED && origins.subarray(start, end).every((origin, index) => origin === first + index)) {
    const kept = { text: oldText, start: first, end: first + end - start };
    return continuesBelow(old, kept) && lostNextLine(origins, passage) && !continuesBelow(now, passage)
      ? undefined
      : kept;
  }
  const hunk = replacedLines(origins, passage, old.length);
  const isInHunk = (place: Passage): boolean => place.start < hunk.end && place.end > hunk.start;
  const elsewhere = new Set([...origins.subarray(0, start), ...origins.subarray(end)]);
  const places = placesOfTokens(passage, oldText).filter((place) => !isWhollyIn(elsewhere, place));
  const near = places.find(isInHunk);
  if (!near) return asMove(places);
  const isSame = old.slice(near.start, near.end).join("\n") === now.slice(start, end).join("\n");
  return { ...near, how: isSame ? undefined : "reformatted" };
}

/** Where a passage is among the lines that a commit took out of another file. A copy is no move. */
export async function placeInOtherFile(passage: Passage, oldText: string, readNewText: () => Promise<string>) {
  const places = placesOfTokens(passage, oldText);
  if (!asMove(places)) return undefined;
  const kept = new Set(alignLines(oldText.split("\n"), (await readNewText()).split("\n")));
  return asMove(places.filter((place) => !isWhollyIn(kept, place)));
}

/** The lines that a passage replaced, or of several the ones most like it, for a commit that is not to be named. */
export function closestReplaced(passage: Passage, oldText: string): Passage | undefined {
  const [old, now] = [oldText.split("\n"), passage.text.split("\n")];
  const hunk = replacedLines(alignLines(old, now), passage, old.length);
  const wanted = new Set(ownTokens(passage).map(({ text }) => text));
  const length = Math.min(passage.end - passage.start, hunk.end - hunk.start);
  const candidates = Array.from({ length: length > 0 ? hunk.end - hunk.start - length + 1 : 0 }, (_, index) => {
    const start = hunk.start + index;
    const found = new Set(codeTokens(old.slice(start, start + length)).map(({ text }) => text));
    const shared = [...found].filter((text) => wanted.has(text)).length;
    return { text: oldText, start, end: start + length, score: shared / (found.size + wanted.size) };
  });
  return candidates.filter(({ score }) => score > 0).sort(byScore)[0];
}

/** The tokens of a passage itself. */
export function ownTokens({ text, start, end }: Passage): Token[] {
  return codeTokens(text.split("\n", end).slice(start));
}

/** The quick way: all that the commit changed lies above the passage, or below the line after it. */
function outsideEdits(passage: Passage, oldText: string): Passage | undefined {
  const { text, start, end } = passage;
  const { head, tail } = sharedEnds(oldText, text);
  if (countBreaks(text.slice(0, head)) > end || text === oldText) return { text: oldText, start, end };
  const lastChanged = countBreaks(text.slice(0, text.length - tail));
  if (lastChanged >= start) return undefined;
  const shift = countBreaks(oldText.slice(0, oldText.length - tail)) - lastChanged;
  return { text: oldText, start: start + shift, end: end + shift };
}

function countBreaks(text: string): number {
  let breaks = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) breaks++;
  return breaks;
}

/** Whether the next line goes on with the statement, as `.catch(log)` does. */
function continuesBelow(lines: string[], { end }: Passage): boolean {
  return /^\s+(?:\??\.\w|&&|\|\||[?:+|] )/.test(lines[end] ?? "");
}

function lostNextLine(origins: Int32Array, { end }: Passage): boolean {
  return origins[end] !== (origins[end - 1] as number) + 1;
}

/** The old lines between the nearest lines around a passage that stayed. */
function replacedLines(origins: Int32Array, { start, end }: Passage, oldLength: number): Omit<Passage, "text"> {
  const isKept = (origin: number): boolean => origin !== UNMATCHED;
  return {
    start: (origins.subarray(0, start).findLast(isKept) ?? -1) + 1,
    end: origins.subarray(end).find(isKept) ?? oldLength,
  };
}

function isWhollyIn(lines: Set<number>, { start, end }: Passage): boolean {
  for (let line = start; line < end; line++) if (!lines.has(line)) return false;
  return true;
}

function asMove([best]: (Passage & { score: number })[]): EarlierPlace | undefined {
  return best && best.score >= DISTINCTIVE_TOKENS ? { ...best, how: "moved" } : undefined;
}

/** Each place of a passage's tokens in another text, the best first. `score` counts them and equal ones around them. */
function placesOfTokens(passage: Passage, oldText: string): (Passage & { score: number })[] {
  const offset = Math.max(0, passage.start - CONTEXT_LINES);
  const around = codeTokens(passage.text.split("\n", passage.end + CONTEXT_LINES).slice(offset));
  const first = around.findIndex(({ line }) => line + offset >= passage.start);
  const length = around.findLastIndex(({ line }) => line + offset < passage.end) - first + 1;
  if (first < 0 || length <= 0) return [];
  const old = codeTokens(oldText.split("\n"));
  const sameRun = (oldFrom: number, from: number, step: number, most: number): number => {
    let run = 0;
    while (run < most && old[oldFrom + run * step]?.text === (around[from + run * step]?.text ?? null)) run++;
    return run;
  };
  const places = old.flatMap((token, at) => {
    if (sameRun(at, first, 1, length) < length) return [];
    const last = old[at + length - 1] as Token;
    const above = sameRun(at - 1, first - 1, -1, MAX_CONTEXT_TOKENS);
    const below = sameRun(at + length, first + length, 1, MAX_CONTEXT_TOKENS);
    const startsWell = old[at - 1]?.line !== token.line || above >= REWRAPPED_CONTEXT_TOKENS;
    const endsWell = old[at + length]?.line !== last.line || below >= REWRAPPED_CONTEXT_TOKENS;
    const place = { text: oldText, start: token.line, end: last.line + 1, score: length + above + below };
    return startsWell && endsWell ? [place] : [];
  });
  return places.sort(byScore);
}

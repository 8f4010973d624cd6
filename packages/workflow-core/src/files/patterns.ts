import { expandBraces, globTokens, matchesCharacter } from "@worklore/kernel";

/** Whether some file could be covered by both. A pattern covers what it matches, and all that is below that. */
export function overlap(first: string, second: string): boolean {
  const others = alternatives(second);
  return alternatives(first).some((one) => others.some((other) => pathsMeet(one, other)));
}

function alternatives(pattern: string): string[][] {
  return expandBraces(pattern).map((path) => {
    const segments = path.split("/").filter(Boolean);
    // `src/*.ts` names files. Were it to cover folders of that form too, it would meet every `src/**/x.py`.
    return /\.[^.*?]+$/.test(segments.at(-1)?.slice(1) ?? "") && /[*?]/.test(path) ? segments : [...segments, "**"];
  });
}

function pathsMeet(first: string[], second: string[]): boolean {
  const isFile = (segments: string[]): boolean => /.\.[^.*?]+$/.test(segments.at(-2) ?? "") && segments.at(-1) === "**";
  // `a.py` could be a folder that holds `x.ts`, but it is far likelier not to meet `**/*.ts`.
  const strict = (one: string[], other: string[]): string[] =>
    isFile(one) && other.slice(0, -1).includes("**") ? one.slice(0, -1) : one;
  return meet(strict(first, second), strict(second, first), "**", namesMeet);
}

/** Brackets are a class in a glob but part of the name in `app/[id]/page.tsx`, so both readings count. */
function namesMeet(first: string, second: string): boolean {
  if (first === second) return true;
  if (!/[*?[]/.test(first + second)) return false;
  return (
    meet(globTokens(first), [...second], "*", charactersMeet) ||
    meet([...first], globTokens(second), "*", charactersMeet)
  );
}

function charactersMeet(first: string, second: string): boolean {
  return matchesCharacter(first, second) || matchesCharacter(second, first);
}

/** Whether two sequences have a common instance, where `star` stands for any run of items. */
function meet(first: string[], second: string[], star: string, itemsMeet: (a: string, b: string) => boolean): boolean {
  const width = second.length + 1;
  const reached = new Set([0]);
  for (const state of reached) {
    const a = first[Math.floor(state / width)];
    const b = second[state % width];
    if (a === undefined && b === undefined) return true;
    if (a === star || b === star) {
      if (a !== undefined) reached.add(state + width);
      if (b !== undefined) reached.add(state + 1);
    } else if (a !== undefined && b !== undefined && itemsMeet(a, b)) reached.add(state + width + 1);
  }
  return false;
}

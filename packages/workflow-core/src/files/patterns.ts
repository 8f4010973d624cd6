import { WorkloreError } from "@worklore/kernel";

const MAX_ALTERNATIVES = 64;

/** Whether some file could be covered by both. A pattern covers what it matches, and all that is below that. */
export function overlap(first: string, second: string): boolean {
  const others = alternatives(second);
  return alternatives(first).some((one) => others.some((other) => pathsMeet(one, other)));
}

/** Whether a file's name matches a glob. */
export function matchesName(glob: string, name: string): boolean {
  return expandBraces(glob).some((one) => meet(tokenize(one, true), [...name], "*", charactersMeet));
}

export function expandBraces(pattern: string): string[] {
  const expanded = [pattern];
  for (let index = 0; index < expanded.length; ) {
    const current = expanded[index] as string;
    const group = /\{([^{}]*)\}/g;
    const found = [...current.matchAll(group)].find((match) => match[1]?.includes(","));
    if (!found) {
      index++;
      continue;
    }
    const [before, after] = [current.slice(0, found.index), current.slice(found.index + found[0].length)];
    expanded.splice(index, 1, ...(found[1] as string).split(",").map((choice) => before + choice + after));
    if (expanded.length > MAX_ALTERNATIVES) {
      throw new WorkloreError(
        "invalid_pattern",
        `${pattern} has more than ${MAX_ALTERNATIVES} alternatives.`,
        "Use *, or several patterns.",
      );
    }
  }
  return expanded;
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
  return [true, false].some((classes) =>
    meet(tokenize(first, classes), tokenize(second, !classes), "*", charactersMeet),
  );
}

function tokenize(name: string, withClasses: boolean): string[] {
  return (withClasses ? name.match(/\[[^\]]+\]|./gsu) : [...name]) ?? [];
}

function charactersMeet(first: string, second: string): boolean {
  return first === second || first === "?" || second === "?" || inClass(first, second) || inClass(second, first);
}

function inClass(token: string, character: string): boolean {
  const [, negation, members] = /^\[([!^]?)(.+)\]$/su.exec(token) ?? [];
  if (members === undefined) return false;
  const ranges = [...members.matchAll(/(.)(?:-(.))?/gsu)];
  return ranges.some(([, low = "", high = low]) => low <= character && character <= high) !== Boolean(negation);
}

/** Whether two sequences have a common instance, where `star` stands for any run of items. */
function meet(first: string[], second: string[], star: string, itemsMeet: (a: string, b: string) => boolean): boolean {
  const width = second.length + 1;
  const reached = new Set([0]);
  for (const state of reached) {
    const [a, b] = [first[Math.floor(state / width)], second[state % width]];
    if (a === undefined && b === undefined) return true;
    if (a === star || b === star) {
      if (a !== undefined) reached.add(state + width);
      if (b !== undefined) reached.add(state + 1);
    } else if (a !== undefined && b !== undefined && itemsMeet(a, b)) reached.add(state + width + 1);
  }
  return false;
}

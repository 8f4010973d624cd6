import { WorkloreError } from "../errors.js";

const MAX_ALTERNATIVES = 64;

/**
 * Compiles a glob for whole paths, with `*`, `**`, `?`, `[a-z]` and `{a,b}`. Globs come with a repository, and the
 * matchers of git and of libraries take exponential time on some. This one takes at most the product of the lengths.
 */
export function compileGlob(glob: string): (path: string) => boolean {
  const alternatives = expandBraces(glob).map((each) => each.split("/").map(toSegment));
  return (path) => {
    const names = path.split("/");
    return alternatives.some((segments) => fits(segments, names, "**", matchesName));
  };
}

/** A segment is `**`, a plain name, or the characters and classes of a name with wildcards. */
type Segment = string | string[];

function toSegment(name: string): Segment {
  return name === "**" || !/[*?[]/.test(name) ? name : globTokens(name);
}

function matchesName(segment: Segment, name: string): boolean {
  if (typeof segment === "string") return segment === name;
  // Brackets are a class in a glob, but part of the name in `app/[id]/page.tsx`.
  return segment.join("") === name || fits(segment, [...name], "*", matchesCharacter);
}

/** The characters of a glob's name, with each class as one. */
export function globTokens(name: string): string[] {
  return name.match(/\[[^\]]{1,100}\]|./gsu) ?? [];
}

/** Whether a character is the token, or is covered by it as by `?` or a class. */
export function matchesCharacter(token: string, character: string): boolean {
  if (token === character || token === "?") return true;
  const [, negation, members] = token.length > 2 ? (/^\[([!^]?)(.+)\]$/su.exec(token) ?? []) : [];
  if (members === undefined) return false;
  const ranges = [...members.matchAll(/(.)(?:-(.))?/gsu)];
  return ranges.some(([, low = "", high = low]) => low <= character && character <= high) !== Boolean(negation);
}

/** On a mismatch only the last star needs to take more, since it can cover whatever an earlier one could. */
function fits<Part>(
  parts: Part[],
  items: string[],
  star: Part,
  matches: (part: Part, item: string) => boolean,
): boolean {
  let next = 0;
  let lastStar: { next: number; item: number } | undefined;
  for (let item = 0; item < items.length; ) {
    const part = parts[next];
    if (part === star) {
      next++;
      lastStar = { next, item };
    } else if (part !== undefined && matches(part, items[item] as string)) {
      next++;
      item++;
    } else if (lastStar) {
      next = lastStar.next;
      item = ++lastStar.item;
    } else return false;
  }
  return parts.slice(next).every((part) => part === star);
}

/** `a.{c,h}` gives `a.c` and `a.h`. */
export function expandBraces(glob: string): string[] {
  const expanded: string[] = [];
  const waiting = [glob];
  for (let current = waiting.pop(); current !== undefined; current = waiting.pop()) {
    const group = /\{([^{},]*,[^{}]*)\}/.exec(current);
    if (!group) {
      expanded.push(current);
      continue;
    }
    const before = current.slice(0, group.index);
    const after = current.slice(group.index + group[0].length);
    for (const choice of (group[1] as string).split(",").reverse()) waiting.push(before + choice + after);
    if (expanded.length + waiting.length > MAX_ALTERNATIVES) {
      const cause = `${glob} has more than ${MAX_ALTERNATIVES} alternatives.`;
      throw new WorkloreError("invalid_pattern", cause, "Use *, or several patterns.");
    }
  }
  return expanded;
}

// Whole blocks are compared natively, which is many times faster than a loop over their characters.
const FIRST_BLOCK = 16_384;
const BLOCK_DIVISOR = 4;

/** How many characters two texts have in common at their start, and then at their end. The two do not overlap. */
export function sharedEnds(a: string, b: string): { head: number; tail: number } {
  const most = Math.min(a.length, b.length);
  const head = longestRun(most, (from, to) => a.slice(from, to) === b.slice(from, to));
  const ending = (text: string, from: number, to: number): string => text.slice(text.length - to, text.length - from);
  return { head, tail: longestRun(most - head, (from, to) => ending(a, from, to) === ending(b, from, to)) };
}

function longestRun(most: number, isSame: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let block = FIRST_BLOCK; block >= 1; block /= BLOCK_DIVISOR) {
    while (length + block <= most && isSame(length, length + block)) length += block;
  }
  return length;
}

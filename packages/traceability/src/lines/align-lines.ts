/** Stands for a line that the other version does not have. */
export const UNMATCHED = -1;

type Gap = [oldStart: number, oldEnd: number, start: number, end: number];
type Anchor = { old: number; now: number; previous?: Anchor };

/**
 * For each line of `now`, the index of that line in `old`, or `UNMATCHED`. This is patience diff: lines that occur once
 * on both sides are paired first, so a brace or a blank line never decides what belongs together.
 */
export function alignLines(old: string[], now: string[]): Int32Array {
  const origins = new Int32Array(now.length).fill(UNMATCHED);
  const gaps: Gap[] = [[0, old.length, 0, now.length]];
  for (let gap = gaps.pop(); gap; gap = gaps.pop()) {
    let [oldStart, oldEnd, start, end] = gap;
    while (oldStart < oldEnd && start < end && old[oldStart] === now[start]) origins[start++] = oldStart++;
    while (oldStart < oldEnd && start < end && old[oldEnd - 1] === now[end - 1]) origins[--end] = --oldEnd;
    if (oldStart === oldEnd || start === end) continue;
    const last = longestChain(uniqueLines(old, oldStart, oldEnd), uniqueLines(now, start, end));
    for (let anchor = last; anchor; anchor = anchor.previous) {
      origins[anchor.now] = anchor.old;
      gaps.push([anchor.old + 1, oldEnd, anchor.now + 1, end]);
      [oldEnd, end] = [anchor.old, anchor.now];
    }
    if (last) gaps.push([oldStart, oldEnd, start, end]);
  }
  return origins;
}

/** The index of each line of a range, in order, or `UNMATCHED` for one that is repeated. */
function uniqueLines(lines: string[], start: number, end: number): Map<string, number> {
  const places = new Map<string, number>();
  for (let index = start; index < end; index++) {
    const line = lines[index] as string;
    if (line !== "") places.set(line, places.has(line) ? UNMATCHED : index);
  }
  return places;
}

/** The last of the most shared lines that are in the same order on both sides. */
function longestChain(olds: Map<string, number>, nows: Map<string, number>): Anchor | undefined {
  const chainEnds: Anchor[] = [];
  for (const [line, now] of nows) {
    const old = olds.get(line) ?? UNMATCHED;
    if (old === UNMATCHED || now === UNMATCHED) continue;
    let low = 0;
    for (let high = chainEnds.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((chainEnds[middle] as Anchor).old < old) low = middle + 1;
      else high = middle;
    }
    chainEnds[low] = { old, now, previous: chainEnds[low - 1] };
  }
  return chainEnds.at(-1);
}

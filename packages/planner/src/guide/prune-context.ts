import { shortenToBytes } from "@worklore/kernel";
import { sum } from "../arithmetic.js";

export interface ContextEntry {
  /** A step's name, or a query with its arguments. */
  source: string;
  text: string;
}

export interface PrunedContext {
  entries: ContextEntry[];
  /** How many entries did not fit at all. */
  left_out: number;
}

const LEAST_USEFUL = 200;

/**
 * Fits entries, given in order of importance, into a budget of bytes. Short ones stay whole, long ones share the
 * rest equally, and the least important go when a share would be too small to be of use.
 */
export function pruneContext(all: readonly ContextEntry[], budget: number): PrunedContext {
  let floor = 0;
  const kept = all.filter(({ source, text }) => {
    floor += Buffer.byteLength(source) + Math.min(Buffer.byteLength(text), LEAST_USEFUL);
    return floor <= budget;
  });
  let room = budget - sum(kept.map(({ source }) => Buffer.byteLength(source)));
  const shares = new Map<ContextEntry, number>();
  for (const entry of kept.toSorted((a, b) => Buffer.byteLength(a.text) - Buffer.byteLength(b.text))) {
    const share = Math.min(Buffer.byteLength(entry.text), Math.floor(room / (kept.length - shares.size)));
    shares.set(entry, share);
    room -= share;
  }
  const entries = kept.map((entry) => ({ ...entry, text: shortenToBytes(entry.text, shares.get(entry) as number) }));
  return { entries, left_out: all.length - kept.length };
}

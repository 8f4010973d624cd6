import { shortenToBytes } from "@worklore/kernel";

export interface Section {
  /** What its items are called where some are left out. */
  name: string;
  heading: string;
  /** Best first. */
  items: string[];
  /** How many there are, where `items` holds only the first. */
  total?: number;
  /** The part of the budget that it gets before any section gets more. */
  share: number;
  /** Bytes that it never exceeds. */
  cap?: number;
  /** Its items are the lines of one text, so they get no bullets, and the last may be cut. */
  isProse?: boolean;
}

export interface Fitted {
  text: string;
  /** Items by the name of their section. */
  left_out: Record<string, number>;
}

const SHORTEST_CUT = 60;

/** Gives each section its share, then what is left in order, so the last one takes the spare room. All are bytes. */
export function fitBudget(opening: string, sections: readonly Section[], budget: number): Fitted {
  const filled = sections.filter(({ items }) => items.length > 0);
  const totalOf = ({ items, total }: Section): number => total ?? items.length;
  const mayBeCut = new Set<Section>();
  // Room for the notice is kept only for the sections that turn out to need it.
  for (;;) {
    const reserved = notice([...mayBeCut].map((each) => [each.name, totalOf(each)])).length;
    const room = budget - Buffer.byteLength(opening) - reserved;
    const allowed = new Map(filled.map((each) => [each, take(each, Math.floor(room * each.share))]));
    for (const section of filled) {
      const others = filled.filter((each) => each !== section);
      const used = others.reduce((sum, other) => sum + (allowed.get(other)?.bytes ?? 0), 0);
      allowed.set(section, take(section, room - used));
    }
    const missing = filled
      .map((each) => [each, totalOf(each) - (allowed.get(each)?.whole ?? 0)] as const)
      .filter(([, count]) => count > 0);
    if (missing.every(([each]) => mayBeCut.has(each))) {
      const counts = missing.map(([{ name }, count]): [string, number] => [name, count]);
      const text = opening + filled.map((each) => allowed.get(each)?.text).join("") + notice(counts);
      return { text: shortenToBytes(text, budget), left_out: Object.fromEntries(counts) };
    }
    for (const [each] of missing) mayBeCut.add(each);
  }
}

function take({ heading, items, cap, isProse }: Section, allowance: number) {
  const room = Math.min(allowance, cap ?? allowance);
  const start = `\n\n## ${heading}`;
  let text = start;
  let bytes = Buffer.byteLength(start);
  let whole = 0;
  for (const item of items) {
    const line = `\n${isProse ? "> " : "- "}${item}`;
    const fitting = shortenToBytes(line, room - bytes);
    if (fitting !== line && !((isProse || whole === 0) && room - bytes > SHORTEST_CUT)) break;
    text += fitting;
    bytes += Buffer.byteLength(fitting);
    if (fitting !== line) break;
    whole++;
  }
  return text === start ? { text: "", bytes: 0, whole } : { text, bytes, whole };
}

function notice(counts: [name: string, count: number][]): string {
  const listed = counts.map(([name, count]) => `${name} ${count}`).join(", ");
  return listed && `\n\nLeft out for room: ${listed}.`;
}

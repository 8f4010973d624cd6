import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { followLinks, isInCheckout, keyTermsOf } from "@worklore/kernel";
import type { RulingRow } from "../store/tables.js";
import { headingOf, MARK_START, markOf, rulingOf } from "./ruling.js";

/** An entry of a register, as it now stands. */
interface Entry {
  id: string;
  heading: string;
  text: string;
}

const HEADING = /^#{1,6} .{0,20}?(DR-\w+).*/gm;
/** The share of a ruling's words that an entry must have to be taken for it without a mark. */
const SHARED_WORDS = 0.5;

/** The `DR-` entries in the text of one or more registers. */
export class Entries {
  readonly #entries: Entry[];
  readonly #headings: Set<string>;
  readonly #ids: Set<string>;

  constructor(text: string) {
    const headings = [...text.matchAll(HEADING)];
    this.#entries = headings.map(({ 0: heading, 1: id = "", index }, position) => ({
      id,
      heading,
      text: text.slice(index, headings[position + 1]?.index),
    }));
    this.#headings = new Set(this.#entries.map(({ heading }) => heading));
    this.#ids = new Set(this.#entries.map(({ id }) => id));
  }

  /** Those in a checkout's files. A stored path may have come with an import, so it is not trusted. */
  static inFiles(root: string, paths: Iterable<string>): Entries {
    const texts = [...new Set(paths)].map((path) => {
      const file = followLinks(join(root, path));
      const isReadable = file && isInCheckout(file, root) && statSync(file, { throwIfNoEntry: false })?.isFile();
      return isReadable ? readFileSync(file, "utf8") : "";
    });
    return new Entries(texts.join("\n"));
  }

  hasId(id: string): boolean {
    return this.#ids.has(id);
  }

  /** Whether the ruling is here, though people may have reworded or renumbered it. */
  holds(row: RulingRow): boolean {
    const heading = headingOf(row);
    if (this.#headings.has(heading)) return true;
    const mark = markOf(row);
    const title = heading.slice(heading.indexOf(":"));
    return this.#entries.some((entry) => {
      if (!entry.text.includes(MARK_START))
        return entry.id === row.id ? resembles(entry, row) : entry.heading.endsWith(title);
      // Under another id, the mark may have been copied along with the entry's layout.
      return entry.text.includes(mark) && (entry.id === row.id || resembles(entry, row));
    });
  }
}

function resembles(entry: Entry, row: RulingRow): boolean {
  const { title, rationale } = rulingOf(row);
  const written = new Set(keyTermsOf(entry.text));
  const terms = [...new Set(keyTermsOf(`${title} ${rationale}`))];
  return terms.filter((term) => written.has(term)).length >= terms.length * SHARED_WORDS;
}

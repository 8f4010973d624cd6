import { byScore, type Context, groupBy, type Match, Search, type Vocabulary } from "@worklore/kernel";
import { withIndex } from "./current-index.js";
import { IMPORTED } from "./documents.js";
import type { IndexedDocument, TextIndex } from "./text-index.js";

export type Hit = Match & Omit<IndexedDocument, "terms">;

export interface StoredQuery {
  text: string;
  kinds: readonly string[];
  count: number;
  /** Texts in no database, such as a worktree's decisions, whose scores must compare with the stored ones'. */
  others?: Vocabulary;
  /** Memories and tickets to score even if they hold none of the words. */
  alsoOwners?: readonly string[];
}

export interface Found {
  /** Best first. */
  stored: Hit[];
  /** Ranks the other texts on the same scale. */
  search: Search;
  /** How many of them are worth scoring. */
  candidates: number;
}

const MIN_CANDIDATES = 50;

/** Finds at least the `count` best of the stored documents of these kinds. Any text will do. */
export function searchStored(context: Context, query: StoredQuery): Promise<Found> {
  const { text, kinds, count, others, alsoOwners = [] } = query;
  const find = (index: TextIndex | undefined): Found => {
    const vocabularies = [index, others].filter((each) => each !== undefined);
    const search = new Search(text, vocabularies);
    const candidates = context.mustNotWait ? count : Math.max(MIN_CANDIDATES, count * 2);
    // Imported tickets are many and long, and must not crowd the rest out before anything is ranked.
    const groups = [...groupBy(kinds, (kind) => kind === IMPORTED).values()];
    const documents = [
      ...groups.flatMap((group) => index?.candidates(search.query, group, candidates) ?? []),
      ...(index?.documentsOf(alsoOwners).filter(({ kind }) => kinds.includes(kind)) ?? []),
    ];
    const stored = [...new Map(documents.map((each) => [each.rowid, each])).values()].map(({ terms, ...document }) => ({
      ...document,
      ...search.score([{ terms: terms.split(" "), weight: 1 }]),
    }));
    return { stored: stored.sort((a, b) => byScore(a, b) || newestFirst(a, b)), search, candidates };
  };
  return kinds.length === 0 ? Promise.resolve(find(undefined)) : withIndex(context, find);
}

/** By what is stored, and not by the order of indexing, which depends on when searches were made. */
function newestFirst(a: Hit, b: Hit): number {
  if (a.date !== b.date) return a.date > b.date ? -1 : 1;
  if (a.owner !== b.owner) return a.owner < b.owner ? -1 : 1;
  return a.part - b.part;
}

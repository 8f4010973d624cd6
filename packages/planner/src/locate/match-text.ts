import type { Document } from "../search/corpus.js";
import { findTerm, IN_NAME, PASSAGE_SHIFT, REPEATS } from "../search/passages.js";
import { distinctTerms, rarity, saturate, type Term } from "../search/terms.js";
import type { Evidence } from "./evidence.js";
import type { Part, Request } from "./read-request.js";

/** The scores of every passage of the checkout. A document's passages start at its offset. */
export interface PassageScores extends Record<Part | "name", Float32Array> {
  offsets: number[];
}

export interface TextMatch {
  passages: PassageScores;
  /** How rare each of the request's terms is among the files. */
  rarities: Map<Term, number>;
}

const PARTS = ["title", "prose", "code"] as const;

/** BM25 of each part of the request against whole files, their passages, their definitions' names and their paths. */
export function matchText(request: Request, evidence: Evidence): TextMatch {
  const { documents } = evidence;
  let passageCount = 0;
  const offsets = documents.map(({ passages }) => {
    passageCount += passages.lengths.length;
    return passageCount - passages.lengths.length;
  });
  const totalLength = documents.reduce((sum, { length }) => sum + length, 0) || 1;
  const [title, prose, code, name] = [0, 1, 2, 3].map(() => new Float32Array(passageCount));
  const scores = { offsets, title, prose, code, name } as PassageScores;
  const rarities = new Map<Term, number>();

  for (const term of new Set(PARTS.flatMap((part) => [...request.terms[part].keys()]))) {
    const holders = findHolders(documents, term);
    const inFiles = rarity(holders.length, documents.length);
    const inNames = rarity(holders.filter((holder) => holder.named > 0).length, documents.length);
    const inPassages = rarity(
      holders.reduce((sum, { start, end }) => sum + end - start, 0),
      passageCount,
    );
    rarities.set(term, inFiles);
    for (const part of PARTS) {
      const weight = request.terms[part].get(term);
      if (weight === undefined) continue;
      const [text, names, ofPart] = [`${part}Text`, `${part}Definitions`, scores[part]] as const;
      for (const { index, start, end, repeats, named } of holders) {
        const { passages, length } = documents[index] as Document;
        evidence.add(text, index, weight * inFiles * saturate(repeats, (length * documents.length) / totalLength));
        const crowding = (passages.lengths.length * documents.length) / passageCount;
        if (named > 0) evidence.add(names, index, weight * inNames * saturate(named, crowding, 0.4));
        for (let at = start; at < end; at++) {
          const posting = passages.postings[at] as number;
          const passage = posting >>> PASSAGE_SHIFT;
          const size = ((passages.lengths[passage] as number) * passageCount) / totalLength;
          const slot = (offsets[index] as number) + passage;
          ofPart[slot] = (ofPart[slot] as number) + weight * inPassages * saturate(posting & REPEATS, size, 0.6);
          if (part === "title" && posting & IN_NAME) scores.name[slot] = (scores.name[slot] as number) + inPassages;
        }
      }
    }
  }

  const best = (index: number, score: (slot: number) => number): number => {
    let most = 0;
    const end = offsets[index + 1] ?? passageCount;
    for (let slot = offsets[index] as number; slot < end; slot++) most = Math.max(most, score(slot));
    return most;
  };
  evidence.fill("titlePassage", (_, index) => best(index, (slot) => scores.title[slot] as number));
  evidence.fill("wholePassage", (_, index) => best(index, (slot) => wholeScore(scores, slot)));
  evidence.fill("titleSymbol", (_, index) => best(index, (slot) => scores.name[slot] as number));
  matchPathWords(request, evidence);
  evidence.relativeToBest(...evidence.columns.keys());
  return { passages: scores, rarities };
}

/** How well a passage matches the request as a whole. */
export function wholeScore({ title, prose, code }: PassageScores, slot: number): number {
  return 2 * (title[slot] as number) + (prose[slot] as number) + 0.5 * (code[slot] as number);
}

interface Holder {
  index: number;
  /** The range of the term's postings. */
  start: number;
  end: number;
  repeats: number;
  /** How many definitions have it in their names. */
  named: number;
}

function findHolders(documents: readonly Document[], term: Term): Holder[] {
  const holders: Holder[] = [];
  for (let index = 0; index < documents.length; index++) {
    const { passages } = documents[index] as Document;
    const start = findTerm(passages, term);
    if (start < 0) continue;
    const holder = { index, start, end: start, repeats: 0, named: 0 };
    for (; passages.terms[holder.end] === term; holder.end++) {
      const posting = passages.postings[holder.end] as number;
      holder.repeats += posting & REPEATS;
      if (posting & IN_NAME) holder.named++;
    }
    holders.push(holder);
  }
  return holders;
}

function matchPathWords({ terms, scope }: Request, evidence: Evidence): void {
  const { documents } = evidence;
  const holders = new Map<Term, number>();
  for (const { pathTerms } of documents) for (const term of pathTerms) holders.set(term, (holders.get(term) ?? 0) + 1);
  const worth = (own: Term[], weightOf: (term: Term) => number | undefined): number =>
    own.reduce((sum, term) => {
      const weight = weightOf(term);
      return weight ? sum + weight * rarity(holders.get(term) ?? 0, documents.length) : sum;
    }, 0);
  const inTitle = (term: Term): number | undefined => terms.title.get(term);
  const inBody = (term: Term): number => (terms.prose.get(term) ?? 0) + 0.5 * (terms.code.get(term) ?? 0);
  const scopeTerms = distinctTerms(scope ?? "");
  evidence.fill("titlePath", ({ pathTerms }) => worth(pathTerms, inTitle));
  evidence.fill("bodyPath", ({ pathTerms }) => worth(pathTerms, inBody));
  evidence.fill("scopePath", ({ pathTerms }) => worth(pathTerms, (term) => Number(scopeTerms.includes(term))));
  evidence.fill("titleFileName", ({ nameTerms }) => worth(nameTerms, inTitle) / (nameTerms.length || 1));
  evidence.fill("bodyFileName", ({ nameTerms }) => worth(nameTerms, inBody) / (nameTerms.length || 1));
}

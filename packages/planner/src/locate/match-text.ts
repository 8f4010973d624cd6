import { rarity, saturate } from "@worklore/kernel";
import { addAt, sum } from "../arithmetic.js";
import type { Document } from "../search/corpus.js";
import { findTerm, IN_NAME, PASSAGE_SHIFT, REPEATS } from "../search/passages.js";
import type { Term } from "../search/terms.js";
import type { Changes } from "./changes.js";
import type { Evidence } from "./evidence.js";
import type { Part, Request } from "./read-request.js";
import { liftOf, oddsOf, recordOf } from "./term-worth.js";
import type { FileSignal } from "./weights.js";
import { SCALES } from "./weights.js";

/** The scores of every passage of the checkout. A document's passages start at its offset. */
export interface PassageScores extends Record<Part | "name", Float32Array> {
  offsets: number[];
}

export interface TextMatch {
  passages: PassageScores;
  /** How rare each of the request's terms is among the files. */
  rarities: Map<Term, number>;
  /** The request's terms, weighed by how well each has pointed to the right file in the past. */
  weights: Request["terms"];
}

const PARTS = ["title", "prose", "code"] as const;
const ASSUMED_LIFT = 0.6;
const COMPOUND_WEIGHT = 0.7;
/** The worth of a term that has never pointed to the right file. */
const LEAST_WORTH = 0.15;
const PASSAGE_LENGTH_PENALTY = 0.6;

/** BM25 of each part of the request against whole files, their passages and their definitions' names. */
export function matchText(request: Request, evidence: Evidence, changes: Changes): TextMatch {
  const { documents } = evidence;
  let passageCount = 0;
  const offsets = documents.map(({ passages }) => {
    passageCount += passages.lengths.length;
    return passageCount - passages.lengths.length;
  });
  const totalLength = sum(documents.map(({ length }) => length)) || 1;
  const zeros = (): Float32Array => new Float32Array(passageCount);
  const scores: PassageScores = { offsets, title: zeros(), prose: zeros(), code: zeros(), name: zeros() };
  const rarities = new Map<Term, number>();
  const weights: TextMatch["weights"] = { title: new Map(), prose: new Map(), code: new Map() };

  for (const term of new Set([...PARTS.flatMap((part) => [...request.terms[part].keys()]), ...request.compounds])) {
    const holders = findHolders(documents, term);
    const inFiles = rarity(holders.length, documents.length);
    const inPassages = rarity(sum(holders.map(({ start, end }) => end - start)), passageCount);
    rarities.set(term, inFiles);
    const indexes = holders.map(({ index }) => index);
    const record = recordOf(term, indexes, changes, ASSUMED_LIFT);
    const worth = LEAST_WORTH + liftOf(record) / ASSUMED_LIFT;
    const odds = oddsOf(record) / SCALES.titleOdds;
    if (request.terms.title.has(term)) for (const index of indexes) evidence.add("titleOdds", index, odds);
    for (const part of PARTS) {
      const isCompound = part === "title" && request.compounds.includes(term);
      const weight = worth * (request.terms[part].get(term) ?? (isCompound ? COMPOUND_WEIGHT : 0));
      if (weight === 0) continue;
      weights[part].set(term, weight);
      const ofPart = scores[part];
      const ofFiles = part === "code" ? undefined : evidence.column(`${part}Text`);
      for (const { index, start, end, repeats } of holders) {
        const { passages, length } = documents[index] as Document;
        const inFile = weight * inFiles * saturate(repeats, (length * documents.length) / totalLength);
        if (ofFiles) addAt(ofFiles, index, inFile);
        for (let at = start; at < end; at++) {
          const posting = passages.postings[at] as number;
          const passage = posting >>> PASSAGE_SHIFT;
          const size = ((passages.lengths[passage] as number) * passageCount) / totalLength;
          const slot = (offsets[index] as number) + passage;
          addAt(ofPart, slot, weight * inPassages * saturate(posting & REPEATS, size, PASSAGE_LENGTH_PENALTY));
          if (part === "title" && posting & IN_NAME) addAt(scores.name, slot, inPassages);
        }
      }
    }
  }
  fillFromPassages(evidence, { passages: scores, rarities, weights });
  return { passages: scores, rarities, weights };
}

/** Gives each file the scores of its best passages. */
function fillFromPassages(evidence: Evidence, { passages: scores, weights }: TextMatch): void {
  const fill = (signal: FileSignal, score: (slot: number) => number): void =>
    evidence.fill(signal, (_, index) => {
      let best = 0;
      const end = scores.offsets[index + 1] ?? scores.title.length;
      for (let slot = scores.offsets[index] as number; slot < end; slot++) best = Math.max(best, score(slot));
      return best;
    });
  // These two are not scaled to the best file: where nothing matches well, they should give way to the history.
  fill("titlePassage", (slot) => (scores.title[slot] as number) / SCALES.titlePassage);
  fill("titleSymbol", (slot) => (scores.name[slot] as number) / SCALES.titleSymbol);
  fill("wholePassage", (slot) => wholeScore(scores, slot));
  if (weights.prose.size > 0) fill("prosePassage", (slot) => scores.prose[slot] as number);
  if (weights.code.size > 0) fill("codePassage", (slot) => scores.code[slot] as number);
  evidence.relativeToBest("titleText", "proseText", "wholePassage", "prosePassage", "codePassage");
}

/** How well a passage matches the request as a whole. The title counts double, and quoted code half. */
export function wholeScore({ title, prose, code }: PassageScores, slot: number): number {
  return 2 * (title[slot] as number) + (prose[slot] as number) + 0.5 * (code[slot] as number);
}

interface Holder {
  index: number;
  /** The range of the term's postings. */
  start: number;
  end: number;
  repeats: number;
}

function findHolders(documents: readonly Document[], term: Term): Holder[] {
  const holders: Holder[] = [];
  for (let index = 0; index < documents.length; index++) {
    const { passages } = documents[index] as Document;
    const start = findTerm(passages, term);
    if (start < 0) continue;
    const holder = { index, start, end: start, repeats: 0 };
    for (; passages.terms[holder.end] === term; holder.end++) {
      holder.repeats += (passages.postings[holder.end] as number) & REPEATS;
    }
    holders.push(holder);
  }
  return holders;
}

import { type Context, type Page, type PageInput, pageWindow, toPage } from "@worklore/kernel";
import { rounded, sum } from "../arithmetic.js";
import { findTerm } from "../search/passages.js";
import { termsOfWord, WORDS } from "../search/terms.js";
import { type RankedFile, type Ranking, withRanking } from "./rank-files.js";
import { type RankedSymbol, rankSymbols } from "./rank-symbols.js";
import { readRequest } from "./read-request.js";
import { FILE_WEIGHTS, weightAt } from "./weights.js";

export interface LocatedSymbol {
  qualified_name: string;
  kind: string;
  line: number;
  end_line: number;
  /** From 0 to 1, within the file. */
  score: number;
  evidence: string[];
}

export interface LocatedFile {
  file: string;
  /** From 0 to 1: its share of the belief that it is the file to change. */
  score: number;
  evidence: string[];
  symbols: LocatedSymbol[];
}

export type Confidence = "strong" | "moderate" | "weak";

export interface Location extends Page<LocatedFile> {
  confidence: Confidence;
}

const DEFAULT_FILES = 10;
const SYMBOLS_PER_FILE = 3;
const NOTES_PER_FILE = 3;
const WORDS_CITED = 6;
const LEAST_CITED_WORTH = 0.05;
const CITED_BODY_CHARACTERS = 5_000;
const TITLE_WORD_WEIGHT = 3;
/** The best file's least share for each confidence. */
const LEAST_SHARES = { moderate: 0.25, strong: 0.6 };

export function locateChange(input: PageInput & { request: string }, context: Context): Promise<Location> {
  const { offset } = pageWindow(input);
  return withRanking(context, readRequest(input.request), (ranking) => {
    const window = ranking.files.slice(offset, offset + (input.limit ?? DEFAULT_FILES));
    const items = window.map((file) => describeFile(ranking, file, rankSymbols(ranking, file)));
    return { ...toPage(items, ranking.files.length, input), confidence: confidenceOf(ranking) };
  });
}

/** A file can lead only because nothing else matches, so it must also hold a third of the title. */
export function confidenceOf({ files: [best], request, rarities, evidence }: Ranking): Confidence {
  if (!best) return "weak";
  const { passages, pathTerms } = best.document;
  const worthOf = (terms: number[]): number => sum(terms.map((term) => rarities.get(term) ?? 0));
  const all = [...request.terms.title.keys()];
  const held = all.filter((term) => findTerm(passages, term) >= 0 || pathTerms.includes(term));
  const isCited = evidence.total(["pathNamed", "inTrace", "titleName"], best.index) > 0;
  if (best.share < LEAST_SHARES.moderate || (worthOf(held) < worthOf(all) / 3 && !isCited)) return "weak";
  return best.share >= LEAST_SHARES.strong ? "strong" : "moderate";
}

export function describeFile(ranking: Ranking, file: RankedFile, symbols: RankedSymbol[]): LocatedFile {
  const { evidence, request } = ranking;
  const notes = [...evidence.columns.keys()]
    .map((signal) => ({
      note: evidence.note(signal, file.index),
      worth: evidence.value(signal, file.index) * weightAt(FILE_WEIGHTS[signal], request),
    }))
    .filter(({ worth }) => worth > LEAST_CITED_WORTH)
    .sort((a, b) => b.worth - a.worth)
    .flatMap(({ note }) => note ?? []);
  const cited = [...[...new Set(notes)].slice(0, NOTES_PER_FILE), ...sharedWords(ranking, file)];
  return {
    file: file.document.path,
    score: rounded(file.share),
    evidence: cited.length > 0 ? cited : ["loosely tied to the other files"],
    symbols: symbols.slice(0, SYMBOLS_PER_FILE).map(describeSymbol),
  };
}

function sharedWords({ request, rarities }: Ranking, { document }: RankedFile): string[] {
  const words = [...new Set(`${request.text} ${request.body.slice(0, CITED_BODY_CHARACTERS)}`.match(WORDS))];
  const byTerm = new Map(words.reverse().map((word) => [termsOfWord(word).at(-1) ?? -1, word]));
  const worth = (term: number): number =>
    (rarities.get(term) ?? 0) * (request.terms.title.has(term) ? TITLE_WORD_WEIGHT : 1);
  const terms = [...byTerm.keys()].filter((term) => worth(term) > 0).sort((a, b) => worth(b) - worth(a));
  const cite = (label: string, shared: number[]): string[] => {
    const listed = shared.slice(0, WORDS_CITED).map((term) => byTerm.get(term)?.slice(0, 60));
    return shared.length > 0 ? [`${label} has ${listed.join(", ")}`] : [];
  };
  const inPath = terms.filter((term) => document.pathTerms.includes(term) && request.terms.title.has(term));
  const inText = terms.filter((term) => findTerm(document.passages, term) >= 0);
  return [...cite("path", inPath), ...cite("text", inText)];
}

function describeSymbol({ symbol, signals, share }: RankedSymbol): LocatedSymbol {
  const reasons = [
    signals.inTrace > 0 && "in the stack trace",
    signals.namedInTitle + signals.namedInBody > 0 && "named in the request",
    signals.ownerNamed > 0 && "a member of a named type",
    signals.phrase > 0 && "holds quoted text",
    signals.nameInTitle > 0 && signals.namedInTitle === 0 && "its name shares a word",
    signals.title + signals.prose + signals.code > 0 && "its text matches",
  ];
  const { qualified_name, kind, line, end_line } = symbol;
  const evidence = reasons.filter((reason) => reason !== false);
  return { qualified_name, kind, line, end_line, score: rounded(share), evidence };
}

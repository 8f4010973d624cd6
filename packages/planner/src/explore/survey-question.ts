import { isTitled, type StoredSymbol } from "@worklore/ast-graph/engine";
import { groupBy } from "@worklore/kernel";
import type { Ranking } from "../locate/rank-files.js";
import type { TextHit } from "../search/find-text.js";
import type { Term } from "../search/terms.js";
import { askedSpots } from "./asked-spots.js";
import { hitSpots } from "./hit-spots.js";
import { rankedSpots } from "./ranked-spots.js";
import type { Question } from "./read-question.js";
import { bestOfEachFile, headOnly, isStored, likeliestFirst, Outlines, type Spot } from "./spot.js";
import { type SymbolUses, usesOfSymbol } from "./symbol-uses.js";
import type { PathHop } from "./trace-paths.js";
import { describeWeakness } from "./weigh-evidence.js";

/** All that the graph and the ranking say about a question. It holds nothing of the graph. */
export interface Survey {
  /** To show, the likeliest first. */
  spots: Spot[];
  /** One for each of the best files, to name if it is not shown. */
  leads: Spot[];
  paths: PathHop[][];
  uses: SymbolUses[];
  /** Every line that has a text that was asked for. */
  hits: { text: string; lines: Pick<TextHit, "file" | "line">[] }[];
  /** What each of the question's terms is worth. */
  worths: Map<Term, number>;
  remarks: string[];
  isExact: boolean;
  isWeak: boolean;
}

const POSSIBLE_CALLER_BELIEF = 0.5;
const MAX_SPOTS = 120;
const MAX_FILES_WITH_DOCSTRINGS = 10;
const SYMBOLS_WITH_USES = { lookup: 4, other: 1 };
const LEAST_BELIEF_FOR_USES = 0.3;
const PART_WEIGHTS = { title: 2, prose: 1, code: 0.7 };

export function surveyQuestion(question: Question, ranking: Ranking): Survey {
  const { isLookup, asksFor } = question;
  const outlines = new Outlines(ranking.graph);
  const ranked = rankedSpots(ranking, outlines);
  const asked = askedSpots(question, ranking, outlines);
  const main = merged([...asked.spots, ...(asked.isAnswer ? [] : ranked)]);
  const weakness = asked.isAnswer || asked.spots.length > 0 ? undefined : describeWeakness(ranking);
  const isWeak = weakness !== undefined || asked.isMissing;
  const isAboutLine = isLookup && asksFor.reasons && question.places.some(({ line }) => line);
  const used = (isWeak || asked.paths || isAboutLine ? [] : subjectsOf(main))
    // Every line with a value's name is shown already.
    .filter(({ name }) => asksFor.tests || !asked.literals.some(({ text }) => text === name))
    .slice(0, isLookup ? SYMBOLS_WITH_USES.lookup : SYMBOLS_WITH_USES.other)
    .map((symbol) => usesOfSymbol(ranking.graph, outlines, symbol, question));
  const calls = (asksFor.callers ? used : []).flatMap(({ sites: { items, possible } }) => [
    ...hitSpots(ranking, outlines, items, 1, "statement"),
    ...hitSpots(ranking, outlines, possible?.items ?? [], POSSIBLE_CALLER_BELIEF, "statement").map((spot) => ({
      ...spot,
      isPossibleCall: true,
    })),
  ]);
  // Who asks for the callers or the tests of something knows what it is.
  const isKnown = isLookup && used.length > 0 && (asksFor.callers || asksFor.tests);
  const shown = isKnown ? main.map(headOnly) : main;
  for (const outline of [...new Set(main.map((spot) => spot.outline))].slice(0, MAX_FILES_WITH_DOCSTRINGS)) {
    outlines.findDocstrings(outline);
  }
  return {
    spots: merged([...shown, ...calls, ...asked.mentions]).slice(0, MAX_SPOTS),
    leads: bestOfEachFile(ranked),
    paths: asked.paths ?? [],
    uses: used.map(({ uses }) => uses),
    hits: asked.literals
      .filter(({ isGuess }) => !isGuess || asked.isAnswer)
      .map(({ text, hits }) => ({ text, lines: hits })),
    worths: worthsOf(ranking),
    remarks: [...asked.remarks, ...(weakness && ranked.length > 0 && !asked.isMissing ? [weakness] : [])],
    isExact: asked.isAnswer,
    isWeak,
  };
}

/** The symbols whose callers and tests are worth a line. A route's are its handler's. */
function subjectsOf(spots: Spot[]): StoredSymbol[] {
  const least = LEAST_BELIEF_FOR_USES * (spots[0]?.belief ?? 0);
  const symbols = spots.flatMap(({ definition, belief }) =>
    belief >= least && isStored(definition) ? definition : [],
  );
  const untitled = symbols.filter(({ kind }) => !isTitled(kind));
  return untitled.length > 0 ? untitled : symbols;
}

/** One for each definition, as the first of its spots has it, with all their anchors and the best belief. */
function merged(spots: Spot[]): Spot[] {
  const alike = groupBy(spots, ({ definition, file, isPossibleCall }) => `${file} ${definition?.id} ${isPossibleCall}`);
  return [...alike.values()]
    .map((same) => ({
      ...same[0],
      belief: Math.max(...same.map(({ belief }) => belief)),
      anchors: [...new Set(same.flatMap(({ anchors }) => anchors))],
    }))
    .sort(likeliestFirst);
}

function worthsOf({ weights, rarities }: Ranking): Map<Term, number> {
  const worths = new Map<Term, number>();
  for (const part of ["title", "prose", "code"] as const) {
    for (const [term, weight] of weights[part]) {
      worths.set(term, (worths.get(term) ?? 0) + PART_WEIGHTS[part] * weight * (rarities.get(term) ?? 0));
    }
  }
  return worths;
}

import { highest } from "../arithmetic.js";
import { wholeScore } from "../locate/match-text.js";
import type { RankedFile, Ranking } from "../locate/rank-files.js";
import { rankDefinitions } from "../locate/rank-symbols.js";
import { bestOfEachFile, type Outlines, type Spot } from "./spot.js";

const MAX_FILES = 10;
const MAX_DEFINITIONS = 14;
/** The ranking is surer of a file than a reader should be, who loses little by a look at the next. */
const FILE_SURENESS = 0.7;
/** A full report describes a symptom, whose cause is often in a neighbour of the best match. */
const SYMBOL_DOUBT_OF_REPORT = 0.5;
const MATCH_POWER = 2;
/** The most of a file's belief that its top level gets, where its lines match better than any definition. */
const TOP_LEVEL_SHARE = 0.4;
/** For a short question, a few lines of each of the first files cost less than a second call. */
const GLIMPSED = { files: 6, belief: 0.1, unlessSurerThan: 0.7 };

/** The best definitions of the best files, and their top levels. */
export function rankedSpots(ranking: Ranking, outlines: Outlines): Spot[] {
  const files = ranking.files.slice(0, MAX_FILES);
  const scores = files.map((file) => passageScores(ranking, file));
  const bestScore = Math.max(...scores.map(highest)) || 1;
  const spots = files.flatMap((ranked, rank) => {
    const { path: file } = ranked.document;
    const outline = outlines.of(file);
    const known = knownLines(ranking, ranked);
    const ofPassages = scores[rank] as number[];
    const definitions = rankDefinitions(ranking, ranked, outline.all).slice(0, MAX_DEFINITIONS);
    const topLevel =
      definitions.length > 0 ? TOP_LEVEL_SHARE * ((ofPassages[0] ?? 0) / (highest(ofPassages) || 1)) ** 4 : 1;
    const shares = [
      ...definitions.map(({ symbol, share }) => ({ definition: symbol, share })),
      { definition: undefined, share: topLevel },
    ];
    return shares.map(({ definition, share }): Spot => {
      const anchors = known.filter((line) => outline.around(line) === definition);
      const score = ofPassages[definition ? outline.passages.indexOf(definition) + 1 : 0] ?? 0;
      // The shares within a file add up to 1, however little any part of it matches.
      const match = anchors.length > 0 ? 1 : (score / bestScore) ** (MATCH_POWER * (1 - ranking.request.detail));
      return {
        file,
        outline,
        definition,
        anchors,
        belief: ranked.share ** FILE_SURENESS * share ** (1 - SYMBOL_DOUBT_OF_REPORT * ranking.request.detail) * match,
      };
    });
  });
  const best = Math.max(...spots.map(({ belief }) => belief));
  const believed = spots.filter(({ belief }) => belief > 0).map((spot) => ({ ...spot, belief: spot.belief / best }));
  const isInDoubt = ranking.request.detail === 0 && (files[0]?.share ?? 1) <= GLIMPSED.unlessSurerThan;
  return isInDoubt ? withGlimpses(believed) : believed;
}

function withGlimpses(spots: Spot[]): Spot[] {
  const bests = new Set(bestOfEachFile(spots).slice(0, GLIMPSED.files));
  return spots.map((spot) => (bests.has(spot) ? { ...spot, belief: Math.max(spot.belief, GLIMPSED.belief) } : spot));
}

/** Where the file has a quoted text, or a frame of the stack trace. */
function knownLines({ phraseLines, frames }: Ranking, { index }: RankedFile): number[] {
  const traced = frames.flatMap((frame) => (frame.index === index && frame.line) || []);
  return [...traced, ...(phraseLines.get(index) ?? [])];
}

/** The top level's first. */
function passageScores({ passages: scores }: Ranking, { index, document }: RankedFile): number[] {
  return Array.from(document.passages.lengths, (_, at) => wholeScore(scores, (scores.offsets[index] as number) + at));
}

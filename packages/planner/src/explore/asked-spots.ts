import { isTestOrSupport } from "@worklore/ast-graph";
import { type CallSite, callersOf, type Graph, isCallable, withItsDefinitions } from "@worklore/ast-graph/engine";
import { listSome } from "@worklore/kernel";
import type { FoundLiteral } from "../locate/match-literals.js";
import type { Ranking } from "../locate/rank-files.js";
import type { TextHit } from "../search/find-text.js";
import { hitSpots } from "./hit-spots.js";
import { type Namesakes, namedSpots, spotOf } from "./named-spots.js";
import { placeSpots } from "./place-spots.js";
import { pathOfRoute, type Question } from "./read-question.js";
import { routeSpots } from "./route-spots.js";
import { headOnly, isStored, type Outlines, type Spot } from "./spot.js";
import { type PathHop, tracePaths } from "./trace-paths.js";
import { describeMisses } from "./weigh-evidence.js";

/** What a question names outright: places, routes, symbols, texts, or the ends of a path. */
export interface Asked {
  /** The definitions and places. */
  spots: Spot[];
  /** The lines that have its texts. */
  mentions: Spot[];
  literals: FoundLiteral[];
  paths?: PathHop[][];
  /** These answer it, so the ranking's guesses are not shown. */
  isAnswer: boolean;
  /** It is a name, a text or a place that does not exist. */
  isMissing: boolean;
  remarks: string[];
}

/** Beside the ranking's best spot, which has 1. */
const BELIEFS = { inSentence: 1.2, mentionOfValue: 0.2, mention: 0.05 };
/** Fewer words are found in some string by chance. */
const MESSAGE_WORDS = 4;
const MAX_HITS_FOLLOWED = 20;
/** The uses of a class can be hundreds, which would leave no room for the class. The rest are listed by place. */
const MENTIONS_OF_UNPARSED = 10;
const USES_BY_NAME = 8;
const GETTER_LINES = 4;
const RETURNS = /\breturn\b|=>/;
/** What stands before a text that is all of a value, or all of an error's message. */
const IS_WHOLE_VALUE = /=\s*(?:[\w. ]+\()?["'`]$/;
const LISTED_NAMESAKES = 5;

export function askedSpots(question: Question, ranking: Ranking, outlines: Outlines): Asked {
  const { graph } = ranking;
  const { isLookup, asksFor } = question;
  const traced = question.ends && tracePaths(graph, outlines, question.ends);
  if (traced) {
    const { ends, paths, remark } = traced;
    const spots = ends
      .map((symbol) => spotOf(outlines, symbol, 1))
      .map((spot) => (paths.length > 0 ? headOnly(spot) : spot));
    return {
      spots,
      mentions: [],
      literals: [],
      paths,
      isAnswer: true,
      isMissing: false,
      remarks: remark ? [remark] : [],
    };
  }
  const places = placeSpots(graph, outlines, question.places);
  const isNoFile = (text: string): boolean => !places.found.includes(text);
  const routes = question.routes.filter(isNoFile).map((route) => routeSpots(graph, outlines, route));
  const names = question.names.filter(isNoFile).map((name) => namedSpots(ranking, outlines, name));
  const has = (found: Namesakes[], text: string): boolean =>
    found.some(({ name, spots }) => name === text && spots.length > 0);
  const literals = ranking.literals.filter(
    ({ text }) => isNoFile(text) && !routes.some(({ name, spots }) => spots.length > 0 && pathOfRoute(name) === text),
  );
  const spots = [
    ...[...(isLookup ? places.spots.map(statementOnly) : places.spots), ...routes.flatMap((each) => each.spots)].map(
      (spot) => scaled(spot, BELIEFS.inSentence),
    ),
    ...names.flatMap(({ spots: all }) => all.map((spot) => scaled(spot, isLookup ? 1 / (all[0] as Spot).belief : 1))),
  ];
  const isMessage = literals.some(
    ({ text, hits, isGuess }) =>
      isGuess && hits.length > 0 && text === question.message && text.split(" ").length >= MESSAGE_WORDS,
  );
  const isAnswer = isMessage || (isLookup && (spots.length > 0 || literals.some(({ hits }) => hits.length > 0)));
  const mentions = literals.flatMap(({ text, hits }) => {
    const isSubject = isAnswer && (asksFor.callers || !has(names, text));
    if (!isSubject) {
      const belief = has(names, text) && isAnswer ? BELIEFS.mentionOfValue : BELIEFS.mention;
      const isUnparsed = names.some(({ name, spots }) => name === text && spots[0] && !isStored(spots[0].definition));
      return hitSpots(ranking, outlines, hits, belief).slice(0, isUnparsed ? MENTIONS_OF_UNPARSED : undefined);
    }
    const uses = usesByName(graph, outlines, hits);
    return [...hitSpots(ranking, outlines, hits, 1), ...hitSpots(ranking, outlines, uses, 1, "statement")];
  });
  const remarks = [
    ...places.problems,
    ...routes.filter((route) => route.spots.length === 0).map(({ name }) => `No route that is known matches ${name}.`),
    ...describeMisses(
      ranking,
      literals.filter(({ text }) => !has(names, text)),
    ),
    ...[...routes, ...names].flatMap(describeOthers),
  ];
  return { spots, mentions, literals, isAnswer, isMissing: isLookup && !isAnswer && remarks.length > 0, remarks };
}

function statementOnly(spot: Spot): Spot {
  return spot.anchors.length > 0 ? { ...spot, surroundings: "neighbours" } : spot;
}

/** A text that is given a name, as a constant's value or by a getter, is used by that name. */
function usesByName(graph: Graph, outlines: Outlines, hits: TextHit[]): CallSite[] {
  const named = hits.slice(0, MAX_HITS_FOLLOWED).flatMap(({ file, line, before }) => {
    const outline = outlines.of(file);
    const value = outline.all.find((each) => each.line === line && (each.kind === "variable" || each.kind === "field"));
    if (IS_WHOLE_VALUE.test(before) && value) return value;
    const holder = outline.around(line);
    const isGetter = holder && isCallable(holder.kind) && holder.end_line - holder.line < GETTER_LINES;
    return isGetter && RETURNS.test(before) && !isTestOrSupport(file) ? holder : [];
  });
  return named
    .filter(isStored)
    .flatMap((symbol) => callersOf(graph, withItsDefinitions(graph, symbol), { limit: USES_BY_NAME }).items);
}

function scaled(spot: Spot, factor: number): Spot {
  return { ...spot, belief: spot.belief * factor };
}

function describeOthers({ name, others }: Namesakes): string[] {
  const places = others.map(({ file, line }) => `${file}:${line}`);
  return others.length > 0 ? [`${name} is also defined at ${listSome(places, LISTED_NAMESAKES)}.`] : [];
}

import { byScore, groupBy } from "@worklore/kernel";
import { bodyText } from "./change-kinds.js";
import type { FileVersion, SymbolVersion } from "./file-version.js";
import { bodyLength, nameSimilarity, similarity } from "./similarity.js";

/** From each symbol to its earlier self. */
type Matches = Map<SymbolVersion, SymbolVersion>;

export interface FilePair {
  before: FileVersion | undefined;
  after: FileVersion | undefined;
}

// The less else two symbols have in common, the more of their code they must share to be taken for one.
const SAME_NAME = 0.5;
const SAME_PLACE = 0.55;
const NOTHING_ELSE = 0.8;
/** In a body of fewer tokens, likeness is as often chance. */
const DISTINCTIVE_LENGTH = 12;
/** Symbols that share a name and a place are a match, however little of their code is left. */
const LEAST_SCORE = 0.01;
/** Of equal candidates, the one with the same ordinal wins. */
const TIE_BREAK = 0.001;
/** What each further sign adds to a score, or for a rename takes off the share of code that is needed. */
const BONUS = { name: 0.2, overload: 0.1, slot: 0.05 };
const DISCOUNT = { name: 0.1, slot: 0.1 };
/** Past this many pairs in one group, only symbols with equal bodies are compared. */
const MAX_PAIRS = 40_000;

/** Pairs the symbols that kept their name in a file. No other file can change what this finds. */
export function matchInPlace(before: FileVersion, after: FileVersion): Matches {
  const matches: Matches = new Map();
  const pair = pairing(before.symbols, after.symbols, matches);
  const closest = (old: SymbolVersion, now: SymbolVersion): number =>
    (old.text === now.text ? 2 : scoreNamesake(old, now)) + (old.key === now.key ? TIE_BREAK : 0);
  pair((symbol) => symbol.overload, closest, true);
  pair((symbol) => `${family(symbol)} ${symbol.outline.local_name} ${symbol.outline.is_declaration}`, closest, true);
  return matches;
}

/** Pairs the symbols of all files of a commit, through renames and moves. */
export function matchSymbols(files: FilePair[]): Matches {
  const matches: Matches = new Map();
  const successor = new Map<FileVersion, FileVersion>();
  for (const { before, after } of files) {
    if (!before || !after) continue;
    successor.set(before, after);
    for (const [now, old] of matchInPlace(before, after)) matches.set(now, old);
  }
  const kept = new Set(matches.values());
  const removed = files.flatMap(({ before }) => before?.symbols.filter((symbol) => !kept.has(symbol)) ?? []);
  const added = files.flatMap(({ after }) => after?.symbols.filter((symbol) => !matches.has(symbol)) ?? []);
  if (added.length === 0) return matches;
  const wrapped = [...matches].filter(([now, old]) => becameWrapper(old, now)).map(([, old]) => old);

  // Types go first, so that the members of one that was renamed or moved can be sought where it went.
  for (const isType of [true, false]) {
    const destination = new Map([...matches].map(([now, old]) => [old, now]));
    const placeOf = (symbol: SymbolVersion): string => {
      const owner = symbol.parent && destination.get(symbol.parent);
      if (owner) return `${owner.file.path}\0${owner.outline.local_name}`;
      return `${(successor.get(symbol.file) ?? symbol.file).path}\0${symbol.owner}`;
    };
    const inRound = (symbol: SymbolVersion): boolean => (family(symbol) === "type") === isType;
    const pair = pairing(removed.filter(inRound), added.filter(inRound), matches);
    const named = (symbol: SymbolVersion): string =>
      `${family(symbol)} ${symbol.outline.kind === "constructor" ? "" : symbol.outline.name}`;
    pair((symbol) => `${placeOf(symbol)} ${named(symbol)}`, scoreNamesake, true);
    pair(named, scoreMove);
    pair((symbol) => `${placeOf(symbol)} ${family(symbol)}`, scoreRename);
    pair(family, scoreByCodeAlone);
  }
  // Code that went to a new function, leaving a wrapper under the old name, has its past in the old one.
  pairing(wrapped, added, matches)(family, (old, now) => scoreAtLeast(old, now, SAME_PLACE));
  return matches;
}

function becameWrapper(old: SymbolVersion, now: SymbolVersion): boolean {
  if (family(old) !== "callable" || now.text.length >= old.text.length) return false;
  return bodyLength(old) >= DISTINCTIVE_LENGTH && bodyLength(now) < bodyLength(old) / 2;
}

function scoreNamesake(old: SymbolVersion, now: SymbolVersion): number {
  return LEAST_SCORE + similarity(old, now);
}

function scoreAtLeast(old: SymbolVersion, now: SymbolVersion, needed: number): number {
  const score = similarity(old, now, needed);
  return score >= needed ? score + BONUS.name * nameSimilarity(old, now) : 0;
}

function scoreMove(old: SymbolVersion, now: SymbolVersion): number {
  if (old.outline.is_declaration !== now.outline.is_declaration) return 0;
  const isSameMember = old.owner !== "" && old.outline.qualified_name === now.outline.qualified_name;
  if (isSameMember) return 1 + similarity(old, now) + Number(old.overload === now.overload);
  const isDistinctive = bodyLength(now) >= DISTINCTIVE_LENGTH || old.outline.local_name === now.outline.local_name;
  const isCommonplace = now.outline.is_stub || family(now) === "value" || now.outline.kind === "constructor";
  if (!isDistinctive && isCommonplace && now.parent) return 0;
  const needed = isDistinctive && now.outline.kind !== "constructor" ? SAME_NAME : NOTHING_ELSE;
  const score = similarity(old, now, needed);
  return score >= needed ? score + (old.overload === now.overload ? BONUS.overload : 0) : 0;
}

function scoreRename(old: SymbolVersion, now: SymbolVersion): number {
  const names = nameSimilarity(old, now);
  const isInSameSlot = old.previousSibling?.outline.name === now.previousSibling?.outline.name;
  const isDistinctive = Math.min(bodyLength(old), bodyLength(now)) >= DISTINCTIVE_LENGTH;
  const inPlace = SAME_PLACE + DISCOUNT.name - DISCOUNT.name * names - (isInSameSlot ? DISCOUNT.slot : 0);
  const needed = isDistinctive ? inPlace : NOTHING_ELSE;
  const hasCode = family(now) !== "value" && !now.outline.is_stub && !now.outline.is_declaration;
  const isPlausible = isDistinctive || (hasCode ? isInSameSlot || names > 0 : isInSameSlot && names > 0);
  const score = isPlausible ? similarity(old, now, needed) : 0;
  return score >= needed ? score + BONUS.name * names + (isInSameSlot ? BONUS.slot : 0) : 0;
}

function scoreByCodeAlone(old: SymbolVersion, now: SymbolVersion): number {
  return bodyLength(now) >= DISTINCTIVE_LENGTH ? scoreAtLeast(old, now, NOTHING_ELSE) : 0;
}

function family({ outline: { kind } }: SymbolVersion): "callable" | "value" | "type" {
  if (kind === "variable" || kind === "field") return "value";
  return kind === "function" || kind === "method" || kind === "constructor" || kind === "macro" ? "callable" : "type";
}

type Score = (old: SymbolVersion, now: SymbolVersion) => number;
type GroupOf = (symbol: SymbolVersion) => string;

/** Gives a function that pairs still unmatched symbols within groups, the best scores first. A score of 0 is no match. */
function pairing(before: SymbolVersion[], after: SymbolVersion[], matches: Matches) {
  const taken = new Set<SymbolVersion>();
  const isFreeOld = (old: SymbolVersion): boolean => !taken.has(old);
  const isFreeNow = (now: SymbolVersion): boolean => !matches.has(now);
  function* freeGroups(olds: SymbolVersion[], nows: SymbolVersion[], groupOf: GroupOf) {
    const oldGroups = groupBy(olds.filter(isFreeOld), groupOf);
    if (oldGroups.size === 0) return;
    const newGroups = groupBy(nows.filter(isFreeNow), groupOf);
    for (const [key, group] of newGroups) yield { olds: oldGroups.get(key) ?? [], nows: group };
  }
  const pairBest = (olds: SymbolVersion[], nows: SymbolVersion[], score: Score): void => {
    const candidates =
      olds.length * nows.length > MAX_PAIRS
        ? nows.slice(0, olds.length).map((now, index) => ({ old: olds[index] as SymbolVersion, now }))
        : nows.flatMap((now) => olds.map((old) => ({ old, now })));
    const scored = candidates.map(({ old, now }) => ({ old, now, score: score(old, now) }));
    for (const { old, now } of scored.filter((pair) => pair.score > 0).sort(byScore)) {
      if (taken.has(old) || matches.has(now)) continue;
      taken.add(old);
      matches.set(now, old);
    }
  };
  // With `isGroupProof`, two symbols that are alone in their group need no score.
  return (groupOf: GroupOf, score: Score, isGroupProof = false): void => {
    for (const { olds, nows } of freeGroups(before, after, groupOf)) {
      const pairs = olds.length * nows.length;
      if (pairs <= MAX_PAIRS) pairBest(olds, nows, isGroupProof && pairs === 1 ? () => 1 : score);
      else for (const same of freeGroups(olds, nows, bodyText)) pairBest(same.olds, same.nows, score);
    }
  };
}

import { byScore, type Context, type Match, Search } from "@worklore/kernel";
import { type Decision, readDecisionTexts } from "@worklore/traceability";
import { type Compared, compareByMeaning } from "../meaning/compare-by-meaning.js";
import { currentEntries } from "../meaning/entries.js";
import type { Embedder } from "../model/embedder.js";
import { withIndex } from "../search/current-index.js";
import { IMPORTED } from "../search/documents.js";
import { searchStored } from "../search/search.js";
import type { EntryKind } from "./entry.js";

export interface RankingQuery {
  text: string;
  kinds: readonly EntryKind[];
  /** How many of the best are wanted. */
  count: number;
  /** Without one, only words match. */
  embedder?: Embedder;
}

export interface Ranked {
  owner: string;
  decision?: Decision;
  score: number;
  /** Absent if it was not compared by meaning. */
  meaning?: Compared;
}

export interface Ranking {
  /** Best first. */
  ranked: Ranked[];
  search: Search;
  /** The best share little with the query, and may well be about something else. */
  isWeak: boolean;
  /** Some entries were left out because they share only common words with the query. */
  hadCommonMatches: boolean;
}

interface Candidate extends Omit<Ranked, "score"> {
  kind: string;
  match: Match;
}

type DecisionTexts = Awaited<ReturnType<typeof readDecisionTexts>>;

/** Imported tickets come by the hundred, and were not written to be recalled. */
const IMPORTED_WEIGHT = 0.6;
/** Below this weighted cosine, an entry that shares no word with the query is a stranger. */
const LEAST_SIMILARITY = 0.2;
const MIN_NEAREST = 30;
/** Any of these makes a match more than weak. */
const SURE = { similarity: 0.33, coverage: 0.5, uncommonWords: 3 };
/** How many of the best are asked whether they are sure, and how many weak ones are shown for their meaning alone. */
const LEADING = 3;
/** What an entry that holds all of a query's words is taken to be worth by meaning, until it is embedded. */
const ASSUMED_SIMILARITY = 0.5;

/** The one ranking of recall: by words, and with a model by words and meaning together. */
export async function rankEntries(context: Context, query: RankingQuery): Promise<Ranking> {
  const { text, count, embedder } = query;
  const decisions = query.kinds.includes("decision") ? await readDecisionTexts(context) : undefined;
  const kinds = query.kinds.flatMap((kind) => (kind === "decision" ? [] : kind === "ticket" ? [kind, IMPORTED] : kind));
  const weightOf = ({ kind, decision }: { kind: string; decision?: Decision }): number =>
    kind === IMPORTED ? IMPORTED_WEIGHT : decision && decisions ? decisions.weightOf(decision) : 1;

  const compared = embedder ? await compareAll(context, embedder, text, kinds, decisions) : [];
  const nearness = (each: Compared): number => each.similarity * weightOf(each.entry);
  const nearest = compared
    .filter((each) => nearness(each) >= LEAST_SIMILARITY)
    .sort((a, b) => nearness(b) - nearness(a))
    .slice(0, Math.max(MIN_NEAREST, count));
  const { search, candidates } = await findCandidates(context, { text, kinds, count }, decisions, compared, nearest);

  const isNamed = ({ owner }: Candidate): boolean => owner.toLowerCase() === text.toLowerCase();
  const sharesWords = (each: Candidate): boolean => each.match.uncommonWords > 0 || isNamed(each);
  const ranked = candidates
    .filter((each) => sharesWords(each) || (each.meaning && nearness(each.meaning) >= LEAST_SIMILARITY))
    .map((each) => ({ ...each, score: weightOf(each) * (embedder ? blendedScore(search, each) : each.match.score) }))
    .sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)) || byScore(a, b));
  const isWeak = ranked.length > 0 && !ranked.slice(0, LEADING).some((each) => isNamed(each) || isSure(each));
  const shown = ranked.filter((each, place) => !isWeak || place < LEADING || sharesWords(each));
  const hadCommonMatches = candidates.some((each) => each.match.words > 0 && !sharesWords(each));
  return { ranked: shown, search, isWeak, hadCommonMatches };
}

async function compareAll(
  context: Context,
  embedder: Embedder,
  text: string,
  kinds: readonly string[],
  decisions: DecisionTexts | undefined,
): Promise<Compared[]> {
  const search = await withIndex(
    context,
    (index) =>
      new Search(
        text,
        [index, decisions].filter((each) => each !== undefined),
      ),
  );
  if (search.query.words.length === 0 || search.isAllCommon) return [];
  const entries = await currentEntries(context, decisions?.items);
  const wanted = entries.filter(({ kind, decision }) => (decision ? decisions : kinds.includes(kind)));
  return compareByMeaning(context, embedder, search, wanted);
}

/** The best by words and the nearest by meaning, each with both of its measures. */
async function findCandidates(
  context: Context,
  query: { text: string; kinds: readonly string[]; count: number },
  decisions: DecisionTexts | undefined,
  compared: readonly Compared[],
  nearest: readonly Compared[],
): Promise<{ search: Search; candidates: Candidate[] }> {
  const alsoOwners = [query.text, ...nearest.filter(({ entry }) => !entry.decision).map(({ entry }) => entry.owner)];
  const { stored, search, candidates } = await searchStored(context, { ...query, others: decisions, alsoOwners });
  const matches = new Map<Decision, Match>();
  if (decisions) {
    for (const match of search.rank(decisions, candidates)) matches.set(match.item, match);
    for (const { decision } of nearest.map(({ entry }) => entry)) {
      if (decision) matches.set(decision, search.score(decisions.fields(decisions.items.indexOf(decision))));
    }
  }
  const found: Candidate[] = [
    ...[...matches].map(([decision, match]) => ({ owner: decision.id, kind: "decision", decision, match })),
    ...stored.map((hit) => ({ owner: hit.owner, kind: hit.kind, match: hit })),
  ];
  // Decisions of different folders may share an id.
  const byIdentity = new Map(found.map((each) => [each.decision ?? each.owner, each]));
  for (const meaning of compared) {
    const candidate = byIdentity.get(meaning.entry.decision ?? meaning.entry.owner);
    if (candidate) candidate.meaning = meaning;
  }
  return { search, candidates: found };
}

function blendedScore(search: Search, { kind, match, meaning }: Candidate): number {
  // Among hundreds of long tickets some hold a word or two of any question, so theirs count as far as they cover it.
  const byWords = kind === IMPORTED ? match.score * match.coverage : match.score;
  return search.blend(byWords, meaning?.similarity ?? ASSUMED_SIMILARITY * match.coverage);
}

function isSure({ match, meaning }: Candidate): boolean {
  if ((meaning?.similarity ?? 0) >= SURE.similarity) return true;
  return match.coverage >= SURE.coverage || match.uncommonWords >= SURE.uncommonWords;
}

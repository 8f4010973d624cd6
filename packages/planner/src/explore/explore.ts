import { basename } from "node:path";
import { scanOnce } from "@worklore/ast-graph/engine";
import { type Context, getOrInsert, groupBy, WorkloreError } from "@worklore/kernel";
import { type LineReasons, whyLine } from "@worklore/traceability";
import { withRanking } from "../locate/rank-files.js";
import type { Exploration, ExploredLines } from "./exploration.js";
import { type Candidate, type Excerpt, fitLines, labelOf } from "./fit-lines.js";
import { type LineOrder, orderLines } from "./order-lines.js";
import { type Question, readQuestion } from "./read-question.js";
import { NO_RECORDS, recallRecords } from "./recall-records.js";
import { roomForSource } from "./render-exploration.js";
import { readShownLines } from "./shown-lines.js";
import type { Spot } from "./spot.js";
import { type Survey, surveyQuestion } from "./survey-question.js";

type Ordered = Candidate & { order(): LineOrder };

const DEFAULT_BUDGET = 8_000;
const WEAK_CHARACTERS = 1_000;
const MAX_FILES = 10;
/** Records are looked up for the first few spots, unless they are much less likely than the first. */
const RECORDS_OF = { spots: 4, leastBelief: 0.3 };

export async function explore(input: { query: string; budget?: number }, context: Context): Promise<Exploration> {
  const { query, budget = DEFAULT_BUDGET } = input;
  const question = readQuestion(query, basename(context.project.root));
  scanOnce(context);
  const survey = await withRanking(context, question.request, (ranking) => surveyQuestion(question, ranking));
  const texts = question.request.literals.map(({ text }) => text);
  const files = new Map<string, Promise<string[]>>();
  const linesOf = (file: string): Promise<string[]> =>
    getOrInsert(files, file, () => readShownLines(context.project, file, texts));
  const candidates = await Promise.all(
    survey.spots.map(async (spot) => toCandidate(spot, await linesOf(spot.file), survey, budget)),
  );
  const least = RECORDS_OF.leastBelief * (survey.spots[0]?.belief ?? 0);
  const subjects = survey.spots.filter(({ belief }) => belief >= least).slice(0, RECORDS_OF.spots);
  const [records, { history, problems }] = await Promise.all([
    survey.isWeak ? NO_RECORDS : recallRecords(context, question.request.text, subjects),
    explainLines(context, question, survey.isWeak ? [] : candidates),
  ]);
  const shown = new Map<string, Set<number>>();
  const hopLines: ExploredLines[] = [];
  for (const hop of survey.paths.flat()) {
    const { file, line } = hop;
    const inFile = getOrInsert(shown, file, () => new Set());
    if (inFile.has(line)) continue;
    inFile.add(line);
    hop.source = (await linesOf(file))[line - 1] ?? "";
    hopLines.push({ file, line, end_line: line, source: hop.source });
  }
  const finish = (excerpts: ExploredLines[]): Exploration => {
    const sources = [...hopLines, ...excerpts];
    const items = [...sources, ...leadsAfter(sources, survey.leads)];
    return {
      ...{ items, total: items.length, next_cursor: null, is_exact: survey.isExact, is_weak: survey.isWeak },
      ...{ remarks: [...survey.remarks, ...problems], paths: survey.paths, history },
      ...{ unshown: unshownHits(survey, shown), uses: survey.uses, ...records, budget },
    };
  };
  const room = Math.min(roomForSource(finish([])), survey.isWeak ? WEAK_CHARACTERS : budget);
  const excerpts = inOrder(fitLines(candidates, room, shown), question, survey);
  return finish(
    excerpts.flatMap((each) => toItems(each, candidates.find(({ spot }) => spot === each.spot)?.lines ?? [])),
  );
}

function toCandidate(spot: Spot, lines: string[], { worths }: Survey, budget: number): Ordered {
  let known: LineOrder | undefined;
  const order = (): LineOrder => {
    known ??= orderLines(spot, lines, worths, budget);
    return known;
  };
  return { spot, lines, order, steps: () => order().steps };
}

/** The commits behind the lines that were typed, or for "why", behind the line that matches best. */
async function explainLines(context: Context, { places, asksFor }: Question, candidates: Ordered[]) {
  const typed = candidates.flatMap(({ spot: { file, anchors } }) =>
    places.flatMap(({ path, line }) =>
      line && anchors[0] === line && `/${file}`.endsWith(`/${basename(path)}`) ? { file, line } : [],
    ),
  );
  const best = candidates.slice(0, 1).map(({ spot, order }) => ({ file: spot.file, line: order().best }));
  const history: LineReasons[] = [];
  const problems: string[] = [];
  for (const place of typed.length > 0 || !asksFor.reasons ? typed : best) {
    try {
      history.push(await whyLine(context, place));
    } catch (error) {
      if (!(error instanceof WorkloreError)) throw error;
      problems.push(`${error.message} ${error.nextStep}`);
    }
  }
  return { history, problems };
}

/** By file. What was asked for by name comes first, and the answers to a sentence in the ranking's order. */
function inOrder(excerpts: Excerpt[], { isLookup, routes, places }: Question, { leads }: Survey): Excerpt[] {
  const byFile = [...groupBy(excerpts, ({ spot }) => spot.file)];
  const ranks = new Map(leads.map(({ file }, rank) => [file, rank]));
  const rankOf = (file: string): number => ranks.get(file) ?? leads.length;
  const isPinned = isLookup || routes.length > 0 || places.some(({ line }) => line);
  if (!isPinned) byFile.sort(([a], [b]) => rankOf(a) - rankOf(b));
  return byFile.flatMap(([, inFile]) => inFile);
}

function toItems({ spot, lines: taken }: Excerpt, lines: readonly string[]): ExploredLines[] {
  const symbol = labelOf(spot);
  // The lines of a run are all as far from their places in the list.
  const runs = groupBy(taken.entries(), ([index, line]) => line - index);
  return [...runs.values()].map((run) => {
    const [line, end_line] = [run[0][1], run[0][1] + run.length - 1];
    const source = lines.slice(line - 1, end_line).join("\n");
    return {
      file: spot.file,
      line,
      end_line,
      ...(symbol && { symbol }),
      source,
      ...(spot.isPossibleCall && { is_possible: true as const }),
    };
  });
}

function leadsAfter(items: ExploredLines[], leads: Spot[]): ExploredLines[] {
  const files = new Set(items.map(({ file }) => file));
  const others = leads.filter(({ file }) => !files.has(file)).slice(0, Math.max(0, MAX_FILES - files.size));
  return others.map((spot) => {
    const symbol = labelOf(spot);
    const line = symbol?.line ?? spot.anchors[0] ?? 1;
    return { file: spot.file, line, end_line: symbol?.end_line ?? line, ...(symbol && { symbol }) };
  });
}

function unshownHits({ hits }: Survey, shown: Map<string, Set<number>>): Exploration["unshown"] {
  return hits.flatMap(({ text, lines }) => {
    const left = groupBy(
      lines.filter(({ file, line }) => !shown.get(file)?.has(line)),
      ({ file }) => file,
    );
    const files = [...left].map(([file, inFile]) => ({ file, line: inFile[0].line, count: inFile.length }));
    return files.length > 0 ? { text, files } : [];
  });
}

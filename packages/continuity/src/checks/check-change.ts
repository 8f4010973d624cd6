import {
  changedSymbols,
  dependentsOf,
  reachOfDiff,
  readGraph,
  symbolsAt,
  type TestFile,
  testsAmong,
} from "@worklore/ast-graph/engine";
import { type Context, type Page, type PageInput, paginate, projectPath } from "@worklore/kernel";
import {
  checkRecordDrift,
  type Drift,
  type Edit,
  filesNamedIn,
  type GoverningDecision,
  getRecordMappings,
  gist,
  governingDecisions,
  readDecisions,
} from "@worklore/traceability";
import { candidateClaims, type FileConflict, findConflicts, readWorkflow } from "@worklore/workflow-core/ledger";
import { unlessExpected } from "../expected-errors.js";
import { type RejectedApproach, rejectedApproaches } from "./rejected-approaches.js";

export type Finding = "decisions" | "rejected" | "claims" | "drift";

export interface ChangeInput extends PageInput {
  proposal?: string;
  range?: string;
  files?: string[];
  fail_on?: (Finding | "none")[] | undefined;
}

export interface Governing {
  id: string;
  title: string;
  rationale: string;
  source_file: string;
  line: number;
  /** The first few of the symbols and files that it bears on; none if it is only on the subject of the proposal. */
  subjects: string[];
  /** The first few ways in which it bears on the change, the closest first. */
  reasons: string[];
}

export interface ChangeCheck {
  has_proposal: boolean;
  files: Page<string>;
  decisions: Page<Governing>;
  /** How many edited symbols were matched to decisions by today's name alone, and not through their history. */
  unfollowed_symbols: number;
  rejected: Page<RejectedApproach>;
  claims: Page<FileConflict>;
  drift: Page<Drift>;
  tests: Page<Pick<TestFile, "file" | "depth">>;
  /** Those of `fail_on` that have findings. The command exits 1 if there are any. */
  failed: Finding[];
}

const ALL = 1_000_000;
const MAX_DRIFTING_RECORDS = 50;
/** Each costs the working out of a symbol's history. */
const MAX_FOLLOWED_SYMBOLS = 12;
const MAX_REASONS = 5;
const MAX_REJECTED = 20;
const GIST_CHARACTERS = 240;
/** The characters of a reply that each list may take. */
const ROOM = { files: 1_000, decisions: 4_000, rejected: 2_000, claims: 1_200, drift: 1_500, tests: 2_500 };

export async function checkChange(input: ChangeInput, context: Context): Promise<ChangeCheck> {
  const { proposal, range } = input;
  const readsDiff = range !== undefined || (proposal === undefined && !input.files?.length);
  const diff = readsDiff ? await changedSymbols({ range }, context) : { files: [], symbols: [] };
  const named = [
    ...(input.files ?? []).map((file) => projectPath(context.project, file.replaceAll("\\", "/"))),
    ...filesNamedIn(context, proposal ?? ""),
  ];
  const files = [...new Set([...diff.files, ...named])];
  const edited = diff.symbols.filter(({ change }) => change === "body" || change === "signature");
  const followed = new Set(edited.slice(0, MAX_FOLLOWED_SYMBOLS));
  const edits: Edit[] = [
    ...diff.symbols.map((each) => ({ file: each.file, symbol: each.qualified_name, isFollowed: followed.has(each) })),
    ...diff.files.map((file) => ({ file })),
  ];
  const among = await readDecisions(context);
  const work = { text: proposal, files: named, edits };
  const governing = await governingDecisions(context, work, { bindingOnly: true, among });
  const added = diff.symbols.filter(({ change }) => change === "added").map(({ name }) => name);
  const found = {
    decisions: governing.map(summarise),
    rejected: await rejectedApproaches(context, { text: proposal ?? added.join(" "), files, limit: MAX_REJECTED }),
    claims: await othersClaims(context, files),
    drift: await driftIn(context, files),
  };
  const reached = diff.symbols.length > 0 ? await readGraph(context, (graph) => reachOfDiff(graph, diff)) : [];
  const tests = [...testsAmong(reached), ...(await testsOfFiles(context, named))];
  // Names in a diff are too weak a sign of a rejected approach to stop a build unasked.
  const isProposed = proposal !== undefined && found.rejected.some(({ matched_by }) => matched_by === "words");
  const failOn = input.fail_on ?? ["claims", "drift", ...(isProposed ? (["rejected"] as const) : [])];
  return {
    has_proposal: proposal !== undefined,
    files: paginate(files, input, ROOM.files),
    decisions: paginate(found.decisions, input, ROOM.decisions),
    unfollowed_symbols: among.length > 0 ? edited.length - followed.size : 0,
    rejected: paginate(found.rejected, input, ROOM.rejected),
    claims: paginate(found.claims, input, ROOM.claims),
    drift: paginate(found.drift, input, ROOM.drift),
    tests: paginate([...new Map(tests.map(({ file, depth }) => [file, { file, depth }])).values()], input, ROOM.tests),
    failed: [...new Set(failOn)].filter((kind): kind is Finding => kind !== "none" && found[kind].length > 0),
  };
}

function summarise({ decision, subjects, reasons }: GoverningDecision): Governing {
  const { id, title, source_file, line } = decision;
  const texts = [...new Set(reasons.map(({ text }) => text))].slice(0, MAX_REASONS);
  const rationale = gist(decision, GIST_CHARACTERS);
  return { id, title, rationale, source_file, line, subjects: subjects.slice(0, MAX_REASONS), reasons: texts };
}

async function testsOfFiles(context: Context, files: string[]): Promise<TestFile[]> {
  if (files.length === 0) return [];
  return readGraph(context, (graph) => {
    const symbols = files.flatMap((path) => symbolsAt(graph, path));
    const reached = dependentsOf(graph, symbols, Number.POSITIVE_INFINITY);
    return testsAmong([...symbols.map((symbol) => ({ symbol, depth: 0 })), ...reached]);
  });
}

function othersClaims(context: Context, files: string[]): Promise<FileConflict[]> {
  return readWorkflow(context, async (state) => {
    const { held } = await candidateClaims(state, {}, context);
    const agents = [...new Set(held.map(({ agent_id }) => agent_id))];
    // Where the caller could be any of several agents, none of their claims is left out.
    return findConflicts(state, files, agents.length === 1 ? agents : []);
  });
}

/** The drift of each record that has a layer in one of the files. */
async function driftIn({ session, signal, project }: Context, files: string[]): Promise<Drift[]> {
  if (files.length === 0) return [];
  const { items } = await checkRecordDrift({ limit: ALL, worktree: project.root }, { session, signal });
  const touched = new Set(items.filter(({ file }) => files.includes(file)).map(({ record }) => record));
  const others = [...new Set(items.map(({ record }) => record))].filter((record) => !touched.has(record));
  for (const [index, record_name] of others.entries()) {
    const lookUp = () => getRecordMappings({ record_name, worktree: project.root }, { session, signal });
    const mapping = index < MAX_DRIFTING_RECORDS && (await lookUp().catch(unlessExpected));
    // One whose layers were not looked up is reported, not passed.
    if (!mapping || mapping.layers.some(({ file }) => files.includes(file))) touched.add(record_name);
  }
  return items.filter(({ record }) => touched.has(record));
}

import { classifyFile, getDiffImpact } from "@worklore/ast-graph";
import {
  placesOfDiff,
  readGraph,
  reportTests,
  scanOnce,
  type TestFile,
  type TestReport,
  testsOfDiff,
} from "@worklore/ast-graph/engine";
import { type Context, type Page, type PageInput, paginate } from "@worklore/kernel";
import { contradictions, type Drift, driftInFiles, isBinding } from "@worklore/traceability";
import type { FileConflict } from "@worklore/workflow-core/ledger";
import { addedViolations } from "../rules/added-violations.js";
import { describeUnknown } from "../rules/read-rules.js";
import type { RuleVerdict, Violation } from "../rules/violation.js";
import { bearingDecisions, type Governing } from "./bearing-decisions.js";
import { othersClaims } from "./others-claims.js";
import { type Change, type ChangeChoice, changeAndDecisions } from "./read-change.js";
import { type RejectedApproach, rejectedByDecisions, rejectedByRetros } from "./rejected-approaches.js";

export type Finding = "violations" | "decisions" | "rejected" | "claims" | "drift";

export interface ChangeInput extends PageInput, ChangeChoice {
  fail_on?: (Finding | "none")[] | undefined;
}

export interface ChangeCheck extends RuleVerdict, TestReport {
  has_proposal: boolean;
  files: Page<string>;
  /** The places that break a rule after the diff and did not before it. */
  violations: Page<Violation>;
  decisions: Page<Governing>;
  /** How many edited symbols were matched to decisions by today's name alone, and not through their history. */
  unfollowed_symbols: number;
  rejected: Page<RejectedApproach>;
  claims: Page<FileConflict>;
  drift: Page<Drift>;
  /** Whether the change is to code, and not only to its comments or layout. Only then does it matter that it has no tests. */
  has_code: boolean;
  /** Those of `fail_on` that have findings; a bad rule counts among `violations`. The command exits 1 on any. */
  failed: Finding[];
}

const MAX_FROM_RETROS = 20;
const DOUBTED_DEPTH = 10;
/** The characters of a reply that each list may take. */
const ROOM = {
  files: 800,
  violations: 4_000,
  decisions: 3_000,
  rejected: 2_000,
  claims: 800,
  drift: 1_200,
  tests: 2_500,
};

export async function checkChange(input: ChangeInput, context: Context): Promise<ChangeCheck> {
  const { proposal } = input;
  scanOnce(context);
  const { change, decisions: among } = await changeAndDecisions(input, context);
  const { diff, edits, files } = change;
  const touched = [...new Set([...diff.files, ...change.named])];
  const against = await contradictions(context, { proposal, edits }, { among });
  const addedNames = diff.symbols.flatMap(({ change, name }) => (change === "added" ? name : [])).join(" ");
  const [drift, { violations, ...verdict }, { decisions, unfollowed }, retros, claims, { reasons, ...tests }] =
    await Promise.all([
      driftInFiles(context, touched),
      addedViolations(context, { chosen: among.filter(isBinding), decisions: among }, change),
      bearingDecisions(context, change, { proposal, among, against }),
      rejectedByRetros(context, { text: proposal ?? addedNames, files: touched, limit: MAX_FROM_RETROS }),
      othersClaims(context, files),
      testsOf(context, change, input),
    ]);
  // The names in a diff are too weak a sign of what a retro describes to stop a build unasked.
  const fromRetros = retros.map((each) => ({ ...each, is_taken_up: each.is_taken_up && proposal !== undefined }));
  const rejected = [...rejectedByDecisions(against), ...fromRetros];
  const found = { violations: [...violations, ...verdict.bad_rules], decisions, rejected, claims, drift };
  const isTakenUp = rejected.some(({ is_taken_up }) => is_taken_up);
  const failOn = input.fail_on ?? ["violations", "claims", "drift", isTakenUp ? "rejected" : "none"];
  return {
    has_proposal: proposal !== undefined,
    files: paginate(files, input, ROOM.files),
    violations: paginate(violations, input, ROOM.violations),
    ...verdict,
    unchecked: [
      ...verdict.unchecked,
      ...describeUnknown(among),
      ...reasons.map((reason) => `There may be more tests: ${reason}.`),
    ],
    decisions: paginate(decisions, input, ROOM.decisions),
    unfollowed_symbols: unfollowed,
    rejected: paginate(rejected, input, ROOM.rejected),
    claims: paginate(claims, input, ROOM.claims),
    drift: paginate(drift, input, ROOM.drift),
    ...tests,
    failed: [...new Set(failOn)].filter((kind): kind is Finding => kind !== "none" && found[kind].length > 0),
  };
}

async function testsOf(context: Context, { diff, named, choice }: Change, input: PageInput) {
  const has_code = [...diff.files, ...named].some((file) => classifyFile(file).content === "code");
  const none = {
    tests: paginate<TestFile>([], input),
    has_likely_test: false,
    test_commands: [],
    test_command_files: 0,
  };
  if (diff.files.length + named.length === 0) return { ...none, has_code, reasons: [] };
  const found = await readGraph(context, (graph) => {
    const { files, reasons } = testsOfDiff(graph, placesOfDiff(graph, diff), named);
    return { ...reportTests(graph, files, input, ROOM.tests), has_code, reasons };
  });
  if (found.tests.total > 0 || !has_code || !choice) return found;
  // To say that there is no test takes every doubt about what uses the change, which is more work.
  const { session, signal, project } = context;
  const { reasons } = await getDiffImpact(
    { ...choice, depth: DOUBTED_DEPTH, worktree: project.root },
    { session, signal },
  );
  return { ...found, reasons: [...new Set([...found.reasons, ...reasons])] };
}

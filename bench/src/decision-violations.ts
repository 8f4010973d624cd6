import { join } from "node:path";
import { parseArgs } from "node:util";
import { checkChange } from "@worklore/continuity";
import { groupBy } from "@worklore/kernel";
import { applyViolation, readViolations, type Violation } from "./decisions/violations.js";
import { withContext } from "./decisions/with-context.js";
import { cloneHead, commitStaged, git, inScratchFolder } from "./workspace/checkout.js";
import { runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: decision-violations.js FILE CHECKOUTS [--set NAME]
Makes each change of FILE in a copy of its repository, and counts those for which check-change raises the right record.
FILE is a JSON list of { repository, set, record, edits: [{ file, replace?, text }] }. Each result goes to stderr.
CHECKOUTS is a folder with a checkout of each repository, under its name.
  --set NAME  only the changes of this set`;

const ALL = 1_000;

interface Outcome {
  violation: Violation;
  raisedAs: "rejected" | "decision" | "missed";
  /** How many other records it raised. */
  others: number;
}

await runProgram(async () => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { set: { type: "string" } } });
  const [file, checkouts] = positionals.map(userPath);
  if (!file || !checkouts) throw new Error(USAGE);
  const violations = (await readViolations(file)).filter(({ set }) => set === (values.set ?? set));
  const outcomes: Outcome[] = [];
  for (const [repository, own] of groupBy(violations, ({ repository }) => repository)) {
    outcomes.push(...(await tryAll(join(checkouts, repository), own)));
  }
  const rows = [...groupBy(outcomes, ({ violation }) => violation.set)].map(([set, own]) => {
    const counted = (...ways: Outcome["raisedAs"][]): number =>
      own.filter((each) => ways.includes(each.raisedAs)).length;
    const others = own.reduce((sum, each) => sum + each.others, 0);
    return [set, own.length, counted("rejected", "decision"), counted("rejected"), others].map(String);
  });
  console.log(markdownTable(["Set", "Changes", "Raise the right record", "As rejected", "Other records raised"], rows));
});

function tryAll(source: string, violations: Violation[]): Promise<Outcome[]> {
  return inScratchFolder(async (scratch) => {
    const root = await cloneHead(source, join(scratch, "copy"));
    // Files that the source lacks would be in every diff.
    await git(root, "add", "--all");
    await commitStaged(root, "Start");
    return withContext(root, async ({ session }) => {
      const outcomes: Outcome[] = [];
      for (const violation of violations) {
        await applyViolation(root, violation);
        const check = await checkChange({ limit: ALL }, { session });
        const rejected = check.rejected.items.map(({ source }) => source);
        const raised = new Set([...rejected, ...check.decisions.items.map(({ id }) => id)]);
        const asDecision = raised.delete(violation.record) ? "decision" : "missed";
        const raisedAs = rejected.includes(violation.record) ? "rejected" : asDecision;
        console.error(`${raisedAs}: ${violation.record}${raised.size > 0 ? `; also ${[...raised].join(", ")}` : ""}`);
        outcomes.push({ violation, raisedAs, others: raised.size });
        await git(root, "reset", "--quiet", "--hard");
        await git(root, "clean", "--quiet", "-fd");
      }
      return outcomes;
    });
  });
}

import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { fileEdits } from "@worklore/ast-graph/engine";
import { type Contradiction, contradictions } from "@worklore/traceability";
import { withContext } from "./decisions/with-context.js";
import { checkOut, cloneHead, git, inScratchFolder } from "./workspace/checkout.js";
import { positiveInteger, runProgram, userPath } from "./workspace/program.js";
import { markdownTable } from "./workspace/table.js";

const USAGE = `Usage: decision-replay.js PATH... [--commits N]
Holds each of the last commits of each checkout against the decisions that it had then, as check-change does.
Its maintainers merged them, so each that raises "rejected" counts as false. The findings go to stderr.
  --commits N  how many commits, other than merges (default 300)`;

const KINDS = ["rejected", "spreads_rejected", "replaces_chosen", "weighed", "same_subject"] as const;

await runProgram(async () => {
  const options = { commits: { type: "string", default: "300" } } as const;
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  if (positionals.length === 0) throw new Error(USAGE);
  const rows: string[][] = [];
  for (const source of positionals.map(userPath)) {
    const findings = await replay(source, positiveInteger("--commits", values.commits));
    const share = (kind: Contradiction["kind"]): string => {
      const raising = findings.filter((found) => found.some((each) => each.kind === kind)).length;
      return `${raising} (${((100 * raising) / Math.max(1, findings.length)).toFixed(1)}%)`;
    };
    rows.push([basename(source), String(findings.length), ...KINDS.map(share)]);
  }
  console.log(markdownTable(["Repository", "Commits", ...KINDS], rows));
});

/** What each commit raises, oldest first. */
function replay(source: string, count: number): Promise<Contradiction[][]> {
  return inScratchFolder(async (scratch) => {
    const root = await cloneHead(source, join(scratch, "copy"));
    const commits = await git(root, "rev-list", "--no-merges", "--min-parents=1", "--reverse", `-${count}`, "HEAD");
    return withContext(root, async (context) => {
      const findings: Contradiction[][] = [];
      for (const commit of commits.split("\n").filter(Boolean)) {
        await checkOut(root, commit);
        const edits = await fileEdits({ range: `${commit}^..${commit}` }, context);
        const found = await contradictions(context, { edits });
        for (const { decision, kind, option, term, file, line } of found) {
          console.error(`${commit.slice(0, 9)} ${kind} ${decision.id} "${option}": ${term} at ${file}:${line}`);
        }
        findings.push(found);
      }
      return findings;
    });
  });
}

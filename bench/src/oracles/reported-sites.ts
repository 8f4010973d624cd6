import { parseJsonLines } from "../workspace/command.js";
import type { CallSite } from "./oracle.js";

const PROBLEMS_SHOWN = 10;

/** Reads an oracle program's JSON lines. Compile errors weaken the truth, so they are shown. */
export function reportedSites(output: string): CallSite[] {
  const rows = parseJsonLines<CallSite | { problem: string }>(output);
  const problems = rows.flatMap((row) => ("problem" in row ? [row.problem] : []));
  if (problems.length > 0) {
    console.error(`The compiler reported ${problems.length} problems, such as:`);
    for (const problem of problems.slice(0, PROBLEMS_SHOWN)) console.error(`  ${problem}`);
  }
  return rows.filter((row): row is CallSite => !("problem" in row));
}

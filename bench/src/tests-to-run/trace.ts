import { readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { groupBy } from "@worklore/kernel";
import { inScratchFolder, trackedFiles } from "../workspace/checkout.js";
import { run } from "../workspace/command.js";
import { isProductFile, isTestFile } from "./test-files.js";
import { idOf, type SourceFunction, type Tracer } from "./tracer.js";

export interface TracedFunction extends SourceFunction {
  /** The test files that ran it. */
  tests: string[];
}

export interface Trace {
  /** Every file of which a test ran. */
  testFiles: string[];
  /** Those that at least one test ran. */
  functions: TracedFunction[];
}

const SUMMARY_LINES = 25;

/** Runs the tests in a copy of the whole folder, since they need what is installed there. */
export function trace(source: string, tracer: Tracer, command: string): Promise<Trace> {
  return inScratchFolder(async (scratch) => {
    const root = join(scratch, basename(source));
    const log = join(scratch, "trace.tsv");
    await run({ program: "cp", args: ["-RP", source, root] });
    await run({ program: "git", args: ["diff", "--quiet", "--diff-filter=M", "HEAD"], cwd: source }).catch(() => {
      throw new Error(`${source} has uncommitted changes, so its trace would not be that of its HEAD.`);
    });
    await writeFile(log, "");
    const files = await trackedFiles(root, tracer.files);
    const copy = { root, log, productFiles: files.filter(isProductFile), testFiles: files.filter(isTestFile) };
    const { functions, env } = await tracer.prepare(copy);

    // A test that fails has still run what it ran. The runner's summary shows how many did.
    const output = await run(
      { program: "sh", args: ["-c", `exec 2>&1; ${command}`], cwd: root, env: { ...env, TRACE_LOG: log } },
      { allowsFindings: true },
    );
    console.error(output.split("\n").slice(-SUMMARY_LINES).join("\n"));

    const lines = new Set((await readFile(log, "utf8")).split("\n"));
    const pairs = [...lines].sort().map((line) => line.split("\t") as [test: string, id?: string]);
    const byFunction = groupBy(pairs, ([, id]) => id);
    const testsOf = (id: string): string[] => byFunction.get(id)?.map(([test]) => test) ?? [];
    const ran = functions.map((each) => ({ ...each, tests: testsOf(idOf(each)) })).filter(({ tests }) => tests.length);
    if (ran.length === 0) throw new Error("No test ran a function of the copy. Check --language and --run.");
    return { testFiles: testsOf(""), functions: ran };
  });
}

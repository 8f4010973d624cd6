import { cp } from "node:fs/promises";
import { join } from "node:path";
import { groupBy } from "@worklore/kernel";
import { parseJsonLines, run } from "../workspace/command.js";
import { benchPath } from "../workspace/program.js";
import { firstStatement, idOf, insertInto, type SourceFunction, type Tracer } from "./tracer.js";

const PROBE = "traceprobe.TraceProbe";

/** For one module in Maven's layout, at the checkout's root. */
export const javaTracer: Tracer = {
  files: /^src\/(main|test)\/java\/.*\.java$/,
  harmlessStatement: "int edited = 0",
  async prepare({ root, productFiles, testFiles }) {
    const lister = { program: "java", args: [benchPath("oracles/JavaFunctions.java")], cwd: root };
    const input = [...productFiles, ...testFiles].join("\n");
    const all = parseJsonLines<SourceFunction & { is_test: boolean }>(await run(lister, { input }));
    const functions = all.filter(({ file }) => productFiles.includes(file));

    await cp(benchPath("oracles/TraceProbe.java"), join(root, "src/main/java/traceprobe/TraceProbe.java"));
    for (const [file, own] of groupBy([...functions, ...all.filter(({ is_test }) => is_test)], (each) => each.file)) {
      const probes = own.flatMap((each) =>
        firstStatement(
          each,
          each.is_test ? `${PROBE}.test(getClass())` : `${PROBE}.ran(${JSON.stringify(idOf(each))})`,
        ),
      );
      await insertInto(root, file, probes);
    }
    return { functions };
  },
};

import { cp } from "node:fs/promises";
import { join } from "node:path";
import { groupBy } from "@worklore/kernel";
import { parseJsonLines, run } from "../workspace/command.js";
import { benchPath } from "../workspace/program.js";
import { firstStatement, type Insertion, idOf, insertInto, type SourceFunction, type Tracer } from "./tracer.js";

interface GoFunction extends SourceFunction {
  import_at: number;
  resumes_at: number[];
}

/** For one module, at the checkout's root. */
export const goTracer: Tracer = {
  files: /\.go$/,
  harmlessStatement: "_ = 0",
  async prepare({ root, productFiles, testFiles }) {
    const list = async (files: string[]): Promise<GoFunction[]> => {
      const lister = { program: "go", args: ["run", benchPath("oracles/go_functions.go")], cwd: root };
      return parseJsonLines(await run(lister, { input: files.join("\n") }));
    };
    const module = (await run({ program: "go", args: ["list", "-m"], cwd: root })).trim();
    await cp(benchPath("oracles/go_probe.go"), join(root, "traceprobe", "probe.go"));
    const instrument = async (all: GoFunction[], probesOf: (each: GoFunction) => Insertion[]): Promise<void> => {
      for (const [file, own] of groupBy(all, (each) => each.file)) {
        const probes = own.flatMap(probesOf);
        const imported = { at: own[0].import_at, text: `; import "${module}/traceprobe"` };
        if (probes.length > 0) await insertInto(root, file, [imported, ...probes]);
      }
    };

    const functions = await list(productFiles);
    await instrument(functions, (each) => firstStatement(each, `traceprobe.Ran(${JSON.stringify(idOf(each))})`));
    await instrument(await list(testFiles), testProbes);
    // The probe knows one running test at a time.
    return { functions, env: { GOFLAGS: `${process.env.GOFLAGS ?? ""} -parallel=1 -count=1 -vet=off` } };
  },
};

function testProbes(declared: GoFunction): Insertion[] {
  if (declared.name === "TestMain") return firstStatement(declared, "traceprobe.Main()");
  if (/^(SetupSuite|SetupTest|BeforeTest)$/.test(declared.name)) return firstStatement(declared, "traceprobe.Setup()");
  if (!/^(Test|Example|Fuzz)/.test(declared.name)) return [];
  const probe = `traceprobe.Test(${JSON.stringify(declared.file)})`;
  return [...firstStatement(declared, probe), ...declared.resumes_at.map((at) => ({ at, text: `; ${probe}` }))];
}

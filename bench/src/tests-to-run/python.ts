import { parseJsonLines, run } from "../workspace/command.js";
import { benchPath } from "../workspace/program.js";
import type { SourceFunction, Tracer } from "./tracer.js";

export const pythonTracer: Tracer = {
  files: /\.py$/,
  harmlessStatement: "_edited = 0",
  async prepare({ root, productFiles }) {
    const lister = { program: "python3", args: [benchPath("oracles/python_functions.py")], cwd: root };
    return {
      functions: parseJsonLines<SourceFunction>(await run(lister, { input: productFiles.join("\n") })),
      env: {
        PYTEST_PLUGINS: "pytest_trace",
        PYTHONPATH: benchPath("oracles"),
        PYTHONDONTWRITEBYTECODE: "1",
        TRACE_ROOT: root,
      },
    };
  },
};

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { installedFromNpm } from "../workspace/cache.js";
import { trackedFiles } from "../workspace/checkout.js";
import { parseJsonLines, run } from "../workspace/command.js";
import { benchPath } from "../workspace/program.js";
import { LanguageServer, RequestError } from "./language-server.js";
import { type CallSite, type Definition, definitionsOf, type Oracle, type Placement } from "./oracle.js";

const PYRIGHT_VERSION = "1.1.414";

interface Names {
  file: string;
  calls: { name: string; line: number; column: number; start_line: number }[];
  definitions: (Omit<Definition, "file"> & { column?: number })[];
}

interface Location {
  uri: string;
  range: Record<"start" | "end", { line: number; character: number }>;
}

/** CPython's `ast` finds the calls, and pyright's go-to-definition places each callee. */
export const pythonOracle: Oracle = async ({ root }, { python }) => {
  const input = JSON.stringify(await trackedFiles(root, /\.pyi?$/));
  const lister = { program: python, args: [benchPath("oracles/python_names.py")], cwd: root };
  const modules = parseJsonLines<Names>(await run(lister, { input }));
  const byPath = new Map(modules.map((names) => [join(root, names.file), names]));

  const server = await startPyright(root, python);
  const sites: CallSite[] = [];
  try {
    for (const [path, { file, calls }] of byPath) {
      const uri = pathToFileURL(path).href;
      const text = await readFile(path, "utf8");
      server.notify("textDocument/didOpen", {
        textDocument: { uri, languageId: "python", version: 1, text },
      });
      for (const { column, ...call } of calls) {
        const at = { textDocument: { uri }, position: { line: call.line - 1, character: column } };
        const locations = await server
          .request<Location[] | null>("textDocument/definition", at)
          .catch((error: unknown) => {
            if (!(error instanceof RequestError)) throw error;
            console.error(`${file}:${call.line} is not scored: ${error.message}`);
          });
        const placements = (locations ?? []).map((location) => place(location, root, byPath));
        sites.push({ file, ...call, definitions: definitionsOf(placements) });
      }
      server.notify("textDocument/didClose", { textDocument: { uri } });
    }
  } finally {
    server.stop();
  }
  return sites;
};

async function startPyright(root: string, python: string): Promise<LanguageServer> {
  const folder = await installedFromNpm("pyright", PYRIGHT_VERSION);
  const pythonPath = await run({ program: python, args: ["-c", "import sys; print(sys.executable)"] });
  const server = new LanguageServer({
    program: process.execPath,
    args: [join(folder, "langserver.index.js"), "--stdio"],
    cwd: root,
  });
  const uri = pathToFileURL(root).href;
  await server.request("initialize", {
    processId: process.pid,
    rootUri: uri,
    workspaceFolders: [{ uri, name: "subject" }],
    capabilities: {},
  });
  server.notify("initialized", {});
  server.notify("workspace/didChangeConfiguration", {
    settings: { python: { pythonPath: pythonPath.trim(), analysis: { autoSearchPaths: true } } },
  });
  return server;
}

function place({ uri, range }: Location, root: string, byPath: Map<string, Names>): Placement {
  const path = fileURLToPath(uri);
  const names = byPath.get(path);
  if (!names) return path.startsWith(join(root, "/")) ? "local" : "outside";
  const { start, end } = range;
  // `ast` has no column for the name of a def or class; its length tells it from a parameter.
  const found = names.definitions.find(
    ({ line, column, name }) =>
      line === start.line + 1 &&
      (column === undefined ? name.length === end.character - start.character : column === start.character),
  );
  if (!found) return "local";
  return { file: names.file, line: found.line, name: found.name, end_line: found.end_line };
}

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { trackedFiles } from "../workspace/checkout.js";
import { parseJsonLines, run } from "../workspace/command.js";
import { type CallSite, definitionsOf, type Oracle, type Placement } from "./oracle.js";
import { type RustSyntax, rustSyntax } from "./rust-syntax.js";

/** A vertex or an edge of the Language Server Index Format. */
interface Element {
  id: number;
  label: string;
  uri?: string;
  start?: { line: number; character: number };
  outV?: number;
  inV?: number;
  inVs?: number[];
}

interface Position {
  path: string;
  line: number;
  column: number;
}

/**
 * rust-analyzer's definition of each callee. It is read from LSIF because SCIP gives one symbol to
 * items of one name in different test crates. The analysis runs the project's build scripts.
 */
export const rustOracle: Oracle = async ({ root }) => {
  const index = await run({ program: "rust-analyzer", args: ["lsif", root], cwd: root });
  const definitionsAt = readIndex(parseJsonLines<Element>(index));
  const files = new Map<string, RustSyntax & { file: string }>();
  for (const file of await trackedFiles(root, /\.rs$/)) {
    const path = join(root, file);
    files.set(path, { file, ...(await rustSyntax(await readFile(path))) });
  }

  const place = ({ path, line, column }: Position): Placement => {
    const syntax = files.get(path);
    if (!syntax) return "outside";
    const found = syntax.definitions.find((each) => each.line === line && each.column === column);
    return found ? { file: syntax.file, line, name: found.name, owner: found.owner } : "local";
  };
  return [...files].flatMap(([path, { file, calls }]) =>
    calls.map(({ column, ...call }): CallSite => {
      const positions = definitionsAt.get(keyOf({ path, line: call.line, column })) ?? [];
      return { file, ...call, definitions: definitionsOf(positions.map(place)) };
    }),
  );
};

/** Follows range -> result set -> definition result -> ranges. */
function readIndex(elements: Element[]): Map<string, Position[]> {
  const byId = new Map(elements.map((element) => [element.id, element]));
  const positions = new Map<number, Position>();
  const links = new Map<number, number[]>();
  for (const { label, outV = -1, inV = -1, inVs = [inV] } of elements) {
    if (["next", "textDocument/definition", "item"].includes(label)) {
      links.set(outV, [...(links.get(outV) ?? []), ...inVs]);
    }
    const uri = label === "contains" && byId.get(outV)?.uri;
    if (!uri) continue;
    const path = fileURLToPath(uri);
    for (const id of inVs) {
      const start = byId.get(id)?.start;
      if (start) positions.set(id, { path, line: start.line + 1, column: start.character });
    }
  }
  const follow = (id: number): number[] => links.get(id) ?? [];
  const definitions = new Map<string, Position[]>();
  for (const [id, position] of positions) {
    const ranges = follow(id).flatMap(follow).flatMap(follow);
    if (ranges.length > 0)
      definitions.set(
        keyOf(position),
        ranges.flatMap((range) => positions.get(range) ?? []),
      );
  }
  return definitions;
}

function keyOf({ path, line, column }: Position): string {
  return `${path}:${line}:${column}`;
}

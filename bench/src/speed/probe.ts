import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import type { CallEdge, Tool } from "../tools/tool.js";
import { run } from "../workspace/command.js";

/** The function that the queries ask about, and the edit that gives it a new caller. */
export interface Probe {
  symbol: string;
  file: string;
  lines: number;
  calls: number;
  /** The file's text with one more function, named `caller`, that calls the symbol. */
  withCaller(caller: string): string;
}

interface Syntax {
  extensions: string[];
  /** What precedes the name on the line of a function that a new one can call unqualified. */
  header: RegExp;
  /** The end of the file may be outside the callee's class or namespace, so go next to it. */
  isScoped?: true;
  define(name: string, call: string): string;
}

const SYNTAXES: Syntax[] = [
  { extensions: [".py"], header: /^def $/, define: (name, call) => `def ${name}():\n    ${call}` },
  {
    extensions: [".ts", ".tsx", ".mts", ".js", ".jsx", ".mjs"],
    header: /^(export )?((async )?function|const) $/,
    define: (name, call) => `export function ${name}() {\n  ${call};\n}`,
  },
  { extensions: [".go"], header: /^func $/, define: (name, call) => `func ${name}() {\n\t${call}\n}` },
  {
    extensions: [".rs"],
    header: /^(pub\S* )?fn $/,
    define: (name, call) => `pub fn ${name}() {\n    ${call};\n}`,
  },
  {
    extensions: [".c", ".cc", ".cpp", ".cxx"],
    header: /^\w[\w:<> ]*[ *&]$/,
    isScoped: true,
    define: (name, call) => `void ${name}() {\n  ${call};\n}`,
  },
  {
    extensions: [".java"],
    header: /^\s+(?!.*\b(new|class)\b)\w.*\bstatic .* $/,
    isScoped: true,
    define: (name, call) => `static void ${name}() {\n  ${call};\n}`,
  },
];

// Few enough that a new caller still fits in either tool's default reply.
const CALLS = { least: 3, most: 12 };
const IDEAL_LINES = 400;
const ATTEMPTS = 10;

/** Picks a uniquely named function of the main language, whose callers every tool can list. */
export async function chooseProbe(root: string, edges: CallEdge[], tools: Tool[]): Promise<Probe> {
  const edgesIn = ({ extensions }: Syntax): CallEdge[] =>
    edges.filter((edge) => extensions.includes(extname(edge.target_file)));
  const syntax = SYNTAXES.reduce((a, b) => (edgesIn(b).length > edgesIn(a).length ? b : a));

  const byName = new Map<string, CallEdge[]>();
  for (const edge of edges) {
    if (!byName.get(edge.name)?.push(edge)) byName.set(edge.name, [edge]);
  }
  const candidates: { probe: Probe; callerFile: string }[] = [];
  for (const calls of byName.values()) {
    const edge = calls.find(({ file, target_file }) => file !== target_file);
    if (!edge || calls.length < CALLS.least || calls.length > CALLS.most) continue;
    if (calls.some(({ target }) => target !== edge.target)) continue;
    if (!syntax.extensions.includes(extname(edge.target_file))) continue;
    const probe = await probeOf(root, edge, calls.length, syntax);
    if (probe) candidates.push({ probe, callerFile: edge.file });
  }

  const cost = ({ file, lines }: Probe): number =>
    Math.abs(lines - IDEAL_LINES) + (/(^|\/)(tests?|examples?|bench\w*)\//.test(file) ? 1000 : 0);
  candidates.sort((a, b) => cost(a.probe) - cost(b.probe));
  for (const { probe, callerFile } of candidates.slice(0, ATTEMPTS)) {
    // A name that is ambiguous or unknown to a tool would time its error message.
    const answers = await Promise.all(tools.map((tool) => run(tool.callers(probe.symbol)).catch(() => "")));
    if (answers.every((answer) => answer.includes(callerFile))) return probe;
  }
  throw new Error("Found no function whose callers both tools list. Try --only cold,memory.");
}

async function probeOf(root: string, edge: CallEdge, calls: number, syntax: Syntax): Promise<Probe | undefined> {
  const lines = (await readFile(join(root, edge.target_file), "utf8")).split("\n");
  const definition = lines.slice(edge.target_line - 1, edge.target_end_line).join("\n");
  const at = definition.indexOf(edge.name);
  if (at < 0 || !syntax.header.test(definition.slice(0, at))) return undefined;
  const parameters = /^\w+ ?(?:= )?\(([^()<]*)\)/.exec(definition.slice(at))?.[1];
  if (parameters === undefined) return undefined;

  // A resolver may hold a call to the number of parameters.
  const values = parameters.split(",").filter((each) => !["", "void", "*"].includes(each.trim()));
  const call = `${edge.name}(${values.map(() => "0").join(", ")})`;
  const after = syntax.isScoped ? edge.target_end_line : lines.length;
  return {
    symbol: edge.name,
    file: edge.target_file,
    lines: lines.length,
    calls,
    withCaller: (caller) => lines.toSpliced(after, 0, "", syntax.define(caller, call), "").join("\n"),
  };
}

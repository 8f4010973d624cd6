import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildContext, drawDiagram, isSourceFile, Scope } from "@worklore/ast-graph";
import { readGraph, symbolsAt } from "@worklore/ast-graph/engine";
import { bindingDecisions } from "@worklore/continuity";
import { type Context, projectPath } from "@worklore/kernel";
import { MAX_FILE_BYTES } from "./folder.js";
import { invalidTask, type Task } from "./task.js";

export interface ContextInput {
  spec?: string | undefined;
  spec_text?: string | undefined;
  proposed_diagram: string;
  standards_files?: string[] | undefined;
  symbols?: string[] | undefined;
  source?: string | undefined;
  mapping?: string | undefined;
}

const USUAL_STANDARDS = ["AGENTS.md", "CLAUDE.md", "CONTRIBUTING.md", "STYLE.md", ".editorconfig"];
const CLASS_BUDGET = 4_000;
const MAX_OWN_CLASSES = 20;

/** The files of `context/`, by path. */
export async function contextFiles(
  task: Task,
  input: ContextInput,
  context: Context,
): Promise<Map<string, string | Buffer>> {
  const { project } = context;
  const read = (path: string): Buffer => {
    const file = join(project.root, projectPath(project, path));
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) throw invalidTask(`${path} is not a file of at most 10 MiB.`);
    projectPath(project, realpathSync(file));
    return readFileSync(file);
  };
  if ((input.spec === undefined) === (input.spec_text === undefined))
    throw invalidTask("A task needs one of spec and spec_text.");
  const isOwnFile = (path: string): boolean => {
    const file = join(project.root, path);
    return existsSync(file) && realpathSync(file).startsWith(join(project.root, "/"));
  };
  const standards = input.standards_files ?? USUAL_STANDARDS.filter(isOwnFile);
  const decisions = await bindingDecisions(context, { text: task.title, files: task.allowed_files });
  const decisionText = decisions.map(({ id, title, source_file, line, decision, rationale }) =>
    [`## ${id}: ${title}`, source_file && `${source_file}:${line}`, decision, rationale].filter(Boolean).join("\n\n"),
  );
  return new Map<string, string | Buffer>([
    ["task.md", instructions(task)],
    ["spec.md", input.spec === undefined ? `${input.spec_text}\n` : read(input.spec)],
    ["requirements.md", `# Requirements\n\n${task.requirements.map(({ id, text }) => `- ${id}: ${text}\n`).join("")}`],
    [
      "standards.md",
      `# Standards\n\n${standards.map((path) => `<!-- From ${encodeURI(path)} -->\n\n${new TextDecoder().decode(read(path))}`).join("\n\n") || "The project states none."}\n`,
    ],
    [
      "decisions.md",
      `# Decisions\n\n${decisionText.join("\n\n") || "None bears on these files or on the task's title."}\n`,
    ],
    ["proposed-diagram.mmd", `${input.proposed_diagram}\n`],
    ...(await describeCode(task, input, context)),
  ]);
}

/** The classes that the task names, which may be another codebase's, and those in the files that it may change. */
async function describeCode(
  task: Task,
  { symbols = [], source, mapping }: ContextInput,
  context: Context,
): Promise<[string, string][]> {
  const { project, session, caller, signal } = context;
  const options = { session, caller, signal };
  const worktree = project.root;
  const existing = task.allowed_files.filter((path) => isSourceFile(path) && existsSync(join(project.root, path)));
  const own = await readGraph(context, (graph) => existing.flatMap((path) => symbolsAt(graph, path)));
  const ownClasses = own
    .filter(({ kind, line, end_line }) => /^(class|struct|interface)$/.test(kind) && end_line > line)
    .slice(0, MAX_OWN_CLASSES);
  const texts: string[] = [];
  const originals = new Map<string, string>();
  const filter: string[] = [];
  for (const symbol of symbols) {
    const place = { symbol, source, mapping, worktree, target: source === undefined ? undefined : worktree };
    const { facts } = await Scope.load(place, options);
    texts.push((await buildContext({ ...place, budget: CLASS_BUDGET }, options)).text);
    filter.push(facts.qualified_name);
    const folder = source === undefined ? worktree : resolve(session.cwd, source);
    // A serialized AST has no text to copy.
    for (const file of statSync(folder).isDirectory() ? [facts, ...facts.methods].map(({ file }) => file) : []) {
      originals.set(`source/${file}`, readFileSync(join(folder, file), "utf8"));
    }
  }
  for (const { file, line } of ownClasses) {
    texts.push((await buildContext({ symbol: `${file}:${line}`, worktree, budget: CLASS_BUDGET }, options)).text);
  }
  const functions = own
    .filter(({ kind }) => kind === "function")
    .map(({ signature, name, file, line }) => `- ${signature ?? name} (${file}:${line})`);
  if (functions.length > 0) texts.push(`# Functions in the allowed files\n\n${functions.join("\n")}`);
  const drawn =
    source === undefined || filter.length === 0 ? { filter: [...filter, ...task.allowed_files] } : { filter, source };
  const { mermaid } = await drawDiagram({ ...drawn, worktree }, options);
  return [
    [
      "ast-context.md",
      `${[...new Set(texts)].join("\n\n") || "The task names no class, and its files have none yet."}\n`,
    ],
    ["existing-diagram.mmd", `${mermaid}\n`],
    ...originals,
  ];
}

function instructions({ title, type, allowed_files, commands, timeout_seconds }: Task): string {
  const indented = (lines: string[]): string => lines.join("\n").replace(/^/gm, "    ");
  return `# Task (${type})

${indented([title])}

Change only these files, in work/. Put nothing else there, and no links.

${indented(allowed_files)}

Then fill in AUDIT.md and call verify_sandbox. It runs these on a fresh checkout, for at most ${timeout_seconds} s each:

${indented(commands)}

The third failed verification ends the task.
`;
}

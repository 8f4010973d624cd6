import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildContext, drawDiagram, isSourceFile, Scope } from "@worklore/ast-graph";
import { readGraph, symbolsAt } from "@worklore/ast-graph/engine";
import { type Context, fileInProject, followLinks, isInCheckout } from "@worklore/kernel";
import { type GoverningDecision, governingDecisions } from "@worklore/traceability";
import { MAX_FILE_BYTES } from "./folder.js";
import { invalidTask, type Task } from "./task.js";

export interface ContextInput {
  spec?: string;
  spec_text?: string;
  proposed_diagram: string;
  standards_files?: string[];
  symbols?: string[];
  source?: string;
  mapping?: string;
}

const USUAL_STANDARDS = ["AGENTS.md", "CLAUDE.md", "CONTRIBUTING.md", "STYLE.md", ".editorconfig"];
const CLASS_BUDGET = 4_000;
const MAX_OWN_CLASSES = 20;

/** The files of `context/`, by path. */
export async function contextFiles(task: Task, input: ContextInput, context: Context) {
  const { project } = context;
  const read = (path: string): Buffer => {
    const file = fileInProject(project, path);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) throw invalidTask(`${path} is not a file of at most 10 MiB.`);
    return readFileSync(file);
  };
  if ((input.spec === undefined) === (input.spec_text === undefined))
    throw invalidTask("A task needs one of spec and spec_text.");
  const isOwnFile = (path: string): boolean => {
    const file = followLinks(join(project.root, path));
    return file !== undefined && existsSync(file) && isInCheckout(file, project.root);
  };
  const standards = (input.standards_files ?? USUAL_STANDARDS.filter(isOwnFile)).map(
    (path) => `<!-- From ${encodeURI(path)} -->\n\n${new TextDecoder().decode(read(path))}`,
  );
  const work = { text: task.title, files: task.allowed_files };
  const decisions = (await governingDecisions(context, work, { bindingOnly: true })).map(renderDecision);
  return new Map<string, string | Buffer>([
    ["task.md", instructions(task)],
    ["spec.md", input.spec === undefined ? `${input.spec_text}\n` : read(input.spec)],
    ["requirements.md", `# Requirements\n\n${task.requirements.map(({ id, text }) => `- ${id}: ${text}\n`).join("")}`],
    ["standards.md", `# Standards\n\n${paragraphs(standards, "The project states none.")}`],
    ["decisions.md", `# Decisions\n\n${paragraphs(decisions, "None bears on these files or on the task's title.")}`],
    ["proposed-diagram.mmd", `${input.proposed_diagram}\n`],
    ...(await describeCode(task, input, context)),
  ]);
}

function paragraphs(texts: string[], whenEmpty: string): string {
  return `${texts.join("\n\n") || whenEmpty}\n`;
}

function renderDecision({ decision, reasons }: GoverningDecision): string {
  const { id, title, source_file, line, rationale } = decision;
  const place = source_file ? `${source_file}:${line}` : "Not in this register yet";
  const why = [...new Set(reasons.map(({ text }) => text))].join(", ");
  return [`## ${id}: ${title}`, `${place} (${why})`, decision.decision, rationale].filter(Boolean).join("\n\n");
}

/** The classes that the task names, which may be another codebase's, and those in the files that it may change. */
async function describeCode(task: Task, input: ContextInput, context: Context): Promise<[string, string][]> {
  const { symbols = [], source, mapping } = input;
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
  const described = paragraphs([...new Set(texts)], "The task names no class, and its files have none yet.");
  return [["ast-context.md", described], ["existing-diagram.mmd", `${mermaid}\n`], ...originals];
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

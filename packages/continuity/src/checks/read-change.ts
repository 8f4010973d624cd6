import { classifyFile, isSourceFile } from "@worklore/ast-graph";
import {
  changedFiles,
  changedSymbols,
  type Diff,
  type DiffChoice,
  type FileEdit,
  fileEdits,
  readGraph,
} from "@worklore/ast-graph/engine";
import { type Context, projectPath } from "@worklore/kernel";
import { filesNamedIn, readDecisions } from "@worklore/traceability";
import { findRenames } from "./find-renames.js";

export interface ChangeChoice extends DiffChoice {
  proposal?: string;
  files?: string[];
}

/** What is to be checked: a diff, or a proposal and the files that it would touch, or both. */
export interface Change {
  /** Absent if no diff is checked. */
  choice?: DiffChoice;
  /** Without the files and symbols in which only comments or layout differ. */
  diff: Diff;
  /** The lines that a renamed file kept are none. */
  edits: FileEdit[];
  /** The path that each renamed file had. */
  renames: Map<string, string>;
  /** The files that differ in any way. */
  differing: string[];
  /** The files that were given, or that the proposal names. */
  named: string[];
  /** Both kinds. */
  files: string[];
}

/** Reads both at once. A bad range is reported only when the decisions are no longer being read from the stores. */
export async function changeAndDecisions(choice: ChangeChoice, context: Context) {
  const [change, decisions] = [readChange(choice, context), readDecisions(context)];
  await Promise.allSettled([change, decisions]);
  return { change: await change, decisions: await decisions };
}

export async function readChange({ proposal, range, staged, files }: ChangeChoice, context: Context): Promise<Change> {
  const given = (files ?? []).map((file) => projectPath(context.project, file.replaceAll("\\", "/")));
  const named = [...new Set([...given, ...filesNamedIn(context, proposal ?? "")])];
  const readsDiff = range !== undefined || staged || (proposal === undefined && given.length === 0);
  if (!readsDiff)
    return { diff: { files: [], symbols: [] }, edits: [], renames: new Map(), differing: [], named, files: named };

  const choice = { range, staged };
  const changes = await changedFiles(choice, context);
  // The graph is needed later anyway, and its listing of the checkout spares the outlines their own.
  if (changes.some(({ path }) => isSourceFile(path))) await readGraph(context, () => {});
  const [whole, edits] = await Promise.all([changedSymbols(choice, context), fileEdits(choice, context)]);
  const renames = await findRenames(changes, context);
  const symbols = whole.symbols.filter(({ change }) => change !== "comment");
  const edited = new Set([...symbols, ...edits].map(({ file }) => file));
  // A picture has no edited lines, and no comments either.
  const changed = whole.files.filter((file) => edited.has(file) || classifyFile(file).content === "other");
  const all = [...new Set([...whole.files, ...named])];
  return {
    choice,
    diff: { files: changed, symbols },
    edits: withoutKept(edits, renames),
    renames,
    differing: whole.files,
    named,
    files: all,
  };
}

function withoutKept(edits: FileEdit[], renames: Map<string, string>): FileEdit[] {
  const byFile = new Map(edits.map((edit) => [edit.file, edit]));
  const lacking = (lines: FileEdit["added"], others: FileEdit["added"]): FileEdit["added"] => {
    const texts = new Set(others.map(({ text }) => text.trim()));
    return lines.filter(({ text }) => !texts.has(text.trim()));
  };
  for (const [file, formerPath] of renames) {
    const { added = [] } = byFile.get(file) ?? {};
    const { removed = [] } = byFile.get(formerPath) ?? {};
    byFile.set(file, { file, added: lacking(added, removed), removed: [] });
    byFile.set(formerPath, { file: formerPath, added: [], removed: lacking(removed, added) });
  }
  return [...byFile.values()].filter(({ added, removed }) => added.length + removed.length > 0);
}

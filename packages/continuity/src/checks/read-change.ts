import { classifyFile } from "@worklore/ast-graph";
import { changedSymbols, type Diff, type DiffChoice, type FileEdit, fileEdits } from "@worklore/ast-graph/engine";
import { type Context, projectPath } from "@worklore/kernel";
import { filesNamedIn } from "@worklore/traceability";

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
  edits: FileEdit[];
  /** The files that differ in any way. */
  differing: string[];
  /** The files that were given, or that the proposal names. */
  named: string[];
  /** Both kinds. */
  files: string[];
}

export async function readChange({ proposal, range, staged, files }: ChangeChoice, context: Context): Promise<Change> {
  const given = (files ?? []).map((file) => projectPath(context.project, file.replaceAll("\\", "/")));
  const named = [...new Set([...given, ...filesNamedIn(context, proposal ?? "")])];
  const readsDiff = range !== undefined || staged || (proposal === undefined && given.length === 0);
  if (!readsDiff) return { diff: { files: [], symbols: [] }, edits: [], differing: [], named, files: named };

  const choice = { range, staged };
  const [whole, edits] = await Promise.all([changedSymbols(choice, context), fileEdits(choice, context)]);
  const symbols = whole.symbols.filter(({ change }) => change !== "comment");
  const edited = new Set([...symbols, ...edits].map(({ file }) => file));
  // A picture has no edited lines, and no comments either.
  const changed = whole.files.filter((file) => edited.has(file) || classifyFile(file).content === "other");
  const all = [...new Set([...whole.files, ...named])];
  return { choice, diff: { files: changed, symbols }, edits, differing: whole.files, named, files: all };
}

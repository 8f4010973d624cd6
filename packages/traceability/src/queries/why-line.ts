import { nestedRepositoryOf } from "@worklore/ast-graph/engine";
import { type Context, projectPath, WorkloreError } from "@worklore/kernel";
import { type CommitSummary, summariseCommits } from "../commits/commit-summaries.js";
import { bodyReader, explainCommit } from "../commits/explain-commit.js";
import { type History, withHistory } from "../commits/history.js";
import { isRoutine } from "../commits/routine-commit.js";
import { readFile, statFile } from "../documents/working-files.js";
import { codeTokens } from "../lines/code-tokens.js";
import { followPassage, type SkipReason } from "../lines/follow-passage.js";
import { statementAt } from "../lines/statement-lines.js";

/** A line of a file of the working tree. `file` is relative to the project's root, and lines count from 1. */
export interface FileLine {
  file: string;
  line: number;
}

/** A commit with its reason, and the place where it left the code. */
export type ExplainedCommit = CommitSummary & FileLine & { explanation: string };

/** A statement, and the commit that made it as it is. */
export interface LineReasons extends FileLine {
  /** With `line`, the innermost statement or the header of a block. Where there is none, the line alone. */
  end_line: number;
  /** Null if it is not committed yet. `file` and `line` are where that commit left it. */
  commit: ExplainedCommit | null;
  /** Where the line that was asked about is older than the rest of its statement, the commit that wrote that line. */
  own?: { line: number; commit: ExplainedCommit };
  /** Where `commit` calls itself tidying, such as a run of a linter, the commit that wrote the lines it replaced. */
  before?: ExplainedCommit;
  /** Later commits that touched it without changing what it says, newest first. */
  skipped: (CommitSummary & { reason: SkipReason; previous_file?: string })[];
  /** The clone lacks what `commit` started from, so the statement may be older. */
  is_cut_off: boolean;
  /** The folder of the submodule or clone that holds the file, whose commits are not read. */
  nested_repository?: string;
}

/** A bracket or a bare argument says nothing of its own. */
const LEAST_OWN_TOKENS = 3;

export function whyLine(context: Context, place: FileLine): Promise<LineReasons> {
  return withHistory(context, (history) => explainLine(history, place));
}

export async function explainLine(history: History, place: FileLine): Promise<LineReasons> {
  const { context } = history;
  const file = projectPath(context.project, place.file);
  const text = readTextWithLine(context, file, place.line);
  const lines = text.split("\n");
  const { line, end_line, symbol } = await statementAt(context, file, lines, place.line);
  const unexplained = { file, line, end_line, commit: null, skipped: [], is_cut_off: false };
  const nested_repository = nestedRepositoryOf(context.project, file);
  if (nested_repository) return { ...unexplained, nested_repository };

  const passage = { text, start: line - 1, end: end_line };
  const { made, skipped, isCutOff } = await followPassage(history, file, passage);
  if (!made) return unexplained;
  const isPart = end_line > line && codeTokens(lines.slice(place.line - 1, place.line)).length >= LEAST_OWN_TOKENS;
  const alone = isPart
    ? await followPassage(history, file, { text, start: place.line - 1, end: place.line })
    : undefined;
  const older = alone?.made && !alone.isCutOff && alone.made.commit < made.commit ? alone.made : undefined;
  const summaryOf = (commit: number): CommitSummary => summariseCommits(history, [commit]).get(commit) as CommitSummary;
  const { sha, subject } = summaryOf(made.commit);
  const replaced = isRoutine(subject) && !older ? (await followPassage(history, file, passage, sha)).made : undefined;
  const explain = ({ commit, ...left }: typeof made, first: number, last: number): ExplainedCommit => {
    const summary = summaryOf(commit);
    const concern = { names: [symbol], source: lines.slice(first - 1, last).join("\n") };
    return { ...summary, explanation: explainCommit(bodyReader(history)(summary.sha), concern), ...left };
  };
  return {
    ...unexplained,
    commit: explain(made, line, end_line),
    ...(older && { own: { line: place.line, commit: explain(older, place.line, place.line) } }),
    ...(replaced && replaced.commit !== made.commit && { before: explain(replaced, line, end_line) }),
    skipped: skipped.map(({ commit, ...why }) => ({ ...summaryOf(commit), ...why })),
    is_cut_off: isCutOff,
  };
}

function readTextWithLine(context: Context, file: string, line: number): string {
  if (!statFile(context, file) || /(?:^|\/)\.git\//i.test(file)) {
    throw new WorkloreError("file_not_found", `No file is at ${file}.`, "Give a path from the project's root.");
  }
  const { text, problem } = readFile(context, file);
  if (problem && text === "") throw new WorkloreError("file_skipped", problem, "Ask about a line of a text file.");
  const lineCount = text === "" ? 0 : text.replace(/\n$/, "").split("\n").length;
  if (Number.isInteger(line) && line >= 1 && line <= lineCount) return text;
  const nextStep = lineCount === 0 ? "The file is empty." : `Give a line from 1 to ${lineCount}.`;
  throw new WorkloreError("symbol_not_found", `${file} has no line ${line}.`, nextStep);
}

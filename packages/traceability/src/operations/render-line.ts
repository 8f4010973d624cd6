import { joinLines, listSome } from "@worklore/kernel";
import type { SkipReason } from "../lines/follow-passage.js";
import type { LineReasons } from "../queries/why-line.js";
import { renderCommit, renderNestedRepository, SHORT_SHA_LENGTH } from "./render-parts.js";

const LISTED_SKIPS = 4;
const CUT_OFF = "This clone lacks what came before that commit, so it may be older.";
const SKIP_WORDS: Record<SkipReason, string> = {
  moved: "moved",
  reformatted: "reformatted",
  file_renamed: "file renamed",
  ignored: "listed in .git-blame-ignore-revs",
};

/** A few lines that name the commit behind a statement, with its reason. The source itself is not in them. */
export function renderLineReasons(reasons: LineReasons): string {
  const { file, line, end_line, commit, own, before, nested_repository } = reasons;
  const place = `${file}:${line}${end_line > line ? `-${end_line}` : ""}`;
  if (nested_repository) return `${place}: ${renderNestedRepository(nested_repository)}`;
  if (!commit) return `${place} is not committed yet.`;
  const skips = reasons.skipped.map(({ sha, reason, previous_file }) => {
    return `${SKIP_WORDS[reason]}${previous_file ? ` from ${previous_file}` : ""} (${sha.slice(0, SHORT_SHA_LENGTH)})`;
  });
  return joinLines(
    own && `${file}:${own.line} was written in ${renderCommit(own.commit)}`,
    own?.commit.explanation && `  ${own.commit.explanation}`,
    `${place} ${own ? "around it was last changed" : before ? "was last changed" : "was written"} in ${renderCommit(commit)}`,
    !own && commit.explanation && `  ${commit.explanation}`,
    before && `  Before that: ${renderCommit(before)}`,
    before?.explanation && `  ${before.explanation}`,
    skips.length > 0 && `  Skipped since: ${listSome(skips, LISTED_SKIPS)}`,
    reasons.is_cut_off && `  ${CUT_OFF}`,
  );
}

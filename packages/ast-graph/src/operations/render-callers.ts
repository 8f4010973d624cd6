import { count, joinLines, type Lines, type Page } from "@worklore/kernel";
import type { Callers, CallSite, TestSites } from "../queries/find-callers.js";
import type { PossibleReason } from "../queries/possible-callers.js";
import { renderBound, renderSubject, section, shortName } from "./rendering.js";

const REASONS: Record<PossibleReason, string> = {
  dispatch: "calls a method that it overrides or stands in for",
  reference: "uses it as a value",
  same_name: "unresolved use of this name",
  library: "taken for a library's",
  text: "named in a string or unread code",
  unread_file: "in a file that is not parsed",
  built_name: "may build its name",
  path: "names its file",
};
/** Up to this many sites in tests are shown one by one. */
const FEW_TEST_SITES = 4;

export function renderCallers(callers: Callers): string {
  const { possible, symbol, total, only_imported } = callers;
  const isCalled =
    callers.items.every(({ is_use }) => !is_use) && symbol.kind !== "field" && symbol.kind !== "variable";
  const noun = `${possible ? "" : "possible "}${isCalled ? "call" : "use"}`;
  const imports = only_imported.items.map(({ file, line }) => `${file}:${line}`).join(", ");
  return joinLines(
    renderSubject(symbol, `: ${count(total, noun)}`),
    renderSites(callers),
    imports && `Only imported at ${imports}${only_imported.next_cursor ? ` (of ${only_imported.total})` : ""}`,
    possible && renderPossible(possible, "Possible callers", "set possible for all"),
    renderBound(callers) || "No other code, template or config in the repository refers to it by name.",
  );
}

export function renderPossible(
  possible: Page<CallSite>,
  heading = "Possible uses",
  forAll = "find_callers lists them",
): string {
  return joinLines(
    section(heading, { ...possible, next_cursor: null }, renderSite),
    possible.next_cursor && `  (${possible.items.length} of ${possible.total}; ${forAll})`,
  );
}

/** The sites of tests are folded, file by file, until a cursor asks for them. */
function renderSites({ items, total, next_cursor, in_tests, test_files }: Callers): Lines {
  const end = next_cursor === null ? total : Number(next_cursor);
  const inProduct = total - in_tests;
  const start = end - items.length;
  const folds = in_tests > FEW_TEST_SITES && (start === 0 || start < inProduct);
  const shown = folds ? items.filter(({ is_test }) => !is_test) : items;
  const lines = shown.map(renderSite);
  if (end < (folds ? inProduct : total)) lines.push(`(${shown.length} of ${total}; next cursor: ${end})`);
  if (!folds) return lines;
  const hiddenFiles = test_files.total - test_files.items.length;
  return [
    ...lines,
    `In tests, ${in_tests} (cursor ${Math.max(1, inProduct)} lists them one by one):`,
    ...test_files.items.map(renderTestSites),
    hiddenFiles > 0 ? `  and ${count(hiddenFiles, "more file")}` : "",
  ];
}

function renderSite({ file, line, caller, reason, source }: CallSite): string {
  const user = caller === file ? "" : ` ${shortName(caller, file)}`;
  return `${file}:${line}${user}${reason ? ` (${REASONS[reason]})` : ""}${source ? `: ${source}` : ""}`;
}

function renderTestSites({ file, count: sites, lines }: TestSites): string {
  return `  ${file}:${lines.join(", ")}${sites > lines.length ? ` and ${sites - lines.length} more` : ""}`;
}

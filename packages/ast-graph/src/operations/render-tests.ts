import { count, joinLines } from "@worklore/kernel";
import type { TestReport } from "../reach/test-report.js";
import type { TestFile } from "../reach/tests-to-run.js";
import { section } from "./rendering.js";

/** The tests to run and their commands, as every answer shows them. */
export function renderTests({ tests, has_likely_test, test_commands, test_command_files }: TestReport): string {
  if (tests.total === 0) return "No test is known to reach this.";
  const some = test_command_files < tests.total ? ` the first ${test_command_files}` : "";
  const heading = has_likely_test ? "Tests to run" : "No test is likely to run this. Those that may";
  return joinLines(
    section(`${heading} (${count(tests.total, "file")}, likeliest first)`, tests, renderTestFile),
    test_commands.length > 0 && `Run${some}:`,
    test_commands.map((command) => `  ${command}`),
  );
}

function renderTestFile({ file, tests, is_possible }: TestFile): string {
  return `${file}${is_possible ? " (possibly)" : ""}${tests.length > 0 ? `: ${tests.join("; ")}` : ""}`;
}

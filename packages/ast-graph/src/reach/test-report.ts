import { type Page, type PageInput, paginate, takeFitting } from "@worklore/kernel";
import type { Graph } from "../indexing/live-graph.js";
import { testCommands } from "./test-commands.js";
import type { TestFile } from "./tests-to-run.js";

/** The tests to run, as answers give them. */
export interface TestReport {
  /** Test files that may run the change, likeliest first. */
  tests: Page<TestFile>;
  /** False if there is only a slight chance that any of them runs it. */
  has_likely_test: boolean;
  /** Shell commands that run the first `test_command_files` of them, from the project's root. */
  test_commands: string[];
  test_command_files: number;
}

/** The part of the room that the commands get. */
const COMMAND_SHARE = 0.3;
const SLIGHT_CHANCE = 0.1;

/** Without a `limit`, it all fits in `room` characters. */
export function reportTests(graph: Graph, files: TestFile[], input: PageInput, room: number): TestReport {
  const paths = files.map(({ file }) => file);
  const run = input.limit === undefined ? takeFitting(paths, room * COMMAND_SHARE) : paths.slice(0, input.limit);
  return {
    tests: paginate(files, input, room * (1 - COMMAND_SHARE)),
    has_likely_test: files.some(({ likelihood, is_possible }) => !is_possible || likelihood >= SLIGHT_CHANCE),
    test_commands: testCommands(graph, run),
    test_command_files: run.length,
  };
}

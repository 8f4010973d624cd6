import { beforeEach } from "vitest";
import { onSqlite } from "../support/on-sqlite.js";

/** The tests that open, lock or damage workflow.db itself, or whose clone has no remote that names a project. */
const ABOUT_THE_FILE = [
  "a register outside a sparse checkout is neither replaced nor started again",
  "credentials reach no file",
  "doctor rebuilds indexes, and leaves a damaged store alone",
  "hooks speak each client's format, and get past a missing, locked or damaged store",
];

beforeEach(({ task }) => {
  if (ABOUT_THE_FILE.includes(task.name)) onSqlite();
});

import { beforeEach } from "vitest";
import { onSqlite } from "../support/on-sqlite.js";

/** The tests that open, lock or damage workflow.db itself. */
const ABOUT_THE_FILE = [
  "credentials reach no file",
  "doctor rebuilds indexes, and leaves a damaged store alone",
  "hooks speak each client's format, and get past a missing, locked or damaged store",
];

beforeEach(({ task }) => {
  if (ABOUT_THE_FILE.includes(task.name)) onSqlite();
});

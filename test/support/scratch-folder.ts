import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Keeps every file that a test run makes, and the user folders that the product writes to, in one removable place. */
export default function setup() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "worklore-test-")));
  // A developer's own settings would send test data to the team's database, or change what recall finds.
  for (const name of ["DATABASE_URL", "PROJECT", "DATA_DIR", "MODEL"]) delete process.env[`WORKLORE_${name}`];
  // Tests decide gates as a person, even when an agent runs them, and `init` must never find the developer's clients.
  const ofClients = /^(WORKLORE_AGENT_|CODEX_|GEMINI_CLI|OPENCODE|CURSOR_AGENT|CLAUDE_CONFIG_DIR|COPILOT_HOME)/;
  for (const name of Object.keys(process.env)) if (ofClients.test(name)) delete process.env[name];
  Object.assign(process.env, {
    WORKLORE_TEST_FOLDER: folder,
    XDG_CACHE_HOME: join(folder, "cache"),
    XDG_DATA_HOME: join(folder, "data"),
    GIT_CONFIG_GLOBAL: join(folder, "gitconfig"),
    GIT_AUTHOR_NAME: "test",
    GIT_AUTHOR_EMAIL: "test@example.invalid",
    GIT_COMMITTER_NAME: "test",
    GIT_COMMITTER_EMAIL: "test@example.invalid",
  });
  return () => rmSync(folder, { recursive: true, force: true });
}

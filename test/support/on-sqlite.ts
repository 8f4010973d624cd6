import { onTestFinished, vi } from "vitest";

/** For a test that is about the SQLite file itself, and so stays on it when the suite runs on PostgreSQL. */
export function onSqlite() {
  vi.stubEnv("WORKLORE_DATABASE_URL", "");
  onTestFinished(() => void vi.unstubAllEnvs());
}

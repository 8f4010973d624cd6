import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { runFailover } from "../../bench/src/team-server/failover.js";

test("two servers and 32 clients lose no acknowledged write and share no claim when a server and the database die", async () => {
  const report = await runFailover(fileURLToPath(new URL("../..", import.meta.url)), 600);
  expect(report).toMatchObject({ lost: [], shared: [] });
  expect(report.acknowledged).toBeGreaterThan(2_500);
  const { server_lost, database_unavailable, outcome_unknown: _, ...unexpected } = report.failures;
  expect(Math.min(server_lost, database_unavailable)).toBeGreaterThan(0);
  expect(unexpected).toEqual({});
}, 700_000);

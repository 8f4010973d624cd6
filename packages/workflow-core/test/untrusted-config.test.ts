import { expect, onTestFinished, test, vi } from "vitest";
import { createProject } from "./support.js";

test.each([
  ["^(a+)+$", "tickets.id_regex takes too long"],
  ["(", "tickets.id_regex: Invalid regular expression"],
])("the id pattern %s is refused", async (pattern, message) => {
  const { api } = createProject({
    ".workflow/config.yaml": `tickets: {id_regex: '${pattern}'}`,
    [`tickets/${"a".repeat(60)}.md`]: "# One",
  });
  await expect(api.importTickets()).rejects.toThrow(message);
});

test("a glob with many stars is matched at once", async () => {
  const { api } = createProject({
    ".workflow/config.yaml": `tickets: {pattern: '${"*a".repeat(30)}*.md'}`,
    [`tickets/${"a".repeat(100)}.txt`]: "# Not a ticket",
    [`tickets/${"a".repeat(100)}.md`]: "# One",
  });
  expect((await api.importTickets()).created).toBe(1);
});

test("a tiny lease is renewed at most twice a second", async () => {
  const { create, connect } = createProject({ ".workflow/config.yaml": "agents: {stale_timeout_minutes: 1e-9}" });
  await create("one");
  const timers = vi.spyOn(globalThis, "setInterval");
  onTestFinished(() => timers.mockRestore());
  await connect().claimPhase();
  expect(Math.min(...timers.mock.calls.map(([, pause]) => pause))).toBe(500);
});

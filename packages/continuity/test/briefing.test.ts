import { utimesSync } from "node:fs";
import { join } from "node:path";
import {
  claimPhase,
  createTicket,
  declareFiles,
  importTickets,
  registerAgent,
  updateTicket,
} from "@worklore/workflow-core";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { createFolder, createRepository } from "../../../test/support/repository.js";
import { startGitHub } from "../../workflow-core/test/github-stand-in.js";
import {
  auditWorktrees,
  checkChange,
  getBriefing,
  hookSessionEnd,
  recall,
  recordDecision,
  recordRetro,
  remember,
  writeHandoff,
} from "../dist/index.js";
import { fitBudget } from "../src/briefing/fit-budget.js";
import { project } from "./support.js";

const sectionOf = (text: string, heading: string) => text.split("\n## ").find((part) => part.startsWith(heading)) ?? "";

test("a briefing is chosen by folder and changed files, and keeps to its budgets", async () => {
  const entries = Array.from(
    { length: 200 },
    (_, n) => `## DR-${n + 1}: Rule ${n + 1}\n- **Affects**: area${n + 1}/\n- **Rationale**: Reason.\n`,
  );
  const { at, root, write } = project({
    "DECISIONS.md": entries.join("\n"),
    "area3/a.py": "",
    "area7/b.py": "",
    "CONTEXT.md": "\ufeff# Shop\r\nWe sell tea.\r\n",
  });
  await recordDecision({ title: "Replacement", rationale: "Better", supersedes: ["DR-200"] }, at);
  await recordDecision({ title: "On a symbol", rationale: "r", affects: ["refund"] }, at);
  await remember({ text: "Tied to the work", about: ["area3/a.py"] }, at);
  for (let n = 0; n < 8; n++) await remember({ text: `Filler ${n} ${"word ".repeat(80)}` }, at);
  write({ "area3/a.py": "def refund(): pass\n" });
  const { text, left_out } = await getBriefing({}, { cwd: join(root, "area7") });
  expect(sectionOf(text, "Decisions in force that bear").match(/DR-\d+/g)).toEqual(["DR-202", "DR-3", "DR-7"]);
  expect(
    sectionOf(text, "Newest")
      .match(/DR-\d+/g)
      ?.slice(0, 2),
  ).toEqual(["DR-201", "DR-199"]);
  expect(text).not.toContain("Rule 200");
  expect(text).toContain("We sell tea.");
  expect(sectionOf(text, "Recalled")).toMatch(/^.*\n.*possibly outdated: Tied to the work/);
  expect(sectionOf(text, "Recalled").length).toBeLessThanOrEqual(1_800);
  expect(text.length).toBeGreaterThan(5_800);
  expect(text.length).toBeLessThanOrEqual(6_000);
  expect(text).toContain(`other decisions ${left_out["other decisions"]}`);
});

test("whatever the sections, the text fits and every item is shown or counted", () => {
  const items = fc.array(
    fc.tuple(fc.constantFrom("x", "決", "🙂"), fc.nat(400)).map(([letter, length]) => `${letter.repeat(length)};`),
    { maxLength: 30 },
  );
  fc.assert(
    fc.property(fc.array(items, { maxLength: 10 }), fc.integer({ min: 500, max: 10_000 }), (lists, budget) => {
      const sections = lists.map((items, n) => ({
        name: `s${n}`,
        heading: "H",
        items,
        share: 0.1,
        isProse: n % 2 === 0,
      }));
      const { text, left_out } = fitBudget("Opening", sections, budget);
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(budget);
      expect(text.isWellFormed()).toBe(true);
      expect(Object.values(left_out).reduce((a, b) => a + b, text.split(";").length - 1)).toBe(lists.flat().length);
    }),
    { seed: 6 },
  );
});

test("it checks named ids, and shows three retros, recent done tickets and forgotten worktrees", async () => {
  const { at, root, addWorktree } = project();
  const close = async (title: string) => {
    const { id } = await createTicket({ title, description: "stale details" }, at);
    await updateTicket({ ticket_id: id, status: "closed" }, at);
    return id;
  };
  await close("Long ago");
  await hookSessionEnd({ event: '{"session_id":"1"}' }, at);
  const done = await close("Just now");
  for (const _ of [1, 2]) await hookSessionEnd({ event: '{"session_id":"2"}' }, at);
  await recordRetro({ improvements: ["Too old"] }, at);
  await recordRetro({ open_questions: ["Who owns billing?", "Is the cache needed?"] }, at);
  await recordRetro({ failed_assumptions: ["Clocks agree"] }, at);
  await recordRetro({ resolved_questions: ["Who owns billing? Finance does."] }, at);
  const idle = addWorktree("idle");
  addWorktree("busy");
  utimesSync(join(idle.git("rev-parse", "--absolute-git-dir"), "index"), 1e9, 1e9);
  const { text } = await getBriefing({ request: `Do ${done} and wl-000000000 as DR-5 says` }, { cwd: root });
  for (const wanted of [
    `${done} is already done`,
    "wl-000000000 is not a known ticket",
    "DR-5 is not a known decision",
    "Is the cache needed?",
    "Clocks agree",
    idle.root,
  ]) {
    expect(text).toContain(wanted);
  }
  expect(sectionOf(text, "Done since")).toContain("Just now");
  expect(text).not.toMatch(/Long ago|stale details|Too old|Who owns|busy/);
  expect((await recall({ query: "uncommitted branch trunk" }, at)).total).toBe(0);
});

test("tickets that an import closed are not done since the last session, and an imported one that is closed here is", async () => {
  const task = (id: number, status: string) => ({
    [`backlog/tasks/task-${id}.md`]: `---\nid: TASK-${id}\ntitle: Number ${id}\nstatus: ${status}\n---\n`,
  });
  const { at, write } = project({ ...task(1, "Done"), ...task(2, "To Do"), ...task(3, "To Do") });
  await importTickets({}, at);
  write(task(2, "Done"));
  await importTickets({}, at);
  expect((await getBriefing({}, at)).text).not.toContain("Number");
  await updateTicket({ ticket_id: "TASK-3", status: "closed" }, at);
  expect(sectionOf((await getBriefing({}, at)).text, "Done since").match(/Number \d/g)).toEqual(["Number 3"]);
});

test("the briefing and the audit take the same branch for the default one", async () => {
  const { at, git, commit, addWorktree } = project({
    "DECISIONS.md": ["old", "new"]
      .map((name, n) => `## DR-${n + 1}: On ${name}\n- **Affects**: ${name}.py\n- **Rationale**: Reason.\n`)
      .join("\n"),
  });
  git("branch", "-m", "stable");
  commit("landed", { "old.py": "" });
  const side = addWorktree("side");
  side.commit("work", { "new.py": "" });
  const bearing = async () => sectionOf((await getBriefing({}, side.at)).text, "Decisions in force").match(/DR-\d/g);
  expect(await bearing()).toEqual(["DR-2"]);
  git("update-ref", "refs/remotes/company/stable", "stable");
  git("symbolic-ref", "refs/remotes/company/HEAD", "refs/remotes/company/stable");
  git("switch", "-c", "other");
  expect(await bearing()).toEqual(["DR-2"]);
  git("update-ref", "refs/remotes/company/stable", "side");
  expect(JSON.stringify(await auditWorktrees({}, at))).toContain("merged");
});

test("the context file may be a section, and never a secret", async () => {
  const config = (file: string) => ({ ".workflow/config.yaml": `continuity:\n  context_file: "${file}"\n` });
  const { root, write } = createRepository({
    "README.md": "# A\nno\n## Our goals\nyes\n## B\nno\n",
    ".env": "hidden",
    ...config("README.md#our-goals"),
  });
  expect(sectionOf((await getBriefing({}, { cwd: root })).text, "Project context")).toBe(
    "Project context (README.md)\n> yes",
  );
  for (const file of [".env", "../x.md"]) {
    write(config(file));
    expect(await getBriefing({}, { cwd: root })).toMatchObject({
      text: expect.not.stringContaining("hidden"),
      problems: [expect.any(String)],
    });
  }
});

test("a handoff has commits, pull requests and only the new decisions", async () => {
  const { at, commit, write, git } = project();
  await recordDecision({ title: "Old", rationale: "r" }, at);
  expect((await writeHandoff({ next_focus: "Start" }, at)).state).toMatchObject({
    new_decisions: ["DR-001"],
    pull_requests: [],
  });
  await recordDecision({ title: "New", rationale: "r" }, at);
  const { id } = await createTicket({ title: "Login" }, at);
  const sha = commit(`Add login\n\nTicket: ${id}`);
  await updateTicket({ ticket_id: id, status: "closed" }, at);
  write({ "half done.py": "" });
  const github = await startGitHub("token");
  github.pulls.push({ number: 7, title: "Login", head: "team:login", checks: "FAILURE" });
  vi.stubEnv("GITHUB_API_URL", github.url);
  vi.stubEnv("GH_ENTERPRISE_TOKEN", "token");
  vi.stubEnv("GH_REPO", "team/app");
  onTestFinished(() => void vi.unstubAllEnvs());
  git("remote", "add", "origin", createFolder());
  const { prompt } = await writeHandoff({ next_focus: "Logout" }, at);
  for (const wanted of [
    "Next focus: Logout",
    `${id} Login (${sha.slice(0, 10)})`,
    "New decisions: DR-002\n",
    "half done.py",
    "#7 Login (login, CI failing)",
  ]) {
    expect(prompt).toContain(wanted);
  }
});

test("check_change joins decisions, rejected approaches, claims, drift and tests", async () => {
  const { at, write, commit, addWorktree } = project({
    "billing.py": "def total(items):\n    return sum(items)\n",
    "test_billing.py": "from billing import total\n\ndef test_total():\n    assert total([]) == 0\n",
    "models.py":
      "from pydantic import BaseModel\n\nclass Order(BaseModel):\n    id: int\n    price: int\n    weight: int\n",
    "order.hpp": "struct OrderRecord {\n  int id;\n  int price;\n  int weight;\n};\n",
    "schema.sql": "CREATE TABLE orders (id INTEGER, price INTEGER, weight INTEGER);\n",
  });
  await recordDecision({ title: "Floats for money", rationale: "Easy", affects: ["billing.total"] }, at);
  await recordDecision(
    {
      title: "Integer cents",
      rationale: "Exact",
      affects: ["billing.total"],
      supersedes: ["DR-001"],
      alternatives: ["Decimal strings: slow to add"],
    },
    at,
  );
  await recordDecision({ title: "Dark theme", rationale: "Taste", affects: ["ui/"] }, at);
  await recordRetro({ rejected_approaches: ["Caching totals in Redis went stale"] }, at);
  commit("decide");
  write({ "billing.py": "def total(items):\n    return float(sum(items))\n" });
  expect(await checkChange({}, at)).toMatchObject({
    decisions: { items: [{ id: "DR-002" }] },
    tests: { items: [{ file: "test_billing.py" }] },
    failed: [],
  });
  commit("float");
  expect((await checkChange({ range: "HEAD^..HEAD", fail_on: ["decisions"] }, at)).failed).toEqual(["decisions"]);
  expect(await checkChange({ proposal: "Add a Redis cache for order totals" }, at)).toMatchObject({
    rejected: { items: [{ kind: "retro" }] },
    failed: ["rejected"],
  });
  expect((await checkChange({ proposal: "Keep amounts as decimal strings" }, at)).rejected.items).toMatchObject([
    { source: "DR-002" },
  ]);
  expect(await checkChange({ proposal: "Translate the help pages" }, at)).toMatchObject({
    decisions: { total: 0 },
    failed: [],
  });

  const other = addWorktree("other");
  await createTicket({ title: "Orders" }, at);
  const { agent_id } = await registerAgent({ agent_type: "any" }, other.at);
  await claimPhase({ agent_id }, other.at);
  await declareFiles({ agent_id, files: ["*.sql"] }, other.at);
  write({ "schema.sql": "CREATE TABLE orders (id INTEGER, price INTEGER);\n" });
  expect((await checkChange({}, at)).failed).toEqual(["claims", "drift"]);
  expect((await checkChange({ files: ["schema.sql"] }, other.at)).failed).toEqual([]);
});

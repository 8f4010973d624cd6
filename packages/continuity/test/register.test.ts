import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Session } from "@worklore/kernel";
import { getDecision, listDecisions } from "@worklore/traceability";
import { createTicket, getTicketStatus } from "@worklore/workflow-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createFolder } from "../../../test/support/repository.js";
import {
  checkChange,
  doctor,
  getBriefing,
  getFacts,
  pendingDecisions,
  recall,
  recordDecision,
  settleDecisions,
  triageFinding,
} from "../dist/index.js";
import { project } from "./support.js";

async function statuses(cwd: string) {
  const session = new Session({ cwd, pendingDecisions });
  const { items } = await listDecisions({ limit: 100 }, { session }).finally(() => session.close());
  return Object.fromEntries(items.map(({ id, status }) => [id, status]));
}

test("adds to a register that people keep, and leaves their bytes alone", async () => {
  const written = Buffer.from(
    "\xef\xbb\xbf# Log\r\n\r\nCaf\xe9\r\n\r\n## DR-041: Cache sessions in Redis\r\n\r\nIt is fast.",
    "latin1",
  );
  const { at, root } = project({
    "docs/decision-log.md": written,
    "docs/adr/0002-use-xml.md": "# Use XML\n\n## Decision\n\nXML.\n",
  });
  const first = await recordDecision({ title: "Cache sessions in memory", rationale: "One host" }, at);
  expect(first).toMatchObject({ id: "DR-042", file: "docs/decision-log.md", similar: [{ id: "DR-041" }] });
  await recordDecision({ title: "No cache", rationale: "Slow enough", supersedes: ["dr-41", "42", "ADR-2"] }, at);
  const after = readFileSync(join(root, "docs/decision-log.md"));
  expect(after.subarray(0, written.length)).toEqual(written);
  expect(after.toString()).not.toMatch(/[^\r]\n/);
  expect(after.toString()).toContain("superseded by DR-043");
  expect(await statuses(root)).toEqual({
    "0002-use-xml": "superseded",
    "DR-041": "superseded",
    "DR-042": "superseded",
    "DR-043": "accepted",
  });
  await expect(recordDecision({ title: "x", rationale: "y", supersedes: ["DR-9"] }, at)).rejects.toMatchObject({
    code: "decision_not_found",
  });
});

test("no text of a ruling becomes structure", async () => {
  const { at, root } = project();
  const pieces = [
    "## DR-900: Fake",
    "```",
    "<!--",
    "- **Status**: rejected",
    "**Supersedes**: DR-001",
    "Supersedes DR-001",
    "---",
    "===",
    "",
    "a *b* `c`",
    "| Status | rejected |",
    "~~~",
  ];
  const ids = [(await recordDecision({ title: "Use `a_b` * __init__ <T> (rejected)", rationale: "r" }, at)).id];
  expect((await getDecision({ dd_id: ids[0] }, at)).title).toBe("Use a_b * __init__ <T> (rejected)");
  for (const lines of fc.sample(fc.shuffledSubarray(pieces, { minLength: 3 }), { seed: 6, numRuns: 12 })) {
    ids.push(
      (
        await recordDecision(
          { title: `t ${lines[0]}`, rationale: `${lines.join("\n")}.`, alternatives: lines.filter(Boolean) },
          at,
        )
      ).id,
    );
  }
  expect(await statuses(root)).toEqual(Object.fromEntries(ids.map((id) => [id, "accepted"])));
});

test("intents are seen everywhere, and are settled or declined", async () => {
  const { at, root, addWorktree, write } = project();
  const [one, two] = [addWorktree("one"), addWorktree("two")];
  await recordDecision({ title: "Poll", rationale: "Simple" }, at);
  expect(await recordDecision({ title: "Push", rationale: "Fast", supersedes: ["DR-001"] }, one.at)).toMatchObject({
    id: "DR-002",
    status: "pending",
  });
  await recordDecision({ title: "Tabs", rationale: "Taste" }, two.at);
  expect(existsSync(join(one.root, "DECISIONS.md"))).toBe(false);
  for (const cwd of [root, two.root])
    expect(await statuses(cwd)).toEqual({ "DR-001": "superseded", "DR-002": "accepted", "DR-003": "accepted" });

  await expect(settleDecisions({}, one.at)).rejects.toMatchObject({ code: "linked_worktree" });
  expect((await settleDecisions({ dry_run: true }, at)).written).toHaveLength(2);
  await settleDecisions({ decline: ["DR-003"] }, at);
  write({ "DECISIONS.md": `${readFileSync(join(root, "DECISIONS.md"))}\n## DR-002: By hand\n\nBecause.\n` });
  expect((await settleDecisions({}, at)).written).toEqual([{ id: "DR-004", title: "Push", former_id: "DR-002" }]);
  expect(await statuses(two.root)).toEqual({ "DR-001": "superseded", "DR-002": "accepted", "DR-004": "accepted" });

  await recordDecision({ title: "Retry", rationale: "Flaky" }, one.at);
  await settleDecisions({ worktree: one.root }, at);
  expect(readFileSync(join(one.root, "DECISIONS.md"), "utf8")).toContain("## DR-005: Retry");
  for (const cwd of [root, two.root]) expect(await statuses(cwd)).toHaveProperty("DR-005");
});

test("a ruling made on another branch stays in sight, also once that is deleted", async () => {
  const { at, git, commit } = project();
  git("switch", "--create", "side");
  await recordDecision({ title: "Poll", rationale: "Simple" }, at);
  commit("rule");
  git("switch", "trunk");
  expect(await listDecisions({}, at)).toEqual({
    items: [expect.objectContaining({ id: "DR-001" })],
    total: 1,
    next_cursor: null,
  });
  git("branch", "-D", "side");
  expect(await listDecisions({}, at)).toMatchObject({ total: 1, notices: [expect.stringContaining('DR-001 "Poll"')] });
});

test("a ruling that its register loses stays in force until it is written again or confirmed gone", async () => {
  const { at, root, write, addWorktree, commit } = project();
  const register = () => readFileSync(join(root, "DECISIONS.md"), "utf8");
  await recordDecision({ title: "Poll", rationale: "Simple" }, at);
  const buffer = register();
  await recordDecision({ title: "Money is in cents", rationale: "Floats drift" }, at);
  await recordDecision({ title: "Tabs", rationale: "Taste" }, at);
  write({ "DECISIONS.md": `${buffer}\n## DR-002: Log as JSON\n\nMachines read it.\n` });
  commit("an older buffer");
  for (const place of [at, addWorktree("one").at]) {
    const { items, notices } = await listDecisions({}, place);
    expect(items.map(({ id }) => id).sort()).toEqual(["DR-001", "DR-002", "DR-002b", "DR-003"]);
    expect(notices).toEqual([expect.stringMatching(/DR-002b "Money is in cents".*DR-003.*settle-decisions/)]);
  }
  expect((await getBriefing({}, at)).text).toContain("Money is in cents");
  expect((await checkChange({ proposal: "Keep money in cents" }, at)).decisions.items).toMatchObject([
    { id: "DR-002b" },
  ]);
  expect(await doctor({}, at)).toEqual({
    checks: expect.arrayContaining([expect.objectContaining({ check: "decisions", status: "problem" })]),
  });

  await expect(settleDecisions({ reason: "Why" }, at)).rejects.toMatchObject({ code: "invalid_input" });
  await settleDecisions({ decline: ["DR-003"], reason: "Deleted on purpose" }, at);
  expect((await settleDecisions({}, at)).written).toEqual([
    { id: "DR-004", title: "Money is in cents", former_id: "DR-002" },
  ]);
  expect(register()).toContain("## DR-004: Money is in cents");
  expect(await listDecisions({}, at)).toEqual({ items: expect.any(Array), total: 3, next_cursor: null });
  expect(JSON.stringify(await getDecision({ dd_id: "DR-004" }, at))).not.toContain("<!--");
});

test.each([
  [
    "reworded",
    (text) => ({ "DECISIONS.md": text.replace("Money is in cents", "Use integers").replace("Floats drift", "Exact") }),
  ],
  [
    "reworded without its mark",
    (text) => ({ "DECISIONS.md": text.replace("is in", "counts in").replace(/<!--.*/, "") }),
  ],
  ["renumbered", (text) => ({ "DECISIONS.md": text.replace("DR-001", "DR-007") })],
  ["moved", (text) => ({ "DECISIONS.md": "", "docs/decision-log.md": text })],
])("an entry that is %s is not lost", async (_, edit) => {
  const { at, root, write } = project();
  await recordDecision({ title: "Money is in cents", rationale: "Floats drift" }, at);
  write(edit(readFileSync(join(root, "DECISIONS.md"), "utf8")));
  expect(await listDecisions({}, at)).toEqual({ items: expect.any(Array), total: 1, next_cursor: null });
});

test("the config cannot lead the register out of the project", async () => {
  const { at, root } = project({ ".workflow/config.yaml": "continuity:\n  register: out/rulings.md\n" });
  const outside = createFolder();
  symlinkSync(outside, join(root, "out"));
  await expect(recordDecision({ title: "t", rationale: "r" }, at)).rejects.toMatchObject({ code: "outside_project" });
  expect(existsSync(join(outside, "rulings.md"))).toBe(false);
});

test("a finding is triaged in each way", async () => {
  const { at } = project();
  const parent = (await createTicket({ title: "Parser" }, at)).id;
  const triage = (disposition, more = {}) => triageFinding({ finding: "Parser is slow", disposition, ...more }, at);
  const ticketOf = async (disposition, more?) =>
    getTicketStatus({ ticket_id: (await triage(disposition, more)).id }, at);
  expect(await ticketOf("subtask", { parent })).toMatchObject({ parent, status: "open" });
  expect(await ticketOf("roadmap")).toMatchObject({ status: "deferred", labels: ["finding", "roadmap"] });
  expect(await ticketOf("backlog")).toMatchObject({ status: "open", labels: ["finding", "backlog"] });
  await triage("no_action", { parent });
  const ruling = await triage("wont_fix", { reason: "It runs once", parent });
  expect((await getDecision({ dd_id: ruling.id }, at)).ticket).toBe(parent);
  expect(JSON.stringify(await getFacts({ about: parent }, at))).toContain("no action needed");
  const found = await recall({ query: "slow parser", kind: ["note", "decision"] }, at);
  expect(found.items.map(({ title, text }) => title || text).sort()).toEqual([
    "Triaged, no action needed: Parser is slow",
    "Won't fix: Parser is slow",
  ]);
  for (const disposition of ["subtask", "wont_fix"])
    await expect(triage(disposition)).rejects.toMatchObject({ code: "invalid_input" });
});

test("repeating a call that wrote the register and then failed adds no second entry", async () => {
  const ruling = { title: "Money is in cents", rationale: "Floats drift" };
  const first = project();
  await recordDecision(ruling, first.at);
  const register = readFileSync(join(first.root, "DECISIONS.md"), "utf8");
  const { root, at } = project({ "DECISIONS.md": register });
  expect(await recordDecision(ruling, at)).toMatchObject({ id: "DR-001", similar: [] });
  expect(readFileSync(join(root, "DECISIONS.md"), "utf8")).toBe(register);
});

test("a register outside a sparse checkout is neither replaced nor started again", async () => {
  const { at, root, git, commit } = project();
  commit("Decide", { "docs/decisions.md": "# Log\n\n## DR-001: Cents\n\nExact.\n", "app/a.py": "A = 1\n" });
  git("config", "uploadpack.allowFilter", "true");
  const partial = createFolder();
  git("clone", "--filter=blob:none", "--sparse", `file://${root}`, partial);
  git("sparse-checkout", "set", "app");
  const ruling = { title: "Round down", rationale: "Safe" };
  for (const place of [at, { cwd: partial, onWarning() {} }]) {
    await expect(recordDecision(ruling, place)).rejects.toThrow("docs/decisions.md is outside the sparse checkout");
  }
  git("sparse-checkout", "add", "docs");
  expect(await recordDecision(ruling, at)).toMatchObject({ id: "DR-002", file: "docs/decisions.md" });
});

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { connect, worklore, workloreBin } from "./support/command.js";
import { createFolder, createRepository } from "./support/repository.js";

function hook(cwd: string, name: string, event: object | string, ...flags: string[]) {
  const input = typeof event === "string" ? event : JSON.stringify(event);
  const { status, stdout } = spawnSync(process.execPath, [workloreBin, "hook", name, ...flags], {
    cwd,
    input,
    encoding: "utf8",
  });
  expect(status).toBe(0);
  return JSON.parse(stdout);
}

const json = (cwd: string, ...args: string[]) => JSON.parse(worklore(cwd, [...args, "--json"]).stdout);

test("three sessions over two worktrees each start knowing what the others settled", async () => {
  const { root, git, commit } = createRepository({ "billing.py": "def total(items):\n    return sum(items)\n" });
  commit();
  const side = join(createFolder(), "side");
  git("worktree", "add", "-b", "refunds", side);
  // Clients start hooks in the project's folder, and say in the event where the agent is.
  const session = async (session_id: string, cwd: string, work) => {
    const started = hook(root, "session-start", { session_id, cwd, source: "startup" });
    const { client, call } = await connect(cwd, "--toolsets", "all");
    await work(async (name, input) => {
      const { text, isError } = await call(name, input);
      expect(isError, text).toBeFalsy();
      return text;
    }, started.hookSpecificOutput.additionalContext);
    await client.close();
    hook(root, "session-end", { session_id, cwd });
  };
  let done = "";
  await session("1", root, async (call, briefing) => {
    expect(briefing).toContain("left nothing");
    done = /wl-\w+/.exec(await call("create_ticket", { title: "Sum invoices" }))?.[0] as string;
    await call("update_ticket", { ticket_id: done, status: "closed" });
    await call("record_decision", { title: "Money is a float", rationale: "Easy", affects: ["billing.total"] });
    await call("remember", { text: "The sandbox bank is down on Sundays" });
    await call("record_retro", { open_questions: ["Are refunds taxed?"] });
    await call("write_handoff", { next_focus: `Refunds, after ${done}` });
  });
  await session("2", side, async (call, briefing) => {
    for (const known of [
      "DR-001 Money is a float",
      `${done} is already done`,
      "down on Sundays",
      "Are refunds taxed?",
      "Next focus: Refunds",
    ]) {
      expect(briefing).toContain(known);
    }
    await call("create_ticket", { title: "Partial refunds" });
    await call("claim_phase", {});
    await call("record_decision", {
      title: "Money is in cents",
      rationale: "Exact",
      affects: ["billing.total"],
      supersedes: ["DR-001"],
    });
    await call("write_handoff", { next_focus: "Round refunds" });
    writeFileSync(join(side, "refund.py"), "");
  });
  await session("3", root, async (call, briefing) => {
    for (const known of ["DR-002 Money is in cents", "Partial refunds", "Round refunds", "Sum invoices"])
      expect(briefing).toContain(known);
    expect(briefing).not.toContain("Money is a float");
    expect(await call("why_symbol", { qualified_name: "total" })).toContain("Money is in cents");
    await call("settle_decisions", {});
  });
  expect(readFileSync(join(root, "DECISIONS.md"), "utf8")).toContain("## DR-002: Money is in cents");
  expect(hook(side, "session-start", { source: "compact" }).hookSpecificOutput.additionalContext).toContain(
    "refund.py",
  );
});

test("hooks speak each client's format, and get past a missing, locked or damaged store", () => {
  const { root } = createRepository({ "DECISIONS.md": "## DR-001: Tabs\n\nTaste.\n" });
  const store = join(root, ".git/worklore/workflow.db");
  const briefing = () => hook(root, "session-start", "not json").hookSpecificOutput.additionalContext;
  expect(briefing()).toContain("DR-001 Tabs");
  expect(existsSync(store)).toBe(false);
  expect(hook(root, "session-start", { source: "resume" })).toEqual({});
  expect(hook(root, "session-start", {}, "--client", "cursor").additional_context).toContain("Tabs");
  expect(hook(createFolder(), "session-start", {})).toEqual({});

  worklore(root, ["remember", "--text", "Still readable"]);
  const writers = ["workflow.db", "recall.db", "traceability.db"].map((name) =>
    new Sqlite(join(store, "..", name)).exec("BEGIN IMMEDIATE"),
  );
  hook(root, "session-end", {});
  expect(briefing()).toMatch(/How the last session here ended[\s\S]*Still readable/);
  for (const writer of writers) writer.close();

  writeFileSync(store, "junk".repeat(999));
  hook(root, "session-end", {});
  expect(briefing()).toMatch(/worklore doctor[\s\S]*DR-001 Tabs/);
  expect(worklore(root, ["doctor"]).status).toBe(1);
});

test("eight writers leave the store, the register and the index whole, and an export carries it all", async () => {
  const { root } = createRepository();
  const writers = await Promise.all(Array.from({ length: 8 }, () => connect(root)));
  await Promise.all(
    writers.map(async ({ client, call }, writer) => {
      const notes = Array.from({ length: 15 }, (_, n) => call("remember", { text: `harbour w${writer}n${n}` }));
      const others = [
        call("record_decision", { title: `Rule ${writer}`, rationale: "r" }),
        call("recall", { query: "harbour" }),
      ];
      expect((await Promise.all([...notes, ...others])).filter(({ isError }) => isError)).toEqual([]);
      await client.close();
    }),
  );
  expect(json(root, "doctor").checks.filter(({ status }) => status !== "ok")).toEqual([]);
  expect(json(root, "recall", "--query", "harbour", "--limit", "500").items).toHaveLength(120);
  expect(new Set(json(root, "list-decisions").items.map(({ id }) => id)).size).toBe(8);

  const [folder, clone] = [join(createFolder(), "export"), createRepository().root];
  worklore(clone, ["remember", "--text", "harbour of the clone"]);
  expect(worklore(root, ["export", "--to", folder]).stderr).toBe("");
  expect(worklore(clone, ["import", "--from", folder]).stderr).toBe("");
  expect(json(clone, "recall", "--query", "harbour", "--limit", "500").items).toHaveLength(121);
});

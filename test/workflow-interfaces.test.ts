import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { connect, worklore } from "./support/command.js";
import { createFolder, createRepository, writeFiles } from "./support/repository.js";

function json(cwd: string, args: string[], env = {}) {
  const { stdout, stderr, status } = worklore(cwd, [...args, "--json"], env);
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
  return JSON.parse(stdout);
}

async function serve(cwd: string, ...flags: string[]) {
  const server = await connect(cwd, ...flags);
  onTestFinished(() => server.client.close());
  return server;
}

test("the commands take a ticket from creation through a gate to its end", () => {
  const { root } = createRepository();
  const { id } = json(root, [
    "create-ticket",
    "--title",
    "Ship",
    "--phases",
    "Build=builder",
    "--phases",
    "Review=human",
  ]);
  const { agent_id } = json(root, ["register-agent", "--agent-type", "builder"]);
  expect(json(root, ["claim-phase", "--agent-id", agent_id])).toMatchObject({ ticket_id: id, phase_id: `${id}/1` });
  expect(worklore(root, ["complete-phase"], { WORKLORE_AGENT_ID: "other" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no_claim"),
  });
  const [gate] = json(root, ["complete-phase", "--summary", "built"]).pending_gates;
  expect(worklore(root, ["approve-gate", "--gate-id", gate]).stdout).toContain(`Ticket ${id} is closed.`);
  json(root, ["export"]);
  const clone = createRepository().root;
  json(clone, ["import", "--from", join(root, ".workflow/export")]);
  expect(json(clone, ["list-tickets"]).items).toMatchObject([{ id, status: "closed" }]);
});

test("an agent works through the default tools with no ids, and cannot decide gates", async () => {
  const { root } = createRepository();
  const { client, call } = await serve(root);
  expect((await client.listTools()).tools.map((tool) => tool.name)).not.toContain("approve_gate");
  await call("list_tickets");
  expect(existsSync(join(root, ".git/worklore/workflow.db"))).toBe(false);

  const [id] = (await call("create_ticket", { title: "Fix login", description: "x".repeat(30_000) })).text.split(" ");
  const { text } = await call("claim_phase");
  expect(text.length).toBeLessThanOrEqual(12_000);
  const description_offset = Number(/description_offset (\d+)/.exec(text)[1]);
  expect((await call("get_ticket_status", { description_offset })).text).toMatch(/description_offset 2\d{4}/);
  expect((await call("declare_files", { files: ["src"] })).text).toBe("Declared: src\nNo conflicts.");
  expect((await call("complete_phase", { summary: "done" })).text).toContain(`Ticket ${id} is closed.`);
  expect(await call("complete_phase")).toMatchObject({ isError: true, text: expect.stringContaining("no_claim") });
});

test("over stdio, only the toolset gates decides, and its other tools are still an agent's", async () => {
  const { root } = createRepository();
  const { id, gates } = json(root, ["create-ticket", "--title", "Ship", "--phases", "Review=human"]);
  const [{ gate_id }] = gates;
  const everything = await serve(root, "--toolsets", "all");
  expect((await everything.call("approve_gate", { gate_id })).text).toMatch(/^needs_person/);
  const { call } = await serve(root, "--toolsets", "tickets,gates");
  expect((await call("update_ticket", { ticket_id: id, status: "cancelled" })).text).toMatch(/^needs_person/);
  expect((await call("approve_gate", { gate_id, revision: "0123" })).text).toMatch(/^work_moved/);
  expect((await call("approve_gate", { gate_id })).text).toContain("is closed");
});

test("the board, a ticket and a queue are resources", async () => {
  const { root } = createRepository({
    "tasks.json": JSON.stringify({ next: { tasks: [{ id: 1, title: "Tagged" }] } }),
  });
  json(root, ["import-tickets"]);
  const { client } = await serve(root);
  const read = async (uri: string) => (await client.readResource({ uri })).contents[0].text;
  expect((await client.listResources()).resources).toMatchObject([{ uri: "worklore://board" }]);
  expect((await client.listResourceTemplates()).resourceTemplates).toHaveLength(2);
  expect(await read("worklore://board")).toContain("open 1");
  expect(await read("worklore://ticket/next%3A1")).toContain("Tagged");
  expect(await read("worklore://queue/any")).toContain("next:1/1");
  await expect(read("worklore://ticket/none")).rejects.toMatchObject({ code: -32002 });
});

test("a connected server renews its agent's lease unasked, and the claim ends after it has gone", async () => {
  const { root } = createRepository({ ".workflow/config.yaml": "agents: {stale_timeout_minutes: 0.03}" });
  const { client, call } = await serve(root);
  await call("create_ticket", { title: "Long" });
  await call("claim_phase");
  const lease = () => Date.parse(json(root, ["list-agents"]).items[0].lease_expires_at);
  const first = lease();
  await expect.poll(lease, { timeout: 60_000, interval: 300 }).toBeGreaterThan(first + 2_000);
  await client.close();
  await expect.poll(() => json(root, ["claim-phase"]).attempt, { timeout: 60_000, interval: 300 }).toBe(2);
});

test.each(["ends", "is killed"])(
  "when a client %s, the next session in its worktree carries its claim on",
  async (how) => {
    const { root, git, commit } = createRepository();
    commit();
    git("worktree", "add", `${root}-linked`);
    const [first, next, elsewhere] = await Promise.all([serve(root), serve(root), serve(`${root}-linked`)]);
    const ticket_id = json(root, ["create-ticket", "--title", "Long"]).id;
    await first.call("claim_phase");
    await first.call("declare_files", { files: ["a.py"] });
    expect((await next.call("claim_phase", { ticket_id })).text).toContain("already_claimed");
    const closed = new Promise((resolve) => Object.assign(first.client, { onclose: resolve }));
    if (how === "ends") await first.client.close();
    else process.kill(first.client.transport.pid, "SIGKILL");
    await closed;
    json(root, ["create-ticket", "--title", "Urgent", "--priority", "critical"]);
    expect((await elsewhere.call("claim_phase", { ticket_id })).text).toContain("already_claimed");
    expect((await next.call("get_briefing")).text).toContain("claim_phase carries it on");
    expect((await next.call("claim_phase")).text).toMatch(/Long\nFrom before: Carried on from agent-/);
    expect(worklore(`${root}-linked`, ["check-conflicts", "--files", "a.py"]).status).toBe(1);
    expect((await next.call("complete_phase")).isError).toBeUndefined();
  },
);

test("an agent that goes on by command after its client has ended keeps its claim", async () => {
  const { root } = createRepository();
  const ticket_id = json(root, ["create-ticket", "--title", "Long"]).id;
  const { client, call } = await serve(root);
  await call("claim_phase", { agent_id: "script" });
  await client.close();
  json(root, ["start-phase", "--agent-id", "script"]);
  expect(worklore(root, ["claim-phase", "--ticket-id", ticket_id]).stderr).toContain("already_claimed");
});

test("queries about code follow the agent into the worktree of its claim", async () => {
  const { root, commit } = createRepository({ "app.py": "def old():\n    pass\n" });
  commit();
  const { call } = await serve(root, "--toolsets", "default,graph,git");
  await call("create_ticket", { title: "Add" });
  await call("claim_phase");
  const [, worktree] = /Work in (.*)/.exec((await call("setup_branch", { new_worktree: true })).text);
  writeFiles(worktree, { "app.py": "def fresh():\n    pass\n" });
  expect((await call("search_symbols", { query: "fresh" })).text).toContain("app.py:1");
  await call("release_phase");
  expect((await call("search_symbols", { query: "fresh" })).text).not.toContain("app.py:1");
});

test("with no remote, commit_and_push commits for the claimed ticket, and asks for no second try", async () => {
  const { root, git } = createRepository({ "auth.py": "def login():\n    return 1\n" });
  const { call } = await serve(root, "--toolsets", "tickets");
  const [id] = (await call("create_ticket", { title: "Log in" })).text.split(" ");
  await call("claim_phase");
  const { text } = await call("commit_and_push", { files: ["auth.py"], message: "Log in" });
  expect(text).toContain("no remote");
  expect(text).not.toContain("Repeat");
  expect(git("log", "-1", "--format=%(trailers:key=Ticket,valueonly)")).toBe(id);
});

test("after commit_and_push, get_ticket_impact shows the commit and its symbols", async () => {
  const { root, commit, git, write } = createRepository({
    "auth.py": "def login():\n    return 1\n\ndef logout():\n    pass\n",
  });
  commit();
  const remote = createFolder();
  git("init", "--bare", remote);
  git("remote", "add", "origin", remote);
  git("push", "origin", "trunk");
  const { call } = await serve(root, "--toolsets", "all");
  const [id] = (await call("create_ticket", { title: "Count attempts" })).text.split(" ");
  await call("claim_phase");
  const [, worktree] = /Work in (.*)/.exec((await call("setup_branch", { new_worktree: true })).text);
  writeFiles(worktree, { "auth.py": "def login():\n    return 2\n\ndef logout():\n    pass\n" });
  const { text } = await call("commit_and_push", { files: ["auth.py"], message: "Count them" });
  const [, sha] = /^Committed 1 file as (\w+) on .*\nPushed\.$/.exec(text);
  const impact = (await call("get_ticket_impact", { ticket_number: id })).text;
  for (const part of [sha.slice(0, 7), "Count attempts", "auth.login"]) expect(impact).toContain(part);
  expect(impact).not.toContain("logout");

  write({ "notes.py": "def note():\n    pass\n" });
  const other = json(root, ["create-ticket", "--title", "Notes"]).id;
  json(root, ["claim-phase"]);
  const outcome = json(root, ["commit-and-push", "--files", "notes.py", "--message", "Take notes"]);
  expect(outcome).toMatchObject({ pushed: true, reindexed: true });
  expect(JSON.stringify(json(root, ["get-ticket-impact", "--ticket-number", other]))).toContain(outcome.commit);
  expect(json(root, ["complete-phase"])).toMatchObject({ ticket_status: "closed", reindexed: true });
});

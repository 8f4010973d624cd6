import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LoggingMessageNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { serveHttp } from "../packages/mcp-server/dist/index.js";
import { worklore } from "./support/command.js";
import { AGENT, startServer } from "./support/http-server.js";
import { createFolder, createRepository } from "./support/repository.js";

const PATIENCE = { timeout: 60_000, interval: 200 };

test("clients of one server are told apart, and each works with no ids", async () => {
  const { api, connect } = await startServer(createRepository().root);
  for (const title of ["First", "Second"]) await api("create_ticket", { title });
  const [one, other] = [await connect(), await connect()];
  expect((await one.call("claim_phase")).text).toContain("First");
  expect((await other.call("complete_phase")).text).toMatch(/^no_claim/);
  expect((await api("complete_phase")).data.code).toBe("no_claim");
  expect((await other.call("claim_phase")).text).toContain("Second");
  await one.call("complete_phase");
  expect((await api("list_tickets", { status: ["closed"] })).data.items).toMatchObject([{ title: "First" }]);
});

test("a lease is renewed while its client is connected, and ends when the client vanishes without a word", async () => {
  const { api, connect } = await startServer(createRepository().root, ["--toolsets", "all"]);
  await api("create_ticket", { title: "Held" });
  const { call, client } = await connect();
  await call("register_agent", { lease_minutes: 0.03 });
  await call("claim_phase");
  const agent = async () => (await api("list_agents")).data.items[0];
  const { lease_expires_at } = await agent();
  await vi.waitUntil(async () => (await agent()).last_seen_at > lease_expires_at, PATIENCE);
  await client.close();
  await vi.waitUntil(async () => (await agent()).status === "stale", PATIENCE);
  expect((await api("claim_phase")).data.title).toBe("Held");
});

test("a warning reaches the client, which cannot see the server's log", async () => {
  const { root } = createRepository({ ".workflow/config.yaml": "grpah: {}\n" });
  const { client, call } = await (await startServer(root, ["--toolsets", "default,graph"])).connect();
  const heard: unknown[] = [];
  client.setNotificationHandler(LoggingMessageNotificationSchema, ({ params }) => void heard.push(params));
  await call("get_overview");
  expect(heard).toMatchObject([{ level: "warning", data: expect.stringContaining("grpah") }]);
});

test("on SIGTERM a call that is under way finishes, though a client holds a stream open, and the exit code is 0", async () => {
  const { root } = createRepository();
  const { url, child, exited, connect } = await startServer(root);
  await connect();
  expect(await (await fetch(`${url}/health`)).json()).toEqual({ status: "ok" });
  const headers = { authorization: `Bearer ${AGENT}`, expect: "100-continue" };
  const call = request(`${url}/api/create_ticket`, { method: "POST", headers });
  await once(call, "continue");
  child.kill("SIGTERM");
  await sleep(300);
  const [reply] = await once(call.end('{"title":"Late"}'), "response");
  expect([reply.resume().statusCode, await exited]).toEqual([200, [0, null]]);
  expect(worklore(root, ["list-tickets"]).stdout).toContain("Late");
});

test("bad requests and bad flags are refused by name", async () => {
  const { root } = createRepository();
  const { url, api, log } = await startServer(root);
  const send = (method: string, body?: string) =>
    fetch(`${url}/api/list_tickets`, { method, body, headers: { authorization: `Bearer ${AGENT}` } });
  for (const body of ["{", "[1]", "7", '"text"', `${"[".repeat(100_000)}${"]".repeat(100_000)}`]) {
    expect(await (await send("POST", body)).json()).toMatchObject({ code: "invalid_input" });
  }
  expect([(await send("POST")).status, (await send("GET")).status]).toEqual([200, 405]);
  expect(await api("constructor")).toMatchObject({ status: 404, data: { code: "operation_not_found" } });
  expect(await api("get_ticket_status", { ticket_id: "x" })).toMatchObject({
    status: 404,
    data: { code: "ticket_not_found" },
  });
  expect(log().trim().split("\n")).toHaveLength(1);
  for (const [code, ...flags] of [
    ["port_in_use", "--http", "--port", new URL(url).port],
    ["invalid_input", "--http", "--port", "http"],
    ["invalid_input", "--port", "0"],
  ]) {
    expect(worklore(root, ["serve", ...flags])).toMatchObject({ status: 2, stderr: expect.stringContaining(code) });
  }
});

test("static files need no token, come under a strict policy, and end at their folder", async () => {
  const folder = createFolder({ "site/index.html": "<p>Board</p>", "secret.txt": "secret" });
  const { url, close } = await serveHttp({ cwd: createRepository().root, port: 0, staticFolder: join(folder, "site") });
  onTestFinished(close);
  const page = await fetch(url);
  expect(await page.text()).toBe("<p>Board</p>");
  expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
  for (const path of ["/../secret.txt", "/..%2fsecret.txt", "/%2e%2e/secret.txt", "/%"]) {
    const [reply] = await once(request(url, { path }).end(), "response");
    expect(reply.resume().statusCode).toBeOneOf([400, 404]);
  }
});

test("WORKLORE_DATA_DIR takes all data out of the repository, and keeps repositories apart", () => {
  const env = { WORKLORE_DATA_DIR: createFolder() };
  const { root, commit } = createRepository();
  commit("add", { "a.py": "def f(): pass\n" });
  worklore(root, ["create-ticket", "--title", "Kept"], env);
  expect(worklore(root, ["index"], env).status).toBe(0);
  expect(existsSync(join(root, ".git/worklore"))).toBe(false);
  expect(readdirSync(env.WORKLORE_DATA_DIR)).toHaveLength(1);
  expect(worklore(root, ["list-tickets"], env).stdout).toContain("Kept");
  expect(worklore(createRepository().root, ["list-tickets"], env).stdout).not.toContain("Kept");
});

test("a plan's step that is claimed under /api outlasts the request", async () => {
  const { api } = await startServer(createRepository().root);
  const ticket_id = (await api("start_workflow", { request_description: "Add refunds" })).data.workflow_id;
  const { agent_id } = (await api("claim_phase", { ticket_id })).data;
  expect(await api("declare_files", { agent_id, files: ["a.py"] })).toMatchObject({ status: 200 });
});

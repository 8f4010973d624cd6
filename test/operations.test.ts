import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { inputSchema } from "../packages/kernel/dist/index.js";
import { operations } from "../packages/mcp-server/dist/index.js";
import { connect, worklore } from "./support/command.js";
import { createFolder, createRepository } from "./support/repository.js";

test("names are unique", () => {
  expect(new Set(operations.map(({ name }) => name)).size).toBe(operations.length);
});

describe.each(operations.map((operation) => [operation.name, operation]))("%s", (name, operation) => {
  test("has a flat input that every client accepts", () => {
    const schema = inputSchema(operation);
    expect(name).toMatch(/^[a-z][a-z\d_]*$/);
    expect(operation.summary.length).toBeLessThan(2_000);
    expect(JSON.stringify(schema)).not.toMatch(/"(anyOf|oneOf|allOf|\$ref|\$schema)"/);
    for (const [field, { type, items }] of Object.entries(schema.properties)) {
      expect(field).toMatch(/^[a-z][a-z\d_]*$/);
      expect(type).toBeTypeOf("string");
      expect(items !== undefined).toBe(type === "array");
    }
  });
});

test("the reference page is current (`npm run docs` rewrites it)", () => {
  expect(readFileSync(new URL("../docs/reference.md", import.meta.url), "utf8")).toBe(
    worklore(createFolder(), ["reference"]).stdout,
  );
});

test.each(["session-start", "session-end"])("hook %s lets a session go on where there is no working tree", (hook) => {
  const { status, stderr } = worklore(`${createRepository().root}/.git`, ["hook", hook]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining("git directory") });
});

test("the default toolset is the daily loop of every layer, in at most 20 tools and 13,000 bytes", async () => {
  const { client } = await connect(createFolder());
  const listed = await client.listTools().finally(() => client.close());
  expect(listed.tools.length).toBeLessThanOrEqual(20);
  expect(Buffer.byteLength(JSON.stringify({ jsonrpc: "2.0", id: 1, result: listed }))).toBeLessThanOrEqual(13_000);
  expect(listed.tools[0].name).toBe("explore");
  expect(listed.tools.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["find_callers", "why_symbol", "claim_phase", "get_briefing", "start_workflow"]),
  );
});

test("only the tools that push, post, run commands or decide gates say that they reach beyond the project", async () => {
  const { client } = await connect(createFolder(), "--toolsets", "all,gates");
  const { tools } = await client.listTools().finally(() => client.close());
  const asking = tools.filter(({ annotations }) => !annotations.readOnlyHint && annotations.openWorldHint !== false);
  const names = asking.map(({ name }) => name);
  expect(names).toEqual(
    expect.arrayContaining(["commit_and_push", "post_pr_comment", "verify_sandbox", "approve_gate"]),
  );
  const daily = await connect(createFolder());
  const listed = await daily.client.listTools().finally(() => daily.client.close());
  expect(listed.tools.filter(({ name }) => names.includes(name))).toEqual([]);
});

test("replies keep to their budgets in bytes, whatever the language", async () => {
  const prose = "請求書の合計を丸める。".repeat(8);
  const { root } = createRepository({ "bill.py": `def round_total():\n${`    print("${prose}")\n`.repeat(200)}` });
  const { client, call } = await connect(root);
  onTestFinished(() => client.close());
  expect(Buffer.byteLength((await call("explore", { query: "round_total" })).text)).toBeLessThanOrEqual(8_000);
  await call("create_ticket", { title: "丸め", description: prose.repeat(100) });
  const { text } = await call("claim_phase");
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(12_000);
  expect(text).toContain("description_offset");
});

test("every skill works with the default tools, and a call of any other says how to get it", async () => {
  const { client, call } = await connect(createRepository({ "a.py": "A = 1\n" }).root);
  onTestFinished(() => client.close());
  expect((await client.listPrompts()).prompts).toHaveLength(5);
  expect(client.getInstructions().slice(0, 250)).toMatch(/`explore`.*`why_symbol`.*`check_change`/);
  expect(await call("get_symbol", { symbol: "A" })).toEqual({
    isError: true,
    text: expect.stringContaining("Run `worklore get-symbol`, or start the server with --toolsets default,graph."),
  });
  expect((await call("find_callers", { symbol: "B" })).text).toContain("it is `worklore search-symbols`");
});

test("the five daily toolsets still hold their 32 tools", async () => {
  const { client } = await connect(createFolder(), "--toolsets", "graph,why,tickets,memory,plan");
  expect((await client.listTools().finally(() => client.close())).tools).toHaveLength(32);
});

// Scripts rely on the names in the third column.
test.each([
  ["symbol", /^qualified_name$/, ["why_symbol", "get_symbol_history"]],
  ["ticket_id", /^ticket(_number)?$/, ["search_decisions", "get_ticket_impact", "reindex"]],
  ["commit", /^(commit_)?sha$/, ["get_commit_context", "get_snapshot_symbols"]],
  ["path", /^(file|folder|file_path)$/, ["get_snapshot_symbols"]],
  ["budget", /_budget$/, []],
  ["kind", /^kinds$/, []],
])("what is called %s has no other name", (_, synonym, exceptions) => {
  const others = operations.filter(({ input }) => Object.keys(input.shape).some((name) => synonym.test(name)));
  expect(others.map(({ name }) => name).sort()).toEqual(exceptions.toSorted());
});
